// What a tap means in Pindua, as in `companion/trackers/pindua/tracker.py`.

import { gettext, ngettext } from "../../i18n.js";
import { Refusal, range } from "../sheet.js";

/**
 * @typedef {import("../sheet.js").Setup} Setup
 * @typedef {import("../sheet.js").Tap} Tap
 * @typedef {{scores: number[], round: number, cards: Record<string, number>[], over: boolean}} State
 */

/** @param {Setup} setup */
function noCards({ names, data }) {
  return names.map(() => Object.fromEntries(Object.keys(data.points_by_suns).map((it) => [it, 0])));
}

/** This round's cards: all of them, or those with these `suns`. @param {State} state @param {string} [suns] */
export function cardsScored(state, suns) {
  const counts = state.cards.flatMap((own) => (suns ? own[suns] : Object.values(own)));
  return counts.reduce((sum, count) => sum + count, 0);
}

/** @param {Setup} setup @returns {State} */
export function start(setup) {
  return { scores: setup.names.map(() => 0), round: 1, cards: noCards(setup), over: false };
}

/** @param {Setup} _setup @param {Tap} sent */
export function readTap(_setup, { type, player, suns }) {
  return type === "score" ? { type, player, suns } : { type };
}

/** @param {Setup} _setup @param {State} state @param {Tap} tap @param {Tap} sent */
export function checkCurrent(_setup, { round }, tap, sent) {
  if (tap.type === "end_round" && (sent.round ?? round) !== round) {
    throw new Refusal("round_gone", gettext("It is round %(round)s now.", { round }));
  }
}

/** @param {Setup} setup @param {State} state @param {Tap} tap */
export function apply(setup, state, tap) {
  if (tap.type === "score") {
    state.scores[tap.player] += setup.data.points_by_suns[tap.suns];
    state.cards[tap.player][tap.suns] += 1;
  } else if (!cardsScored(state)) {
    throw new Refusal("empty_round", gettext("Nobody has scored in this round yet."));
  } else if (Math.max(...state.scores) >= (setup.options.match_to ?? 0)) {
    state.over = true;
  } else {
    state.round += 1;
    state.cards = noCards(setup);
  }
}

/** @param {Setup} _setup @param {State} state */
export function leaders(_setup, { scores }) {
  return range(scores.length).filter((player) => scores[player] === Math.max(...scores));
}

/** @param {Setup} setup @param {State} state */
export function winners(setup, state) {
  return state.over ? leaders(setup, state) : null;
}

/** @param {Setup} _setup @param {State} before @param {Tap} tap */
export function facts(_setup, before, tap) {
  return tap.type === "end_round" ? { round: before.round } : {};
}

/** @param {Setup} setup @param {Tap} tap @param {{round: number}} known */
export function describe({ names, data }, tap, known) {
  if (tap.type === "end_round") return gettext("Round %(round)s ended", known);
  return ngettext(
    "%(name)s scored %(count)s point, with %(suns)s suns",
    "%(name)s scored %(count)s points, with %(suns)s suns",
    data.points_by_suns[tap.suns],
    { name: names[tap.player], suns: tap.suns },
  );
}

/** @param {Setup} setup @param {State} state */
export function results({ names }, { scores }) {
  return names.map((name, player) => [name, scores[player]]);
}
