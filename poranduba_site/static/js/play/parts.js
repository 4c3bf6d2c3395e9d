// Keeps the parts of the last answer, which the server then leaves empty in the next one.

const PART = /<!--part:([\w-]+)-->(.*?)<!--\/part-->/gs;

export class HeldParts {
  /** @type {Map<string, string>} */
  #held = new Map();

  get headers() {
    return { "Held-Parts": [...this.#held.keys()].join(",") || "none" };
  }

  /**
   * Fills in one answer, and forgets the parts that it does not use: they may be of another's hand.
   * @param {string[]} texts Its HTML, in the order in which the server wrote it.
   */
  restore(texts) {
    const before = this.#held;
    this.#held = new Map();
    return texts.map((html) =>
      html.replace(PART, (_, name, sent) => {
        const part = sent || this.#held.get(name) || before.get(name) || "";
        this.#held.set(name, part);
        return part;
      }),
    );
  }
}
