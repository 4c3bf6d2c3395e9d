// The visitor's decks on this phone: each as the server last gave it, plus its unsent changes.

import { gettext } from "../i18n.js";
import { request } from "../offline/http.js";
import * as outbox from "../offline/outbox.js";
import * as store from "../offline/store.js";
import { randomId } from "../requests.js";

/**
 * @typedef {object} DeckState From `decks/views/on_phone.py`.
 * @property {string} id
 * @property {number} version 0 until the server has the deck.
 * @property {string} name
 * @property {string} notes
 * @property {import("./limits.js").Counts} cards
 * @property {[string, number][]} marks How far each stream of taps has been counted.
 * @property {number} changedAt In seconds, like the next.
 * @property {number} madeAt
 *
 * @typedef {DeckState & {isSent: boolean}} Deck
 * @typedef {"name" | "notes"} WordField
 */

const PREFIX = "deck.";
const LISTED_AT = "decks-listed-at";
export const ANY_DECK = "on-phone";

const stream = randomId();
let tapNumber = 0;
/** @type {Promise<void> | undefined} */
let loading;

/** Answers may come out of order, and a kept copy may be old. @param {DeckState} state */
export function adoptDeck(state) {
  const held = store.get(PREFIX + state.id);
  if (!held || (state.version - held.version || state.madeAt - held.madeAt) > 0) {
    store.put(PREFIX + state.id, state);
  }
}

/** Brings the list up to date, from the site or else from the copy kept of it. */
export function loadDecks() {
  loading ??= request("/decks/mine.json").then(({ status, body }) => {
    if (status !== 200 || body.madeAt <= store.get(LISTED_AT)) return;
    const listed = new Set(body.decks.map((/** @type {DeckState} */ { id }) => id));
    for (const { id, madeAt } of store.values(PREFIX)) {
      const isGone = !listed.has(id) && madeAt < body.madeAt;
      if (isGone && !changesTo(id).length) store.remove(PREFIX + id);
    }
    for (const state of body.decks) adoptDeck(state);
    store.put(LISTED_AT, body.madeAt);
  });
  return loading;
}

/** Refused changes count too: they stay on screen until their owner decides. @param {string} [id] */
function changesTo(id) {
  return [...outbox.refused("deck", id), ...outbox.waiting("deck", id)];
}

/** @param {string} id @returns {Deck | null} */
export function storedDeck(id) {
  const changes = changesTo(id);
  const start = changes.find(({ data }) => data.create)?.data.create;
  const made = start && { id, version: 0, marks: [], changedAt: 0, madeAt: 0, ...start.deck };
  const state = store.get(PREFIX + id) ?? made;
  if (!state) return null;
  const deck = { ...state, isSent: !changes.length };
  const cards = new Map(Object.entries(state.cards));
  const counted = new Map(state.marks);
  for (const { at, data } of changes) {
    const { tap, words } = data;
    if (tap && tap.number > (counted.get(tap.stream) ?? 0)) {
      cards.set(tap.card, Math.max(0, (cards.get(tap.card) ?? 0) + tap.change));
    }
    if (words) deck[words.field] = words.typed;
    deck.changedAt = Math.max(deck.changedAt, at / 1000);
  }
  return { ...deck, cards: Object.fromEntries([...cards].filter(([, copies]) => copies)) };
}

/** @param {string} id */
export async function findDeck(id) {
  await loadDecks();
  return storedDeck(id);
}

/** The latest changed first. */
export function storedDecks() {
  const ids = [...store.values(PREFIX).map(({ id }) => id), ...changesTo().map((it) => it.subject)];
  const decks = [...new Set(ids)].flatMap((id) => storedDeck(id) ?? []);
  return decks.sort((a, b) => b.changedAt - a.changedAt);
}

/** @param {() => void} listener */
export function watchDecks(listener) {
  outbox.watch(listener);
  // Later, so that a sender has settled the changes that the new state holds.
  store.watch(PREFIX, () => queueMicrotask(listener));
}

/** @param {{name: string}} deck */
export const titleOf = ({ name }) => name.trim() || gettext("Untitled deck");

/**
 * The site's own page for a deck, or the phone's while the site has not got all of it.
 * @param {Deck} deck @param {"" | "build/"} [page]
 */
export function addressOf({ id, isSent }, page = "") {
  return isSent ? `/decks/${id}/${page}` : `/decks/${ANY_DECK}/${page}?deck=${id}`;
}

/** The id of the deck that this page was opened for. */
export function deckInAddress() {
  const named = location.pathname.split("/")[2];
  return named === ANY_DECK ? (new URLSearchParams(location.search).get("deck") ?? "") : named;
}

/** @param {Deck} deck @param {string} card @param {number} change */
export function addTap(deck, card, change) {
  const tap = { card, change, stream, number: ++tapNumber };
  return outbox.add("deck", deck.id, { tap }, titleOf(deck));
}

/**
 * `shown` is the text that was typed over, by which the server notices someone else's change.
 * @param {Deck} deck
 * @param {{field: WordField, typed: string, shown: string, overrule?: boolean}} words
 */
export function addWords(deck, words) {
  const says = titleOf(words.field === "name" ? { name: words.typed } : deck);
  return outbox.add("deck", deck.id, { words }, says);
}

/** Another phone may have changed it. @param {string} id */
export async function refreshDeck(id) {
  if (!store.get(PREFIX + id) || outbox.waiting("deck", id).length) return;
  const { status, body } = await request(`/decks/${id}/taps/`, { body: { taps: [] } });
  if (status === 200) adoptDeck(body);
}
