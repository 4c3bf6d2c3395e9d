// The deck's name and notes: saved a moment after typing stops, and otherwise following the deck.

import { element, find, findAll, setChildren } from "../dom.js";
import { gettext } from "../i18n.js";
import * as outbox from "../offline/outbox.js";
import { addWords, refreshDeck } from "./stored-decks.js";

/** @typedef {import("./stored-decks.js").Deck} Deck */

const TYPING_PAUSE_MS = 700;

/** The server tidies spaces, and its doing so must not move the cursor. @param {string} text */
const squeezed = (text) => text.trim().replace(/\s+/g, " ");

/** @param {outbox.Entry & outbox.Refusal} refusal */
export const isConflict = ({ code }) => code === "edit_conflict";

class WordForm {
  isAhead = false;
  /** What the box held when the typing began. */
  #shown = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {HTMLElement} form @param {() => Deck} deck @param {() => void} onTyping */
  constructor(form, deck, onTyping) {
    this.deck = deck;
    this.box = /** @type {HTMLInputElement} */ (find(form, "[name=name], [name=notes]"));
    this.field = /** @type {import("./stored-decks.js").WordField} */ (this.box.name);
    this.status = find(form, "[data-word-status]");
    this.#shown = this.box.defaultValue;
    // Typed before this script arrived. After Back, a browser may have put anything in the box.
    this.isAhead = document.activeElement === this.box && this.box.value !== this.#shown;
    this.save();

    this.box.addEventListener("input", () => {
      this.isAhead = true;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.save(), TYPING_PAUSE_MS);
      onTyping();
    });
    this.box.addEventListener("change", () => this.save());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.save();
    });
    this.status.addEventListener("click", (event) => {
      const choice = /** @type {Element} */ (event.target).closest("[data-keep]");
      if (choice) this.#settleConflict(choice.getAttribute("data-keep") === "mine");
    });
  }

  save(overrule = false) {
    if (!this.isAhead) return;
    this.isAhead = false;
    const [typed, shown] = [this.box.value, this.#shown];
    this.#shown = typed;
    addWords(this.deck(), { field: this.field, typed, shown, overrule });
  }

  /** @param {Deck} deck */
  draw(deck) {
    if (!this.isAhead) {
      const text = deck[this.field];
      const isTyping = document.activeElement === this.box;
      if (isTyping ? squeezed(this.box.value) !== squeezed(text) : this.box.value !== text) {
        this.box.value = text;
      }
      this.#shown = text;
    }
    setChildren(this.status, ...this.#conflicts(deck.id).slice(-1).map(conflictNotice));
  }

  /** @param {string} id */
  #conflicts(id) {
    return outbox
      .refused("deck", id)
      .filter((it) => isConflict(it) && it.data.words.field === this.field);
  }

  /** @param {boolean} keepsMine */
  #settleConflict(keepsMine) {
    const { id } = this.deck();
    const conflicts = this.#conflicts(id);
    this.#shown = conflicts.at(-1)?.details.theirs ?? this.#shown;
    this.isAhead = keepsMine;
    this.save(true);
    outbox.dismiss(conflicts);
    refreshDeck(id);
  }
}

/** @param {outbox.Refusal} refusal */
function conflictNotice({ message, details }) {
  /** @param {string} style @param {string} keep @param {string} label */
  const button = (style, keep, label) =>
    element("button", { type: "button", class: style, "data-keep": keep }, label);
  return element(
    "div",
    { class: "notice notice--error stack stack--tight", role: "alert" },
    element("p", {}, message),
    element("p", {}, element("strong", {}, gettext("It now says:"))),
    element("p", { class: "deck-quote" }, details.theirs || "—"),
    element(
      "p",
      { class: "cluster" },
      button("button button--primary", "mine", gettext("Save mine instead")),
      button("button", "theirs", gettext("Discard mine")),
    ),
  );
}

/** @param {HTMLElement} root @param {() => Deck} deck @param {() => void} onTyping */
export function startWordForms(root, deck, onTyping) {
  const forms = findAll(root, "[data-words]").map((form) => new WordForm(form, deck, onTyping));
  const saveAll = () => {
    for (const form of forms) form.save();
  };
  addEventListener("pagehide", saveAll);
  document.addEventListener("visibilitychange", saveAll);
  return {
    saveAll,
    isAhead: () => forms.some((form) => form.isAhead),
    /** @param {Deck} current */
    draw(current) {
      for (const form of forms) form.draw(current);
    },
  };
}
