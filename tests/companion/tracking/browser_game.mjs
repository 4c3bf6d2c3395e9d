// Plays histories through the browser's modules, for test_browser_rules.py.

import { paint } from "static/js/tables/painting.js";
import { present } from "static/js/trackers/frame.js";
import { Game } from "static/js/trackers/game.js";
import { blankSheet, Refusal } from "static/js/trackers/sheet.js";

const rulesOf = (game) => import(`static/js/trackers/${game}/index.js`);

function step(game, sent) {
  try {
    return game.describe(game.take(sent, sent.event_id, 0));
  } catch (error) {
    if (error instanceof Refusal) return `${error.code}: ${error.message}`;
    throw error;
  }
}

export async function play(name, allData, { names, options, box, taps, query, decks }) {
  const rules = await rulesOf(name);
  const setup = { names, options, data: allData[box] };
  const game = new Game(rules, {
    ...setup,
    base: blankSheet(rules, setup),
    taps: [],
    redo: [],
    log: [],
  });
  const said = taps.map((sent) => step(game, sent));
  const { sheet } = game;
  const view = rules.present({
    setup,
    state: sheet.game,
    finished: Boolean(sheet.winners),
    query,
    decks,
  });
  return { said, sheet, view, results: rules.results(setup, sheet.game) };
}

/** The page of a phone that has this snapshot, then these events, then its own unsent taps. */
export async function page(kit, { id, snapshot, events, taps, query, advice }) {
  const game = new Game(await rulesOf(snapshot.game), snapshot);
  for (const event of events) game.commit(event);
  for (const sent of taps) step(game, sent);
  const view = present(game, { id, rematch: null, snapshot }, query);
  return paint(kit.template, view, { ...kit.pieces, ...advice });
}

export async function options(name, data, fields) {
  const form = new FormData();
  for (const [field, values] of Object.entries(fields)) {
    for (const value of values) form.append(field, value);
  }
  return (await rulesOf(name)).readOptions(data, form);
}
