// Turns any <input data-card-suggest> into an ARIA combobox of card names, found on the phone.
// `data-suggest-without="lore"` leaves a category out; `data-suggest-stories` adds cards without values.
// Choosing fires a cancelable `card:chosen`; left alone, it types the card's name.

import { gettext } from "../i18n.js";
import { cardData } from "./card-data.js";
import { nameFinder } from "./find-name.js";

const PAUSE_MS = 90;
const MAX_SUGGESTIONS = 5;
const boxes = new WeakMap();
let made = 0;

class Combobox {
  constructor(input) {
    this.input = input;
    this.cards = [];
    this.active = -1;
    this.list = document.createElement("ul");
    this.list.id = `card-suggestions-${++made}`;
    this.list.className = "suggest";
    this.list.hidden = true;
    this.list.setAttribute("role", "listbox");
    // Keep the focus, and so the phone's keyboard, in the input.
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
    this.list.addEventListener("click", (event) => {
      event.preventDefault();
      this.choose([...this.list.children].indexOf(event.target.closest("li")));
    });
  }

  // Repeated on each use, because a live page may redraw the input's attributes and siblings.
  attach() {
    const { input, list } = this;
    if (!list.isConnected) input.after(list);
    input.setAttribute("role", "combobox");
    input.setAttribute("autocomplete", "off");
    input.setAttribute("aria-autocomplete", "list");
    input.setAttribute("aria-controls", list.id);
    input.setAttribute("aria-expanded", String(!list.hidden));
  }

  typed() {
    this.cancel();
    this.highlight(-1);
    if (this.input.value.trim()) this.timer = setTimeout(() => this.ask(), PAUSE_MS);
    else this.close();
  }

  async ask() {
    const { timer } = this;
    // Suggestions are a convenience: with no data, the input still works.
    const cards = (await cardData())?.cards ?? [];
    if (timer !== this.timer) return;
    const { suggestWithout, suggestStories } = this.input.dataset;
    const offered = cards.filter((card) => (card.playable || suggestStories !== undefined) && card.category !== suggestWithout);
    this.show(nameFinder(offered)(this.input.value).slice(0, MAX_SUGGESTIONS));
  }

  show(cards) {
    this.cards = cards;
    this.list.setAttribute("aria-label", gettext("Suggested cards"));
    this.list.replaceChildren(...cards.map((card, index) => this.option(card, index)));
    this.list.hidden = cards.length === 0;
    this.highlight(-1);
    this.attach();
  }

  option(card, index) {
    const option = document.createElement("li");
    const name = document.createElement("strong");
    const type = document.createElement("small");
    option.id = `${this.list.id}-${index}`;
    option.setAttribute("role", "option");
    name.textContent = card.name;
    type.textContent = card.type_line;
    option.append(name, " ", type);
    return option;
  }

  highlight(index) {
    this.active = index;
    [...this.list.children].forEach((option, at) => {
      option.setAttribute("aria-selected", String(at === index));
    });
    const option = this.list.children[index];
    if (option) {
      this.input.setAttribute("aria-activedescendant", option.id);
      option.scrollIntoView({ block: "nearest" });
    } else {
      this.input.removeAttribute("aria-activedescendant");
    }
  }

  pressed(event) {
    const count = this.cards.length;
    if (this.list.hidden) {
      if (event.key === "ArrowDown") this.typed();
      else if (event.key === "Enter") this.cancel();
      return;
    }
    if (event.key === "ArrowDown") this.highlight((this.active + 1) % count);
    else if (event.key === "ArrowUp") this.highlight(this.active > 0 ? this.active - 1 : count - 1);
    else if (event.key === "Escape") this.close();
    else if (event.key === "Enter" && this.active >= 0) this.choose(this.active);
    else {
      if (event.key === "Enter") this.close();
      return;
    }
    event.preventDefault();
  }

  choose(index) {
    const detail = this.cards[index];
    if (!detail) return;
    const chosen = new CustomEvent("card:chosen", { detail, bubbles: true, cancelable: true });
    if (this.input.dispatchEvent(chosen)) {
      this.input.value = detail.name;
      this.input.dispatchEvent(new Event("input", { bubbles: true }));
    }
    this.close();
  }

  cancel() {
    clearTimeout(this.timer);
    this.timer = null;
  }

  close() {
    this.cancel();
    this.highlight(-1);
    this.list.hidden = true;
    this.input.setAttribute("aria-expanded", "false");
  }
}

function comboboxOf(input) {
  if (!input.matches?.("input[data-card-suggest]")) return undefined;
  if (!boxes.has(input)) boxes.set(input, new Combobox(input));
  boxes.get(input).attach();
  return boxes.get(input);
}

document.querySelectorAll("input[data-card-suggest]").forEach(comboboxOf);
document.addEventListener("focusin", ({ target }) => comboboxOf(target) && cardData());
document.addEventListener("focusout", ({ target }) => comboboxOf(target)?.close());
document.addEventListener("input", ({ target }) => comboboxOf(target)?.typed());
document.addEventListener("keydown", (event) => comboboxOf(event.target)?.pressed(event));
