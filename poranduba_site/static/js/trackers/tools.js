// The coin, the draws and the timer, as in `companion/trackers/tools.py`.

import { gettext, ngettext } from "../i18n.js";

/** @typedef {import("./sheet.js").Setup} Setup */

export const DRAWS = ["coin", "odds_evens", "first_player"];

/** @param {Setup} setup @param {string} draw */
export function outcomeCount({ names, data }, draw) {
  if (draw === "coin") return 2;
  return draw === "first_player" ? names.length : data.hand_shapes ** 2;
}

/** @param {Setup} setup @param {string} draw @param {number} outcome */
export function describeDraw({ names, data }, draw, outcome) {
  if (draw === "coin") return outcome ? gettext("Coin: tails") : gettext("Coin: heads");
  if (draw === "first_player") return gettext("%(name)s goes first", { name: names[outcome] });
  const hands = { one: Math.floor(outcome / data.hand_shapes), other: outcome % data.hand_shapes };
  if ((hands.one + hands.other) % 2) return gettext("%(one)s + %(other)s: odds win", hands);
  return gettext("%(one)s + %(other)s: evens win", hands);
}

/** @param {number} seconds */
export function describeTimer(seconds) {
  if (!seconds) return gettext("Timer stopped");
  if (seconds % 60) {
    return ngettext("Timer set for %(count)s second", "Timer set for %(count)s seconds", seconds);
  }
  return ngettext(
    "Timer set for %(count)s minute",
    "Timer set for %(count)s minutes",
    seconds / 60,
  );
}

/** A name as the server would store it, less whatever it would refuse. @param {string} typed */
export function cleanName(typed) {
  const spaced = typed.replace(/\s+/g, " ");
  const name = spaced
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")
    .trim()
    .normalize("NFC");
  return /[^\p{Cf}\p{Zs}]/u.test(name) ? name : "";
}
