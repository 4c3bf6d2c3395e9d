// This browser's copies of its recent trackers, and the start of one that the server has not seen.

import * as outbox from "../offline/outbox.js";
import * as store from "../offline/store.js";
import { blankSheet } from "./sheet.js";

/**
 * @typedef {import("./game.js").LogEvent} LogEvent
 *
 * @typedef {object} Copy
 * @property {string} id
 * @property {number} version
 * @property {any} snapshot From `companion/tracking/feed.py`.
 * @property {LogEvent[]} events Those that the server has logged since the snapshot.
 * @property {LogEvent[]} missed What other phones did while this one's taps waited.
 * @property {string | null} rematch
 * @property {number} skew The server's clock less ours, in seconds.
 * @property {number} storedAt
 * @property {boolean} [unsent] The server has yet to hear of the game.
 * @property {boolean} [homemade] The snapshot is the phone's own.
 * @property {string} [movedTo] The id that the server gave the game.
 */

export const KIND = "table";
export const COPIES = "tracker.";
export const SUMMARIES = "tracker-summary.";
const GAMES_KEPT = 12;
const MAX_MISSED = 20;
// A tap that has waited this long was made without sight of the other phones' taps.
const LATE_MS = 5000;

/** @param {string} id @returns {Copy | null} */
export function copyOf(id) {
  const copy = store.get(COPIES + id);
  return copy?.movedTo ? copyOf(copy.movedTo) : copy;
}

/** @param {string} id @param {Partial<Copy>} changes */
export function update(id, changes) {
  const copy = store.get(COPIES + id);
  if (copy) store.put(COPIES + id, { ...copy, ...changes });
}

/** @param {string} id */
export function forget(id) {
  store.remove(COPIES + id);
  store.remove(SUMMARIES + id);
}

/** @param {Omit<Copy, "storedAt">} copy */
function keep(copy) {
  const isNew = !store.get(COPIES + copy.id);
  store.put(COPIES + copy.id, { ...copy, storedAt: Date.now() });
  if (!isNew) return;
  const newestFirst = store.values(COPIES).sort((a, b) => b.storedAt - a.storedAt);
  for (const { id } of newestFirst.slice(GAMES_KEPT)) {
    if (!outbox.waiting(KIND, id).length) forget(id);
  }
}

/** @param {Copy} copy */
function loggedIds({ snapshot, events }) {
  return new Set([...snapshot.landed, ...events.map(({ id }) => id)]);
}

/** The waiting taps, less those that we have seen logged although their answer was lost. @param {Copy} copy */
export function unloggedTaps(copy) {
  const taps = outbox.waiting(KIND, copy.id).filter(({ data }) => !data.opening);
  const logged = loggedIds(copy);
  return taps.slice(taps.map(({ id }) => logged.has(id)).lastIndexOf(true) + 1);
}

/** @param {Copy} copy @param {any} news @param {LogEvent[]} events */
function withMissed(copy, news, events) {
  const waiting = outbox.waiting(KIND, copy.id);
  const wasApart = outbox.trouble(KIND, copy.id) || Object.keys(news.refused ?? {}).length;
  if (!waiting.length || !(wasApart || Date.now() - waiting[0].at > LATE_MS)) return copy.missed;
  const known = new Set([...loggedIds(copy), ...waiting.map(({ id }) => id)]);
  return [...copy.missed, ...events.filter(({ id }) => !known.has(id))].slice(-MAX_MISSED);
}

/**
 * Takes in the server's answer to a request made at version `since`. Answers may cross.
 * @param {string} id @param {any} news @param {number} since
 */
export function absorb(id, news, since) {
  const copy = copyOf(id);
  const serverWentBack = news.version < since;
  if (copy && news.version < copy.version && !serverWentBack) return;
  const head = {
    id,
    version: news.version,
    rematch: news.rematch ?? (copyOf(copy?.rematch ?? "")?.unsent ? copy?.rematch : null) ?? null,
    // A page's own news may come from a cache.
    skew: copy && news.isFromPage ? copy.skew : news.now - Date.now() / 1000,
  };
  if (news.snapshot) {
    const missed = copy ? withMissed(copy, news, news.snapshot.log) : [];
    keep({ ...head, snapshot: news.snapshot, events: [], missed });
  } else if (copy && news.events && since <= copy.version) {
    const fresh = news.events.slice(copy.version - since);
    const missed = withMissed(copy, news, fresh);
    keep({ ...copy, ...head, events: [...copy.events, ...fresh], missed });
  }
}

/**
 * Starts a game on this phone, and queues the request that opens it on the server.
 * @param {import("./sheet.js").Rules} rules
 * @param {object} start
 * @param {string} start.id
 * @param {any} start.data
 * @param {{request_id: string, game: string, players: {name: string}[], options: any}} start.table
 * @param {string[][]} start.decks
 * @param {Copy} [start.previous] The game of which this is the rematch.
 * @param {string} start.says
 */
export function begin(rules, { id, data, table, decks, previous, says }) {
  const setup = { names: table.players.map(({ name }) => name), options: table.options, data };
  const skew = previous?.skew ?? 0;
  const snapshot = {
    ...setup,
    decks,
    game: table.game,
    base: blankSheet(rules, setup),
    ...{ taps: [], redo: [], log: [], landed: [], timer: null, draw: null, finished_at: null },
    started_at: Date.now() / 1000 + skew,
    may_act: true,
    is_host: previous?.snapshot.is_host ?? true,
  };
  const blank = { version: 0, events: [], missed: [], rematch: null };
  keep({ id, ...blank, snapshot, skew, unsent: true, homemade: true });
  if (previous) update(previous.id, { rematch: id });
  const opening = { ...table, kind: "tracker" };
  return outbox.add(KIND, id, { opening, rematchOf: previous?.id }, says);
}

/** The server has opened the game, as `serverId`. @param {string} id @param {string} serverId */
export function opened(id, serverId) {
  update(id, { unsent: false });
  const copy = copyOf(id);
  if (!copy || copy.id === serverId) return;
  if (!copyOf(serverId)) keep({ ...copy, id: serverId });
  const summary = store.get(SUMMARIES + id);
  if (summary) store.put(SUMMARIES + serverId, { ...summary, id: serverId });
  store.remove(SUMMARIES + id);
  store.put(COPIES + id, { id, movedTo: serverId, storedAt: copy.storedAt });
}

/** The server has no page for a game that it has not heard of. @param {string} id */
export function addressOf(id, search = "") {
  const copy = copyOf(id);
  return copy?.unsent ? `/track/phone/${search}#${copy.id}` : `/tables/${copy?.id ?? id}/${search}`;
}
