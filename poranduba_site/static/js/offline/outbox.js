// Changes that the server has not yet confirmed, and those that it turned down.
//
// Each entry has a storage key of its own, so tabs never overwrite each other's. Every tab sends
// the oldest first, and the server counts a repeat once: together, exactly once and in order.
// A lane is the entries of one table, deck or card. A stuck lane does not hold up the others.

import { randomId } from "../requests.js";
import { NO_ANSWER } from "./http.js";
import { SENDERS } from "./senders.js";
import * as store from "./store.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} kind A key of `SENDERS`.
 * @property {string} subject The id of what it changes.
 * @property {number} at Milliseconds since 1970, by this phone's clock.
 * @property {any} data
 * @property {string} says What it does, in words for its owner.
 *
 * @typedef {{message: string, code?: string, details?: any}} Refusal
 * @typedef {import("./http.js").Answer} Answer
 */

const WAITING = "outbox.";
const REFUSED = "refused.";
const RETRY_MS = [500, 1000, 2000, 5000];
const MAX_RETRY_AFTER_SECONDS = 60;

/** @type {Map<string, {answer: Answer, notBefore: number}>} */
const failures = new Map();
/** @type {(() => void)[]} */
const listeners = [];
/** @type {Promise<void> | null} */
let flushing = null;
let askedAgain = false;
let failedRounds = 0;
let isTellingSoon = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;

/** @param {string} prefix @param {string} [kind] @param {string} [subject] */
function entries(prefix, kind, subject) {
  return store
    .values(prefix)
    .filter((entry) => (!kind || entry.kind === kind) && (!subject || entry.subject === subject))
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

/** Oldest first. @param {string} [kind] @param {string} [subject] @returns {Entry[]} */
export function waiting(kind, subject) {
  return entries(WAITING, kind, subject);
}

/** @param {string} [kind] @param {string} [subject] @returns {(Entry & Refusal)[]} */
export function refused(kind, subject) {
  return entries(REFUSED, kind, subject);
}

/**
 * `kept` says whether the entry would survive the page being closed.
 * @param {string} kind @param {string} subject @param {any} data @param {string} says
 */
export function add(kind, subject, data, says) {
  // Never earlier than the entry before, even if the phone's clock is put back.
  const at = Math.max(Date.now(), (waiting().pop()?.at ?? 0) + 1);
  /** @type {Entry} */
  const entry = { id: randomId(), kind, subject, at, data, says };
  const kept = store.put(WAITING + entry.id, entry);
  flush();
  return { entry, kept };
}

/** The server has it. @param {Entry} entry */
export function settle(entry) {
  store.remove(WAITING + entry.id);
}

/** The server will never take it. @param {Entry} entry @param {Refusal} refusal */
export function refuse(entry, { message, code, details }) {
  // If another tab has settled it, this is only the answer to a late repeat.
  if (!store.get(WAITING + entry.id)) return;
  store.put(REFUSED + entry.id, { ...entry, message, code, details });
  settle(entry);
}

/** The server has given their subject another id. @param {Entry[]} moved @param {string} subject */
export function move(moved, subject) {
  for (const entry of moved) store.put(WAITING + entry.id, { ...entry, subject });
  askedAgain = true;
}

/** Give up on waiting entries. @param {Entry[]} unwanted */
export function discard(unwanted) {
  for (const entry of unwanted) settle(entry);
}

/** Forget refusals that their owner has seen. @param {Entry[]} seen */
export function dismiss(seen) {
  for (const entry of seen) store.remove(REFUSED + entry.id);
}

/** The answer that a lane is stuck on, if it is. @param {string} kind @param {string} subject */
export function trouble(kind, subject) {
  return failures.get(`${kind}/${subject}`)?.answer ?? null;
}

/** Hear of any change in entries or trouble, once for each batch. @param {() => void} listener */
export function watch(listener) {
  listeners.push(listener);
}

function tell() {
  if (isTellingSoon) return;
  isTellingSoon = true;
  queueMicrotask(() => {
    isTellingSoon = false;
    for (const listener of listeners) listener();
  });
}

/** @param {string} kind @param {string} subject @param {Answer} answer */
function noteFailure(kind, subject, answer) {
  const notBefore = Date.now() + 1000 * Math.min(answer.retryAfter, MAX_RETRY_AFTER_SECONDS);
  failures.set(`${kind}/${subject}`, { answer, notBefore });
  tell();
}

/** @param {string} kind @param {string} subject */
async function sendLane(kind, subject) {
  const lane = `${kind}/${subject}`;
  if (Date.now() < (failures.get(lane)?.notBefore ?? 0)) return;
  // Its module may be out of reach too.
  const sender = await SENDERS[kind]().catch(() => null);
  for (let batch = waiting(kind, subject); batch.length; batch = waiting(kind, subject)) {
    const answer = (await sender?.send(batch, subject).catch(reportFault)) ?? NO_ANSWER;
    if (batch.every(({ id }) => store.get(WAITING + id))) return noteFailure(kind, subject, answer);
    if (failures.delete(lane)) tell();
  }
}

/** A sender's bug must be seen, but must not stop the other lanes. @param {unknown} error */
function reportFault(error) {
  setTimeout(() => {
    throw error;
  });
  return NO_ANSWER;
}

const sendable = () => waiting().filter(({ kind }) => kind in SENDERS);

async function sendAll() {
  do {
    askedAgain = false;
    const lanes = new Map(sendable().map((entry) => [`${entry.kind}/${entry.subject}`, entry]));
    for (const lane of failures.keys()) if (!lanes.has(lane)) failures.delete(lane);
    let isUnreachable = false;
    for (const { kind, subject } of lanes.values()) {
      // In order of age, so that a table starts with the card values entered before it.
      if (isUnreachable) noteFailure(kind, subject, NO_ANSWER);
      else await sendLane(kind, subject);
      isUnreachable ||= trouble(kind, subject)?.status === 0;
    }
  } while (askedAgain);
}

/** Try to send everything now. Whatever fails is tried again later by itself. */
export function flush() {
  askedAgain = true;
  clearTimeout(retryTimer);
  flushing ??= sendAll().finally(() => {
    flushing = null;
    if (askedAgain) flush();
    else if (!sendable().length) failedRounds = 0;
    else retryTimer = setTimeout(flush, RETRY_MS[Math.min(failedRounds++, RETRY_MS.length - 1)]);
  });
  return flushing;
}

store.watch(WAITING, tell);
store.watch(REFUSED, tell);

globalThis.addEventListener?.("online", flush);
globalThis.addEventListener?.("pageshow", (event) => {
  if (!(/** @type {PageTransitionEvent} */ (event).persisted)) return;
  tell();
  flush();
});
globalThis.document?.addEventListener?.("visibilitychange", flush);
