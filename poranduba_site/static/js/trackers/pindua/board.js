// The values of Pindua's board, as in `companion/screens/pindua/tracker_board.py` and `referee.py`.

import { gettext } from "../../i18n.js";
import { cardsScored } from "./rules.js";

/** @param {any} _data @param {FormData} form */
export function readOptions(_data, form) {
  return { match_to: Number(form.get("match_to")) || null };
}

/** @param {string} sun */
const sunName = (sun) => (sun === "R" ? gettext("red sun") : gettext("yellow sun"));

/** @param {string} move */
function moveName(move) {
  const [left, right] = move
    .split(":")
    .slice(1)
    .map((place) => Number(place) + 1);
  if (right) return gettext("Swap %(left)s and %(right)s", { left, right });
  return left ? gettext("Flip %(place)s", { place: left }) : gettext("Flip all");
}

/**
 * @param {{opening: string, moves: string[], outcomes: Record<string, string[]>}} rules
 * @param {string} position The table's suns and, after a dash, those before the last move.
 */
function presentReferee({ opening, moves, outcomes }, position) {
  const [asked, ...before] = position.split("-");
  const [table, previous] = Object.hasOwn(outcomes, asked) ? [asked, before.join("-")] : [opening];
  return {
    referee_open: Boolean(position),
    table_suns: [...table].map((sun, place) => ({
      number: place + 1,
      sun,
      label: sunName(sun),
      turned: outcomes[table][moves.indexOf(`flip:${place}`)],
    })),
    moves: outcomes[table].map((made, place) => {
      const unlessUndoing = made === previous ? "undoes_last_move" : "allowed";
      const verdict = made === table ? "no_change" : unlessUndoing;
      return {
        number: place + 1,
        name: moveName(moves[place]),
        leads_to: `${made}-${table}`,
        makes: [...made],
        label: [...made].map(sunName).join(", "),
        verdict,
        is: { [verdict]: true },
      };
    }),
  };
}

/** @param {import("../sheet.js").Position} position */
export function present({ setup: { names, options, data }, state, finished, query }) {
  /** @type {number[]} */
  const scores = state.scores;
  const players = names.map((name, index) => {
    const above = scores.filter((other) => other > scores[index]).length;
    const place = scores.some(Boolean) ? above + 1 : null;
    const cards = Object.entries(data.points_by_suns).map(([suns, points]) => ({
      suns: Number(suns),
      points,
      count: state.cards[index][suns],
    }));
    return { index, name, score: scores[index], place, leading: place === 1, cards };
  });
  const left = data.opening_pile[names.length] - cardsScored(state);
  return {
    round: state.round,
    cards_left: Math.max(left, 0),
    round_over: left < 0,
    warnings: Object.entries(data.cards_by_suns).flatMap(([suns, limit]) => {
      const found = cardsScored(state, suns);
      return found > limit ? { code: "too_many_cards", suns: Number(suns), found, limit } : [];
    }),
    standings: finished ? [...players].sort((a, b) => b.score - a.score) : players,
    halves: players.length === 2 ? players : [],
    match_to: options.match_to,
    ...presentReferee(data.referee, query.referee ?? ""),
  };
}
