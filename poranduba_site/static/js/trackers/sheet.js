// The score sheet, as in `companion/trackers/sheet.py`, and what a game's module must provide.

import { gettext } from "../i18n.js";

/**
 * @typedef {{names: string[], options: any, data: any}} Setup `data` is the board's `rules_data`.
 * @typedef {{type: string, [field: string]: any}} Tap
 * @typedef {{game: any, taps: number, winners: number[] | null}} Sheet
 * @typedef {{setup: Setup, state: any, finished: boolean, query: Record<string, string>, decks: string[][]}} Position
 *
 * @typedef {object} Rules The first ten mirror the methods of the game's Python `Tracker`.
 * @property {(setup: Setup) => any} start
 * @property {(setup: Setup, sent: Tap) => Tap} readTap
 * @property {(setup: Setup, state: any, tap: Tap) => void} apply Changes `state`, a copy.
 * @property {(setup: Setup, state: any) => number[] | null} winners
 * @property {(setup: Setup, state: any) => number[]} leaders
 * @property {(setup: Setup, tap: Tap, facts: any) => string} describe
 * @property {(setup: Setup, state: any) => [string, number][]} results
 * @property {(setup: Setup, before: any, tap: Tap) => object} [facts]
 * @property {(setup: Setup, state: any, tap: Tap, sent: Tap) => void} [checkCurrent]
 * @property {(setup: Setup, state: any, player: number) => Tap | null} [tapForFirstPlayer]
 * @property {(position: Position) => any} present Mirrors the board's `present`.
 * @property {(data: any, form: FormData) => object} readOptions Mirrors the board's options form.
 * @property {(setup: Setup, sent: Tap, below: (count: number) => number) => Tap} [withChance]
 *   Adds what the server would otherwise draw, such as the die's face.
 * @property {(data: any, taps: Tap[]) => any} [withCorrections]
 *   The `data` for a new game, given taps of earlier ones that the server may not have yet.
 * @property {(setup: Setup, state: any) => any} [dataForRematch]
 */

export const FINISH = "finish";

export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {Rules} rules @param {Setup} setup @returns {Sheet} */
export function blankSheet(rules, setup) {
  return { game: rules.start(setup), taps: 0, winners: null };
}

/** @param {Rules} rules @param {Setup} setup @param {Sheet} sheet @param {Tap} tap @returns {Sheet} */
export function afterTap(rules, setup, sheet, tap) {
  if (sheet.winners) {
    throw new Refusal("finished", gettext("The game had already ended. Reopen it to go on."));
  }
  const game = JSON.parse(JSON.stringify(sheet.game));
  if (tap.type !== FINISH) rules.apply(setup, game, tap);
  const winners = tap.type === FINISH ? rules.leaders(setup, game) : rules.winners(setup, game);
  return { game, taps: sheet.taps + 1, winners };
}

/** @param {Rules} rules @param {Setup} setup @param {{tap: Tap, facts: any}} entry */
export function describeTap(rules, setup, { tap, facts }) {
  if (tap.type === FINISH) return gettext("The game was finished on the current totals");
  return rules.describe(setup, tap, facts);
}
