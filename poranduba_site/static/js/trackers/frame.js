// The values of the frame around every board, as in `companion/tracking/frame.py`.

import { gettext, ngettext } from "../i18n.js";
import { describeDraw } from "./tools.js";

/** @typedef {import("./game.js").Game} Game */

const clock = new Intl.DateTimeFormat("pt-BR", { hour: "2-digit", minute: "2-digit" });

/** @param {Game} game @param {number[]} winners */
function describeEnding({ setup: { names, data } }, winners) {
  if (!winners.length) return gettext("Nobody won this time");
  const named = winners.map((index) => names[index]);
  const allButLast = named.slice(0, -1).join(", ");
  const listed = { names: [allButLast, named.at(-1)].filter(Boolean).join(` ${gettext("and")} `) };
  const wonTogether = data.cooperative || (!data.rivals_may_tie && named.length < names.length);
  if (named.length > 1 && !wonTogether) return gettext("A tie: %(names)s share the win", listed);
  return ngettext("%(names)s wins!", "%(names)s win!", named.length, listed);
}

/** @param {Game} game @param {import("./game.js").LogEvent} event */
function logLine(game, event) {
  const entry = game.taps.find(({ id }) => id === event.id);
  const time = new Date(event.at * 1000);
  return {
    event: event.id,
    text: game.describe(event),
    standing: entry?.standing === true,
    undone: entry?.standing === false,
    time: time.toISOString(),
    clock: clock.format(time),
  };
}

/** @param {Game} game @param {import("./game.js").Entry | null} entry */
function offer(game, entry) {
  return entry && { target: entry.id, text: game.describeEntry(entry) };
}

/**
 * @param {Game} game
 * @param {{id: string, rematch: string | null, snapshot: any}} table
 * @param {Record<string, string>} query
 */
export function present(game, { id, rematch, snapshot }, query) {
  const { setup, sheet, draw } = game;
  const finished = sheet.winners !== null;
  const recent = game.log.slice(-setup.data.log_lines_shown).reverse();
  const lines = recent.map((event) => logLine(game, event));
  const values = {
    id,
    game: snapshot.game,
    may_act: snapshot.may_act,
    is_host: snapshot.is_host,
    can_tap: snapshot.may_act && !finished,
    finished,
    has_winners: Boolean(sheet.winners?.length),
    ending_text: sheet.winners ? describeEnding(game, sheet.winners) : "",
    rematch,
    players: setup.names.map((name, index) => ({ index, name })),
    undo: offer(game, game.nextUndo),
    redo: offer(game, game.nextRedo),
    log_lines: lines,
    has_log: lines.length > 0,
    latest: lines[0]?.text ?? "",
    last_draw: draw && describeDraw(setup, draw.type, draw.outcome),
    drew_coin: draw?.type === "coin",
    started_at: Math.floor(snapshot.started_at),
    finished_at: game.finishedAt && Math.floor(game.finishedAt),
    timer_ends_at: game.timer && Math.floor(game.timer.ends_at),
    large: "large" in query,
    ...game.rules.present({
      setup,
      state: sheet.game,
      finished,
      query,
      decks: snapshot.decks ?? [],
    }),
  };
  const canFace = Boolean(values.halves?.length) && snapshot.may_act;
  return { ...values, can_face: canFace, facing: canFace && "facing" in query };
}
