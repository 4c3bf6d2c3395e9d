// Sends one deck's waiting changes: its creation, taps on its cards, its name and its notes.

import { isFinal, request } from "../offline/http.js";
import { refreshKept } from "../offline/keeping.js";
import * as outbox from "../offline/outbox.js";
import { adoptDeck } from "./stored-decks.js";

const MAX_TAPS = 200;
// A deck remembers its last 50 streams, and must know all of a batch that is sent twice.
const MAX_STREAMS = 20;
const DECK_IS_CLOSED = ["not_found", "read_only"];

/** @param {outbox.Entry[]} entries */
function firstBatch(entries) {
  const streams = new Set();
  const end = entries.findIndex(
    ({ data: { tap } }, at) =>
      !tap || at === MAX_TAPS || streams.add(tap.stream).size > MAX_STREAMS,
  );
  return end < 0 ? entries : entries.slice(0, Math.max(1, end));
}

/** Resolves to an answer that holds the deck's state. @param {outbox.Entry[]} batch @param {string} id */
async function post(batch, id) {
  const { create, words } = batch[0].data;
  if (words) return request(`/decks/${id}/words/`, { body: words });
  if (create) {
    const body = { request_id: create.requestId, ...create.deck };
    const answer = await request("/api/v1/decks/", { body, asVisitor: true });
    if (answer.status !== 201) return answer;
  }
  const taps = batch.flatMap(({ data }) => data.tap ?? []);
  return request(`/decks/${id}/taps/`, { body: { taps } });
}

/**
 * @param {outbox.Entry[]} entries @param {string} id
 * @returns {Promise<import("../offline/http.js").Answer>}
 */
export async function send(entries, id) {
  const batch = firstBatch(entries);
  const answer = await post(batch, id);
  if (answer.status === 200) {
    adoptDeck(answer.body);
    for (const entry of batch) outbox.settle(entry);
    if (!outbox.waiting("deck", id).length) caughtUp(id);
  } else if (isFinal(answer)) {
    const isClosed = DECK_IS_CLOSED.includes(answer.body.code) || batch[0].data.create;
    // One tap that can never count must not take the others with it.
    if (!isClosed && batch.length > 1) return send(batch.slice(0, 1), id);
    const refusal = { ...answer.body, details: { theirs: answer.body.theirs } };
    for (const entry of isClosed ? entries : batch) outbox.refuse(entry, refusal);
  }
  return answer;
}

/** @param {string} id */
function caughtUp(id) {
  document.body.dispatchEvent(new Event("deck:saved"));
  // The site drew this page before it had these changes.
  const isStale = location.pathname === `/decks/${id}/` && !document.querySelector("[data-reader]");
  if (isStale) location.reload();
  else if (!document.querySelector("[data-builder]")) refreshKept();
}
