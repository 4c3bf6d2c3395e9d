// Which card "Check my icons" asks about next. It holds no rule: `limits.js` judges.

import { judge } from "./limits.js";

export class IconSession {
  /** The cards answered or skipped, in order. @type {string[]} */
  #trail = [];
  /** @type {Set<string>} */
  #skipped = new Set();
  /** A card that was scanned, picked or gone back to. @type {string | null} */
  #chosen = null;

  /**
   * @param {import("./limits.js").Counts} cards
   * @param {() => import("./limits.js").Limit[]} limits As they are now, with every answer applied.
   */
  constructor(cards, limits) {
    this.cards = cards;
    this.limits = limits;
  }

  get verdict() {
    return judge(this.limits(), this.cards);
  }

  /** The cards whose icons could still change the verdict, most copies first. */
  get open() {
    return this.verdict.restsOn.filter((slug) => !this.iconsOf(slug));
  }

  /** Null once there is nothing left to ask. */
  get current() {
    return this.#chosen ?? this.open.find((slug) => !this.#skipped.has(slug)) ?? null;
  }

  get canGoBack() {
    return this.#trail.length > 0;
  }

  /** The deck's cards that can bear an icon that counts. */
  get checkable() {
    const limit = this.limits().find(({ rule }) => rule === "deck_size");
    return limit?.slugs.filter((slug) => this.cards[slug]) ?? [];
  }

  /** A card's confirmed icons, or null while they are our guess. @param {string} slug */
  iconsOf(slug) {
    const icons = this.limits().filter(({ rule }) => rule === "too_many_with_icon");
    if (icons[0].uncertain.includes(slug)) return null;
    return icons.filter(({ slugs }) => slugs.includes(slug)).map(({ subject }) => subject ?? "");
  }

  /** Moves on from a card, answered or not. @param {string} slug */
  pass(slug) {
    this.#trail.push(slug);
    this.#skipped.add(slug);
    this.#chosen = null;
  }

  /** @param {string} slug */
  choose(slug) {
    this.#chosen = slug;
  }

  goBack() {
    const left = this.#chosen;
    this.#chosen = this.#trail.pop() ?? left;
    if (left) this.#skipped.delete(left);
  }

  resume() {
    this.#skipped.clear();
  }
}
