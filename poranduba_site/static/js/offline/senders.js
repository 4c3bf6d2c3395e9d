// For each kind of outbox entry, the module that sends it. It loads only when one is waiting.

/**
 * Posts the oldest of one lane's entries, then settles or refuses those that the server judged.
 * @typedef {object} Sender
 * @property {(entries: import("./outbox.js").Entry[], subject: string) =>
 *   Promise<import("./http.js").Answer>} send
 */

/** @type {Record<string, () => Promise<Sender>>} */
export const SENDERS = {
  card: () => import("../decks/own-values.js"),
  deck: () => import("../decks/sender.js"),
  table: () => import("../trackers/sender.js"),
};
