// Holds the builder's taps until the server has them: in order, across reloads, never twice.

const BATCH = 200;
const PATIENCE_MS = 10_000;
const RETRY_MS = [500, 1000, 2000, 5000];

function randomStream() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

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
    return this.#tolerantly(() => localStorage.setItem(this.#key(tap), JSON.stringify(tap)) ?? true);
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
  #stream = randomStream();
  #number = 0;
  #sending = false;
  #failures = 0;
  #timer;
  #shelved = true;

  // `listener` hears saved(state), delayed() and refused(message).
  constructor({ deckId, url, csrfToken, listener }) {
    Object.assign(this, { url, csrfToken, listener, shelf: new Shelf(deckId) });
    this.waiting = this.shelf.all();
    addEventListener("online", () => this.send());
    addEventListener("beforeunload", (event) => {
      if (this.waiting.length && (this.#failures || !this.#shelved)) event.preventDefault();
    });
    addEventListener("pagehide", () => {
      if (this.waiting.length) this.#post(this.waiting.slice(0, BATCH)).catch(() => {});
    });
  }

  add(card, change) {
    const tap = { card, change, stream: this.#stream, number: ++this.#number };
    this.waiting.push(tap);
    if (!this.shelf.put(tap)) this.#shelved = false;
    this.send();
  }

  // With nothing waiting this only asks for the deck as it now stands.
  async send() {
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
    if (this.waiting.length) this.send();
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
    return fetch(this.url, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": this.csrfToken() },
      body: JSON.stringify({ taps }),
      keepalive: !signal,
      signal,
    });
  }

  #retryLater() {
    if (!this.waiting.length) return;
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#timer = setTimeout(() => this.send(), delay);
    this.listener.delayed();
  }
}
