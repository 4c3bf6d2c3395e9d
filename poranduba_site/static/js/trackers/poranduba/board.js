// The values of Poranduba's board, as in `companion/screens/poranduba/tracker_board.py`.

import { gettext, ngettext } from "../../i18n.js";
import { range } from "../sheet.js";
import { presentField } from "./fields.js";
import { activePlayer, modeOf, sideName, soloScore } from "./rules.js";

/** @param {any} data @param {FormData} form */
export function readOptions(data, form) {
  const mode = String(form.get("mode") ?? "standard");
  const { shared_boxes: shared, side_of: seats } = data.modes[mode];
  const boxes = (form.has("shared_box") && shared) || range(seats.length);
  return { mode, first_seat: 0, deck_of_seat: boxes };
}

/** @param {number | null} score @param {number} turn */
function soloEnding(score, turn) {
  if (score === null) return gettext("The game stopped before the end.");
  if (score === 0) return gettext("Turn seven is over, and the Challenges won this time.");
  return ngettext(
    "Three Challenges by turn %(turn)s: %(score)s point!",
    "Three Challenges by turn %(turn)s: %(score)s points!",
    score,
    { turn, score },
  );
}

/** @param {import("../sheet.js").Position} position */
export function present(position) {
  const { setup, state, finished, query } = position;
  const { names, options } = setup;
  const [mode, active, boxes] = [modeOf(setup), activePlayer(setup, state), options.deck_of_seat];
  /** @type {number[]} */
  const wins = state.turn_wins ?? [];
  const hasty = range(mode.sides.length).filter((it) => wins.indexOf(it) < wins.lastIndexOf(it));
  const seats = names.map((name, index) => ({
    index,
    number: index + 1,
    name,
    side: mode.side_of[index],
    won: state.won[mode.side_of[index]],
    active: index === active,
    is_hasty: hasty.includes(mode.side_of[index]),
    shares_challenge: boxes.indexOf(boxes[index]) < index,
    holders: names.filter((_, seat) => boxes[seat] === boxes[index]).join(" + "),
    ...presentField(position, index),
  }));
  const inUse = seats.some((seat) => seat.cards.length || seat.prospects.length);
  const lastTurn = mode.solo_scores.length;
  return {
    mode: options.mode,
    is: { [options.mode]: true },
    turn: Math.min(state.turn, lastTurn || state.turn),
    needed: mode.needed,
    pennants: range(mode.needed),
    seats,
    sides: mode.sides.map((members, side) => ({
      side,
      won: state.won[side],
      title: sideName(setup, side),
      seats: members.map((seat) => seats[seat]),
    })),
    halves: seats.length === 2 ? seats : [],
    solo_clock: mode.solo_scores.map((points, index) => ({
      number: index + 1,
      worth: ngettext("%(points)s pt", "%(points)s pts", points, { points }),
      now: index + 1 === state.turn,
      past: index + 1 < state.turn,
    })),
    hasty: hasty.map((side) => sideName(setup, side)),
    fields_open: inUse || "find" in query,
    wants_advice: (inUse || state.paused.includes(true)) && !finished,
    cautions_piece: `cautions:active:${active}`,
    ...(lastTurn && finished && { ending_text: soloEnding(soloScore(setup, state), state.turn) }),
  };
}
