// Sends one table's lane of the outbox: its opening, if it was started on this phone, then taps.

import { NO_ANSWER, request } from "../offline/http.js";
import { refreshKept } from "../offline/keeping.js";
import * as outbox from "../offline/outbox.js";
import { absorb, copyOf, forget, KIND, opened } from "./stored-games.js";

/** @typedef {import("../offline/outbox.js").Entry} Entry */

const BATCH = 50;
const MAX_SECONDS_AGO = 365 * 24 * 60 * 60;
const UNREADABLE = ["bad_json", "invalid_event", "invalid_field", "too_large"];

/** @param {Entry} entry */
function secondsAgo({ at }) {
  return Math.min(Math.max(Math.floor((Date.now() - at) / 1000), 0), MAX_SECONDS_AGO);
}

/** @param {Entry} entry */
async function askToOpen(entry) {
  const { opening, rematchOf } = entry.data;
  const age = { seconds_ago: secondsAgo(entry) };
  if (rematchOf) {
    const previous = copyOf(rematchOf)?.id ?? rematchOf;
    // The rematch takes the names and corrections that the game before it ended with.
    if (outbox.waiting(KIND, previous).length) return outbox.trouble(KIND, previous) ?? NO_ANSWER;
    const answer = await request(`/tables/${previous}/rematch/`, { body: age });
    if (answer.body?.code !== "no_such_table") return answer;
  }
  return request("/api/v1/tables/", { body: { ...opening, ...age }, asVisitor: true });
}

/** A game that the server will not open stays on the phone, with its taps. @param {Entry} entry */
async function sendOpening(entry) {
  const answer = await askToOpen(entry);
  if (![200, 201].includes(answer.status)) return answer;
  const taps = outbox.waiting(KIND, entry.subject).filter(({ id }) => id !== entry.id);
  outbox.move(taps, answer.body.id);
  opened(entry.subject, answer.body.id);
  outbox.settle(entry);
  refreshKept();
  return answer;
}

/** @param {Entry[]} entries @param {string} id @returns {Promise<import("../offline/http.js").Answer>} */
export async function send(entries, id) {
  if (entries[0].data.opening) return sendOpening(entries[0]);
  const batch = entries.slice(0, BATCH);
  const taps = batch.map((it) => ({ ...it.data, event_id: it.id, seconds_ago: secondsAgo(it) }));
  const since = copyOf(id)?.version;
  const query = since === undefined ? "" : `?since=${since}`;
  const answer = await request(`/tables/${id}/taps/${query}`, { body: { taps } });
  const { status, body } = answer;
  if (status === 200) {
    if (since !== undefined) absorb(id, body, since);
    for (const entry of batch) {
      const message = body.refused[entry.id];
      if (message) outbox.refuse(entry, { message });
      else outbox.settle(entry);
    }
  } else if (UNREADABLE.includes(body?.code)) {
    // One tap that can never be read must not hold up the rest for ever.
    if (batch.length > 1) return send(batch.slice(0, 1), id);
    outbox.refuse(batch[0], body);
  } else if (body?.code === "no_such_table") {
    for (const entry of entries) outbox.refuse(entry, body);
    forget(id);
  }
  return answer;
}
