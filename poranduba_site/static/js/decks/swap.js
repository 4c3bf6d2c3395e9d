// "Swap for…": one copy out and another in, so that a full deck stays full.

import { element, find, setText } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { ignoreSecondTap } from "../second-tap.js";

export class Swap {
  /** The card that is on its way out. @type {string | null} */
  leaving = null;
  /** The swap that can still be undone. @type {[string, string] | null} */
  #made = null;
  #cameFrom = "cards";
  #opened = "";

  /**
   * @param {HTMLElement} root
   * @param {import("./deck-view.js").DeckView} view
   * @param {{tap(card: string, change: number): void, draw(): void, showPane(pane: string): void}} builder
   */
  constructor(root, view, builder) {
    this.root = root;
    this.view = view;
    this.builder = builder;
    this.bar = find(root, "[data-swap-bar]");
    const sheet = /** @type {HTMLDialogElement} */ (find(document, "[data-card-sheet]"));
    const start = find(sheet, "[data-swap]");
    sheet.addEventListener("card:opening", (event) => {
      this.#opened = /** @type {CustomEvent} */ (event).detail;
      start.hidden = !view.copiesOf(this.#opened) || this.leaving !== null;
    });
    start.addEventListener("click", () => {
      sheet.close();
      this.#start(this.#opened);
    });
    root.addEventListener("click", (event) => this.#onClick(/** @type {Element} */ (event.target)));
    root.addEventListener("keydown", ({ key }) => key === "Escape" && this.leaving && this.#end());
  }

  /** Call it after each drawing: another tab may have taken the card out. */
  check() {
    if (this.leaving && !this.view.copiesOf(this.leaving)) this.#end();
  }

  /** Whether this card could take the other's place. @param {string} card */
  takes(card) {
    const pileOf = (/** @type {string} */ slug) => this.view.offers.get(slug)?.dataset.pile;
    return this.leaving !== null && card !== this.leaving && pileOf(card) === pileOf(this.leaving);
  }

  /** @param {string} card */
  finish(card) {
    const out = this.leaving;
    if (!out || !this.takes(card)) return;
    this.#end([out, card]);
    this.#exchange(out, card);
  }

  /** @param {Element} target */
  #onClick(target) {
    const chosen = target.closest("[data-swap-in]")?.getAttribute("data-swap-in");
    const made = this.#made;
    if (chosen) this.finish(chosen);
    else if (target.closest("[data-swap-cancel]")) this.#end();
    else if (made && target.closest("[data-swap-undo], [data-change]")) {
      this.#made = null;
      const isUndo = target.closest("[data-swap-undo]") && this.view.copiesOf(made[1]);
      if (isUndo) this.#exchange(made[1], made[0]);
      this.#draw();
    }
  }

  /** @param {string} out @param {string} card */
  #exchange(out, card) {
    this.builder.tap(out, -1);
    this.builder.tap(card, 1);
    this.view.dropEmptyLines();
    ignoreSecondTap();
  }

  /** @param {string} card */
  #start(card) {
    this.leaving = card;
    this.#made = null;
    this.#cameFrom = this.root.dataset.pane ?? "cards";
    // A search that found the outgoing card would hide nearly all that could replace it.
    const box = /** @type {HTMLInputElement} */ (find(this.root, "#entry"));
    box.value = "";
    /** @type {HTMLInputElement} */ (find(this.root, '[name=only][value=""]')).checked = true;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    this.#switchTo("cards");
    if (matchMedia("(pointer: fine)").matches) box.focus();
  }

  /** @param {[string, string] | null} [made] */
  #end(made = null) {
    this.leaving = null;
    this.#made = made;
    this.#switchTo(this.#cameFrom);
    if (made) find(this.bar, "[data-swap-undo]").focus({ preventScroll: true });
  }

  /** @param {string} pane */
  #switchTo(pane) {
    this.#draw();
    this.builder.draw();
    this.builder.showPane(pane);
    ignoreSecondTap();
  }

  #draw() {
    const { leaving, view } = this;
    const [out, card] = (this.#made ?? [leaving ?? ""]).map((slug) => view.nameOf(slug));
    this.root.classList.toggle("is-swapping", leaving !== null);
    this.bar.hidden = !leaving && !this.#made;
    find(this.bar, "[data-swap-cancel]").hidden = !leaving;
    find(this.bar, "[data-swap-undo]").hidden = !this.#made;
    setText(
      find(this.bar, "p"),
      leaving
        ? gettext("Swap one {out} for…", { out })
        : gettext("Swapped one {out} for {card}.", { out, card }),
    );
    for (const [slug, row] of view.offers) {
      row.classList.toggle("is-no-swap", leaving !== null && !this.takes(slug));
      if (leaving && !row.querySelector("[data-swap-in]")) row.append(this.#button(slug));
    }
  }

  /** @param {string} slug */
  #button(slug) {
    const label = pgettext("swap", "Swap in");
    const attributes = {
      type: "button",
      class: "button button--festive offer__swap",
      "aria-label": `${label}: ${this.view.nameOf(slug)}`,
      "aria-describedby": `warning-${slug}`,
      "data-swap-in": slug,
    };
    return element("button", attributes, label);
  }
}
