// Draws the builder from a deck and the rules, with or without a connection.

import { element, find, findAll, setChildren, setText } from "../dom.js";
import { pgettext } from "../i18n.js";
import { cardsAtFault, fullPiles, summary, toCheck, warnings } from "./checklist.js";
import { isSize, judge } from "./limits.js";
import { drawChecklist, icon, unknownCard } from "./verdict-view.js";

/** @param {HTMLElement} row */
const slugOf = (row) => row.dataset.card ?? "";

export class DeckView {
  /** @type {import("./limits.js").Counts} */
  #cards = {};
  /** @type {Record<string, string>} */
  #warnings = {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.offers = new Map(
      findAll(root, "[data-offers] [data-card]").map((row) => [slugOf(row), row]),
    );
    /** The deck's own list, which grows as cards go in. @type {Map<string, HTMLElement>} */
    this.lines = new Map();
  }

  /** @param {string} card */
  copiesOf(card) {
    return this.#cards[card] ?? 0;
  }

  /** @param {string} card */
  nameOf(card) {
    return this.offers.get(card)?.dataset.name ?? card;
  }

  /** @param {string} card */
  warningFor(card) {
    return this.#warnings[card] ?? "";
  }

  /**
   * @param {import("./limits.js").Counts} cards @param {import("./rule-data.js").RuleData} rules
   * @param {string | null} leaving A card that is being swapped out, and so makes room.
   */
  draw(cards, rules, leaving) {
    const verdict = judge(rules.limits, cards);
    this.#cards = cards;
    const staying = leaving ? { ...cards, [leaving]: cards[leaving] - 1 } : cards;
    this.#warnings = warnings(leaving ? judge(rules.limits, staying) : verdict, staying);
    this.#addLines(Object.keys(rules.names));
    this.#drawRows(cardsAtFault(verdict));
    this.#drawSections();
    this.#drawUnknown(verdict.unknown);
    this.#drawBar(rules, verdict);
    drawChecklist(find(this.root, "[data-checklist]"), rules, verdict, cards);
  }

  // A line that reaches zero stays until now, or a fast thumb would land on the next card.
  dropEmptyLines() {
    for (const row of this.lines.values()) row.hidden = !this.copiesOf(slugOf(row));
    this.#drawSections();
  }

  /** A card's line is its row on offer, less the wording. @param {string[]} boxOrder */
  #addLines(boxOrder) {
    for (const [slug, offer] of this.offers) {
      if (!this.copiesOf(slug) || this.lines.has(slug)) continue;
      const line = element("li", { id: `line-${slug}`, class: "deck-line", "data-card": slug });
      const parts = findAll(offer, ".card-picture, .deck-line__card, .stepper");
      line.append(...parts.map((part) => part.cloneNode(true)));
      const list = find(this.root, `[data-section="${offer.dataset.category}"] ul`);
      const later = boxOrder.slice(boxOrder.indexOf(slug)).map((each) => this.lines.get(each));
      list.insertBefore(line, later.find((row) => row?.parentNode === list) ?? null);
      this.lines.set(slug, line);
    }
  }

  /** @param {string[]} atFault */
  #drawRows(atFault) {
    for (const row of [...this.offers.values(), ...this.lines.values()]) {
      const card = slugOf(row);
      setText(row.querySelector("[data-copies]"), this.copiesOf(card));
      setText(row.querySelector("[data-warning]"), this.warningFor(card));
      row.classList.toggle("is-held", this.copiesOf(card) > 0);
      row.classList.toggle("is-full", this.warningFor(card) !== "");
      row.classList.toggle("is-at-fault", atFault.includes(card));
    }
    for (const row of this.lines.values()) if (this.copiesOf(slugOf(row))) row.hidden = false;
  }

  #drawSections() {
    for (const section of findAll(this.root, "[data-section]")) {
      const rows = findAll(section, "[data-card]");
      const total = rows.reduce((sum, row) => sum + this.copiesOf(slugOf(row)), 0);
      setText(section.querySelector("[data-total]"), total);
      section.hidden = rows.every((row) => row.hidden);
    }
    find(this.root, "[data-empty-deck]").hidden = [...this.lines.values()].some(
      (row) => !row.hidden,
    );
  }

  /** @param {string[]} slugs */
  #drawUnknown(slugs) {
    const rows = slugs.map((slug) => {
      const takeOut = { class: "button", "data-change": String(-this.copiesOf(slug)) };
      return element(
        "div",
        { class: "notice notice--error deck-row", "data-card": slug },
        element("p", {}, unknownCard(slug, this.copiesOf(slug))),
        element("button", takeOut, pgettext("builder", "Take it out")),
      );
    });
    setChildren(find(this.root, "[data-unknown]"), ...rows);
  }

  /** @param {import("./rule-data.js").RuleData} rules @param {import("./limits.js").Verdict} verdict */
  #drawBar(rules, verdict) {
    const piles = verdict.checks.filter(({ limit }) => isSize(limit));
    findAll(this.root, "[data-counter]").forEach((counter, at) => {
      const { found, ok, excess } = piles[at];
      setText(counter.querySelector("b"), found);
      find(counter, "progress").setAttribute("value", String(found));
      counter.classList.toggle("is-complete", ok);
      counter.classList.toggle("is-over", excess > 0);
    });
    this.root.dataset.standing = verdict.standing;
    const shape = verdict.standing === "not_legal" ? "to-do" : verdict.standing;
    setChildren(find(this.root, "[data-standing-icon]"), icon(shape));
    setText(find(this.root, "[data-summary]"), summary(rules, verdict));
    setText(find(this.root, "[data-no-room]"), fullPiles(verdict).join(" · "));
    find(this.root, "[data-check-icons]").hidden = verdict.certain;
    setText(find(this.root, "[data-to-check]"), toCheck(verdict));
  }
}
