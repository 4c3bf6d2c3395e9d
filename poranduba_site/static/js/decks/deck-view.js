// Draws the deck: what the server last confirmed, plus the taps that are still on their way.

// Writing the same text again would still make the browser lay out every card.
function setText(element, value) {
  if (element && element.textContent !== String(value)) element.textContent = value;
}

export class DeckView {
  constructor(root) {
    this.root = root;
    this.rows = [...root.querySelectorAll("[data-card]")];
    this.offers = new Map(this.rows.filter((row) => row.dataset.pile).map((row) => [row.dataset.card, row]));
    this.confirmed = {};
    for (const [card, row] of this.offers) this.confirmed[card] = Number(row.querySelector("[data-copies]").textContent);
    this.shown = { ...this.confirmed };
  }

  copiesOf(card) {
    return this.shown[card] ?? 0;
  }

  nameOf(card) {
    return this.offers.get(card)?.dataset.name ?? card;
  }

  warningFor(card) {
    return this.offers.get(card)?.querySelector("[data-warning]").textContent ?? "";
  }

  // The parts that only the server can work out.
  confirm(state) {
    this.confirmed = state.cards;
    const warnings = new Map(Object.entries(state.warnings).flatMap(([text, cards]) => cards.map((card) => [card, text])));
    for (const row of this.rows) {
      const { card } = row.dataset;
      row.classList.toggle("is-full", warnings.has(card));
      row.classList.toggle("is-at-fault", state.atFault.includes(card));
      setText(row.querySelector("[data-warning]"), warnings.get(card) ?? "");
    }
    const summary = this.root.querySelector("[data-summary]");
    summary.textContent = state.summary;
    summary.parentElement.classList.toggle("is-legal", state.legal);
    this.root.querySelector("[data-checklist]").innerHTML = state.checklist;
    for (const input of document.querySelectorAll("[data-deck-version]")) input.value = state.version;
  }

  draw(waiting) {
    this.shown = { ...this.confirmed };
    for (const { card, change } of waiting) this.shown[card] = Math.max(0, this.copiesOf(card) + change);
    for (const row of this.rows) {
      const copies = this.copiesOf(row.dataset.card);
      setText(row.querySelector("[data-copies]"), copies);
      row.classList.toggle("is-held", copies > 0);
      if (copies && !row.dataset.pile) row.hidden = false;
    }
    this.#drawSections();
    this.#drawCounters();
  }

  // A line that reaches zero stays until now, or a fast thumb would land on the next card.
  dropEmptyLines() {
    for (const row of this.root.querySelectorAll("[data-section] [data-card]")) row.hidden = !this.copiesOf(row.dataset.card);
    this.#drawSections();
  }

  #total(rows) {
    return [...rows].reduce((sum, row) => sum + this.copiesOf(row.dataset.card), 0);
  }

  #drawSections() {
    for (const section of this.root.querySelectorAll("[data-section]")) {
      section.querySelector("[data-total]").textContent = this.#total(section.querySelectorAll("[data-card]"));
      section.hidden = !section.querySelector("[data-card]:not([hidden])");
    }
    this.root.querySelector("[data-empty-deck]").hidden = Boolean(this.root.querySelector("[data-section]:not([hidden])"));
  }

  #drawCounters() {
    for (const counter of this.root.querySelectorAll("[data-counter]")) {
      const found = this.#total(this.root.querySelectorAll(`[data-pile="${counter.dataset.counter}"]`));
      const progress = counter.querySelector("progress");
      counter.querySelector("b").textContent = progress.value = found;
      counter.classList.toggle("is-complete", found === progress.max);
      counter.classList.toggle("is-over", found > progress.max);
    }
  }
}
