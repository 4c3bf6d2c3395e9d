// The cards copied from the table, as in `companion/trackers/poranduba/table_cards.py` and
// `field_taps.py`.

import { gettext } from "../../i18n.js";
import { Refusal } from "../sheet.js";

/**
 * @typedef {import("../sheet.js").Setup} Setup
 * @typedef {import("../sheet.js").Tap} Tap
 * @typedef {{id: string, slug: string, spent: boolean}} FieldEntry
 * @typedef {object} State
 * @property {number} turn
 * @property {number} first_seat
 * @property {number[]} won
 * @property {boolean[]} paused
 * @property {FieldEntry[][]} fields
 * @property {(string | null)[]} challenges
 * @property {Record<string, object>} printed
 * @property {number[]} [turn_wins]
 * @property {number} [losses]
 * @property {Record<string, string>} [unpaid]
 */

/** @param {State} state @param {string} id */
export function find(state, id) {
  for (const [player, field] of state.fields.entries()) {
    const entry = field.find((each) => each.id === id);
    if (entry) return { player, entry };
  }
  throw new Refusal("card_gone", gettext("That card is no longer on a field."));
}

/** The card as it is shown, with what the players read off the printed one. @param {{data: any}} setup @param {Pick<State, "printed">} state @param {string} slug */
export function asPrinted({ data }, state, slug) {
  const { shown } = data.cards[slug];
  const printed = state.printed[slug] ?? {};
  const guessed = Object.entries(shown.guessed).filter(([name]) => !(name in printed));
  return { ...shown, ...printed, guessed: Object.fromEntries(guessed) };
}

/** @param {Setup} setup @param {State} state @param {number} seat */
export function challengeOf({ options }, state, seat) {
  return state.challenges[options.deck_of_seat[seat]];
}

/** @param {Setup} setup @param {State} state @param {number} seat @param {string | null} slug */
export function setChallenge({ options }, state, seat, slug) {
  state.challenges[options.deck_of_seat[seat]] = slug;
}

/** Drops the reminder of a Challenge's discards, and says whether there was one. @param {State} state @param {number} player */
export function settle(state, player) {
  return Boolean(state.unpaid?.[player]) && delete state.unpaid?.[player];
}

/** @param {Setup} setup @param {State} state @param {number} player @param {string[]} ids */
export function payChallenge({ data }, state, player, ids) {
  state.fields[player] = state.fields[player].flatMap((entry) => {
    if (!ids.includes(entry.id)) return entry;
    const persists = data.cards[entry.slug].shown.has_persistence && !entry.spent;
    return persists ? { ...entry, spent: true } : [];
  });
}

/** @param {Setup} setup @param {State} state @param {number} player @param {FieldEntry} entry */
function put({ data: { max_field_cards: most } }, state, player, entry) {
  if (state.fields.flat().some(({ id }) => id === entry.id)) {
    throw new Refusal("id_taken", gettext("Each card needs an id of its own."));
  }
  if (state.fields[player].push(entry) > most) {
    const reason = gettext("The tracker holds %(most)s cards a field. Remove one first.", { most });
    throw new Refusal("field_too_large", reason);
  }
}

/** @param {Setup} setup @param {State} state @param {Tap} tap */
function layCards(setup, state, { type, player, slugs, ids }) {
  const { cards } = setup.data;
  const replaces =
    type === "set_field" && slugs.some((/** @type {string} */ it) => cards[it].stays);
  const before = replaces ? state.fields[player].splice(0) : [];
  if (replaces) settle(state, player);
  for (const [at, slug] of slugs.entries()) {
    if (cards[slug].shown.kind) setChallenge(setup, state, player, slug);
    if (!cards[slug].stays) continue;
    const kept = before.findIndex((entry) => entry.slug === slug);
    const entry = kept < 0 ? { id: ids[at], slug, spent: false } : before.splice(kept, 1)[0];
    put(setup, state, player, entry);
  }
}

/** @param {Setup} setup @param {State} state @param {Tap} tap */
export function applyFieldTap(setup, state, tap) {
  if (tap.slugs) layCards(setup, state, tap);
  else if (tap.type === "clear_challenge") setChallenge(setup, state, tap.player, null);
  else if (tap.type === "set_spent") find(state, tap.card).entry.spent = tap.spent;
  else if (tap.type === "set_printed") {
    state.printed[tap.slug] = { ...state.printed[tap.slug], ...tap.values };
  } else if (tap.type === "discard_cards") {
    if (!settle(state, tap.player)) {
      throw new Refusal("nothing_owed", gettext("Those cards had already been dealt with."));
    }
    payChallenge(setup, state, tap.player, tap.cards);
  } else {
    const { player, entry } = find(state, tap.card);
    state.fields[player] = state.fields[player].filter((each) => each !== entry);
    if (tap.type === "move_card") put(setup, state, tap.to, entry);
    else settle(state, player);
  }
}

/** @param {Setup} setup @param {Tap} sent @returns {Tap} */
export function readLaidCards({ data }, { type, player, slugs, ids, event_id: id }) {
  /** @type {any[]} */
  const cards = slugs.map((/** @type {string} */ slug) => data.cards[slug]);
  if (!cards.every(Boolean)) {
    const reason = gettext("That card is not in the catalogue that this game uses.");
    throw new Refusal("invalid_field", reason);
  }
  if (!cards.some((card) => card.stays || card.shown.kind)) {
    const reason = gettext("Lore never stays on a field, so there is nothing to add.");
    throw new Refusal("invalid_field", reason);
  }
  // A tap left waiting by release 0.1.0 has no ids until the server draws them.
  return { type, player, slugs, ids: ids ?? cards.map((_, at) => `${id}${at}`) };
}

/** @param {Tap} sent @returns {Tap} */
export function readPrinted({ type, slug, strength, health, target, elements }) {
  const chosen = elements?.filter(Boolean);
  if (chosen?.length === 0) {
    throw new Refusal("invalid_field", gettext("Choose at least one element, by its name."));
  }
  const given = Object.entries({ strength, health, target, elements: chosen });
  return { type, slug, values: Object.fromEntries(given.filter(([, it]) => it !== undefined)) };
}
