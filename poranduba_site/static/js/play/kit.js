// Paints a played table from the values that the server sends. Until the templates have arrived
// the server sends HTML, so no move waits for them.

import { csrfToken, randomId } from "../requests.js";
import { paint } from "../tables/painting.js";

export class Kit {
  /** @type {{digest: string, live: any[], side: any[]} | null} */
  #templates = null;
  #isLoading = false;
  #address;

  /** @param {string} address */
  constructor(address) {
    this.#address = address;
  }

  /** Does nothing once they are here. Call it again after a failure. */
  async load() {
    if (this.#templates || this.#isLoading) return;
    this.#isLoading = true;
    try {
      const answer = await fetch(this.#address);
      if (answer.ok) this.#templates = await answer.json();
    } catch {
      // The server goes on painting.
    } finally {
      this.#isLoading = false;
    }
  }

  get headers() {
    return this.#templates ? { "Painting-Kit": this.#templates.digest } : {};
  }

  /**
   * @param {"live" | "side"} region
   * @param {string | {pieces?: Record<string, string>}} sent HTML, or the values to paint.
   */
  html(region, sent) {
    if (typeof sent === "string") return sent;
    const values = { ...sent, csrf_token: csrfToken(), form_id: randomId() };
    return paint(this.#templates?.[region] ?? [], values, sent.pieces ?? {});
  }
}
