// Holds the builder's taps until the server has them: in order, across reloads, never twice.
import { post, randomId } from "../requests.js";

const BATCH = 200;
const PATIENCE_MS = 10_000;
const RETRY_MS = [500, 1000, 2000, 5000];

// One storage key per tap, so that two tabs never write over each other's.
class Shelf {
  constructor(deckId) {
    this.prefix = `deck-tap:${deckId}:`;
  }

  all() {
    const taps = this.#tolerantly(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(this.prefix))
        .map((key) => JSON.parse(localStorage.getItem(key))),
    );
    return (taps ?? []).sort((a, b) => a.stream.localeCompare(b.stream) || a.number - b.number);
  }

  put(tap) {
    return this.#tolerantly(() => {
      localStorage.setItem(this.#key(tap), JSON.stringify(tap));
      return true;
    });
  }

  drop(tap) {
    this.#tolerantly(() => localStorage.removeItem(this.#key(tap)));
  }

  #key(tap) {
    return `${this.prefix}${tap.stream}:${tap.number}`;
  }

  // Storage may be full or switched off; the queue then lives in the page alone.
  #tolerantly(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }
}

export class TapQueue {
  #stream = randomId();
  #number = 0;
  #sending = false;
  #askedMeanwhile = false;
  #failures = 0;
  #timer;
  #shelved = true;

  // `listener` hears saved(state, taps), delayed() and refused(message).
  constructor({ deckId, url, listener }) {
    Object.assign(this, { url, listener, shelf: new Shelf(deckId) });
    this.waiting = this.shelf.all();
    addEventListener("online", () => this.send());
    addEventListener("beforeunload", (event) => {
      if (this.waiting.length && (this.isDelayed || !this.#shelved)) event.preventDefault();
    });
    addEventListener("pagehide", () => {
      if (this.waiting.length) this.#post(this.waiting.slice(0, BATCH)).catch(() => {});
    });
  }

  get isDelayed() {
    return this.#failures > 0;
  }

  add(card, change) {
    const tap = { card, change, stream: this.#stream, number: ++this.#number };
    this.waiting.push(tap);
    if (!this.shelf.put(tap)) this.#shelved = false;
    this.send();
  }

  // With nothing waiting this only asks for the deck as it now stands.
  async send() {
    this.#askedMeanwhile = this.#sending;
    if (this.#sending) return;
    clearTimeout(this.#timer);
    this.#sending = true;
    const batch = this.waiting.slice(0, BATCH);
    const answer = await this.#answerTo(batch);
    this.#sending = false;
    if (!answer) return this.#retryLater();

    this.#failures = 0;
    this.waiting.splice(0, batch.length).forEach((tap) => this.shelf.drop(tap));
    if (answer.state) this.listener.saved(answer.state, batch);
    else this.listener.refused(answer.message);
    if (this.waiting.length || this.#askedMeanwhile) this.send();
  }

  async #answerTo(batch) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
    try {
      const response = await this.#post(batch, abort.signal);
      if (response.ok) return { state: await response.json() };
      if (response.status >= 500 || [408, 409, 429].includes(response.status)) return null;
      return await response.json().catch(() => ({}));
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  #post(taps, signal) {
    return post(this.url, { taps }, { signal, keepalive: !signal });
  }

  #retryLater() {
    if (!this.waiting.length) return;
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#timer = setTimeout(() => this.send(), delay);
    this.listener.delayed();
  }
}
