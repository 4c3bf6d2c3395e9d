// What a tap means in Poranduba, as in `companion/trackers/poranduba/tracker.py`.

import { gettext } from "../../i18n.js";
import { Refusal } from "../sheet.js";
import * as table from "./table-cards.js";

export { describe } from "./log-lines.js";

/**
 * @typedef {import("../sheet.js").Setup} Setup
 * @typedef {import("../sheet.js").Tap} Tap
 * @typedef {import("./table-cards.js").State} State
 * @typedef {object} Mode
 * @property {number} needed
 * @property {number[][]} sides The seats of each.
 * @property {number[]} side_of
 * @property {(number | null)[]} partner
 * @property {number[]} solo_scores By turn. Only Solo has any, and it ends after the last.
 */

const ATTEMPTS = ["challenge_won", "challenge_lost"];

/** @param {Setup} setup @returns {Mode} */
export const modeOf = ({ data, options }) => data.modes[options.mode];

/** @param {Setup} setup @param {State} state */
export const activePlayer = ({ names }, state) =>
  (state.first_seat + state.turn - 1) % names.length;

/** The seat whose Challenge was attempted. @param {Setup} setup @param {Tap} tap @returns {number} */
function facing(setup, { player, at_partner: atPartner }) {
  return (atPartner ? modeOf(setup).partner[player] : null) ?? player;
}

/** @param {Setup} setup @returns {State} */
export function start(setup) {
  const { names, options } = setup;
  return {
    turn: 1,
    first_seat: options.first_seat,
    won: modeOf(setup).sides.map(() => 0),
    paused: names.map(() => false),
    fields: names.map(() => []),
    challenges: names.map(() => null),
    printed: {},
  };
}

/** @param {Setup} _setup @param {Tap} sent @param {(count: number) => number} below */
export function withChance(_setup, sent, below) {
  return sent.slugs ? { ...sent, ids: sent.slugs.map(() => below(2 ** 32).toString(16)) } : sent;
}

/** @param {Setup} setup @param {Tap} sent @returns {Tap} */
export function readTap(setup, sent) {
  const { type, player, card, cards } = sent;
  switch (type) {
    case "add_cards":
    case "set_field":
      return table.readLaidCards(setup, sent);
    case "set_printed":
      return table.readPrinted(sent);
    case "end_turn":
      return { type };
    case "pause":
      return { type, player, paused: sent.paused ?? true };
    case "remove_card":
      return { type, card };
    case "move_card":
      return { type, card, to: sent.to };
    case "set_spent":
      return { type, card, spent: sent.spent ?? true };
    default:
      return {
        type,
        player,
        ...(cards && { cards }),
        ...(sent.at_partner && { at_partner: true }),
      };
  }
}

/** @param {Setup} setup @param {State} state @param {Tap} tap @param {Tap} sent */
export function checkCurrent(setup, state, tap, sent) {
  const { turn } = state;
  if (tap.type === "end_turn" && (sent.turn ?? turn) !== turn) {
    throw new Refusal("turn_gone", gettext("It is turn %(turn)s now.", { turn }));
  }
  if (!ATTEMPTS.includes(tap.type)) return;
  if (sent.challenge && sent.challenge !== table.challengeOf(setup, state, facing(setup, tap))) {
    throw new Refusal("challenge_gone", gettext("That Challenge is no longer on the table."));
  }
  const won = state.won[modeOf(setup).side_of[tap.player]];
  if (sent.won < won || sent.losses < (state.losses ?? 0)) {
    throw new Refusal("already_counted", gettext("That attempt had already been counted."));
  }
}

/** @param {Setup} setup @param {State} state @param {number} player */
export function tapForFirstPlayer(setup, state, player) {
  const changes = state.turn === 1 && player !== activePlayer(setup, state);
  return changes ? { type: "set_active", player } : null;
}

/** @param {Setup} setup @param {State} state @param {Tap} tap */
function win(setup, state, tap) {
  const { player, cards } = tap;
  const side = modeOf(setup).side_of[player];
  const beaten = table.challengeOf(setup, state, facing(setup, tap));
  state.won[side] += 1;
  state.turn_wins = [...(state.turn_wins ?? []), side];
  table.setChallenge(setup, state, facing(setup, tap), null);
  table.settle(state, player);
  if (cards) table.payChallenge(setup, state, player, cards);
  else if (beaten && setup.data.cards[beaten].discards_on_win && state.fields[player].length) {
    state.unpaid = { ...state.unpaid, [player]: beaten };
  }
}

/** @param {Setup} setup @param {State} state @param {Tap} tap */
export function apply(setup, state, tap) {
  const [active, players] = [activePlayer(setup, state), setup.names.length];
  if (tap.type === "challenge_won") win(setup, state, tap);
  else if (tap.type === "challenge_lost") {
    state.losses = (state.losses ?? 0) + 1;
    table.payChallenge(setup, state, tap.player, tap.cards ?? []);
  } else if (tap.type === "end_turn") {
    state.paused[active] = false;
    state.turn += 1;
    state.turn_wins = [];
  } else if (tap.type === "set_active") {
    state.first_seat = (state.first_seat + tap.player - active + players) % players;
  } else if (tap.type === "pause") state.paused[tap.player] = tap.paused;
  else table.applyFieldTap(setup, state, tap);
}

/** @param {Setup} setup @param {State} state */
export function winners(setup, state) {
  const { needed, sides, solo_scores: turns } = modeOf(setup);
  const side = state.won.findIndex((won) => won >= needed);
  if (side >= 0) return sides[side];
  return turns.length && state.turn > turns.length ? [] : null;
}

/** @param {Setup} setup @param {State} state */
export function leaders(setup, { won }) {
  return won.length < 2 || won[0] === won[1] ? [] : modeOf(setup).sides[won[0] > won[1] ? 0 : 1];
}

/** @param {Setup} setup @param {State} before @param {Tap} tap */
export function facts(setup, before, tap) {
  if (tap.type === "end_turn") return { turn: before.turn, player: activePlayer(setup, before) };
  if (!tap.card) return {};
  const { player, entry } = table.find(before, tap.card);
  return { player, slug: entry.slug };
}

/** Null until a Solo game has run its course. @param {Setup} setup @param {State} state */
export function soloScore(setup, state) {
  const scores = modeOf(setup).solo_scores;
  return scores.length && winners(setup, state) ? (scores[state.turn - 1] ?? 0) : null;
}

/** @param {Setup} setup @param {number} side */
export function sideName(setup, side) {
  return modeOf(setup)
    .sides[side].map((seat) => setup.names[seat])
    .join(" + ");
}

/** @param {Setup} setup @param {State} state */
export function results(setup, state) {
  const score = soloScore(setup, state);
  if (score === null) return state.won.map((won, side) => [sideName(setup, side), won]);
  return [[gettext("%(name)s, Solo score", { name: setup.names[0] }), score]];
}

/** Corrections outlast the game. @param {{data: any}} setup @param {Pick<State, "printed">} state */
export function dataForRematch({ data }, state) {
  const cards = { ...data.cards };
  for (const slug of Object.keys(state.printed).filter((each) => each in cards)) {
    cards[slug] = { ...cards[slug], shown: table.asPrinted({ data }, state, slug) };
  }
  return { ...data, cards };
}

/** @param {any} data @param {Tap[]} taps */
export function withCorrections(data, taps) {
  const corrections = taps.filter(({ type }) => type === "set_printed").map(table.readPrinted);
  const printed = Object.fromEntries(corrections.map(({ slug, values }) => [slug, values]));
  return dataForRematch({ data }, { printed });
}
