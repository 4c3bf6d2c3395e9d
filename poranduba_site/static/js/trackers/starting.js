// Where the site is kept for offline use, a game starts on the phone, and the server hears later.

import { embedded } from "../dom.js";
import { gettext } from "../i18n.js";
import { keptStock } from "../offline/keeping.js";
import * as outbox from "../offline/outbox.js";
import { newRequest } from "../offline/request-ids.js";
import * as store from "../offline/store.js";
import { cardsOf } from "./chosen-decks.js";
import { addressOf, begin, COPIES, KIND } from "./stored-games.js";
import { cleanName } from "./tools.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form[data-start]"));
const kit = embedded("start-kit");
let isStarting = false;

function unsentTaps() {
  const entries = outbox.waiting(KIND);
  const undone = new Set(entries.map(({ data }) => data.type === "undo" && data.target));
  return entries.filter(({ id }) => !undone.has(id)).map(({ data }) => data);
}

/** Resolves to whether the game began here. */
async function startHere() {
  const secret = (await keptStock()) && (await newRequest());
  if (!secret) return false;
  /** @type {import("./sheet.js").Rules} */
  const rules = await import(kit.module);
  const fields = new FormData(form);
  const column = (/** @type {string} */ name) =>
    fields.getAll(name).map((it) => cleanName(`${it}`));
  const [decks, ids, codes] = ["deck", "deck_id", "deck_code"].map(column);
  const players = column("name").map((name, index) => ({
    name: name || gettext("Player %(number)s", { number: index + 1 }),
    deck: decks[index] ?? "",
    deck_id: ids[index] ?? "",
    deck_code: codes[index] ?? "",
  }));
  const options = rules.readOptions(kit.data, fields);
  const cards = await Promise.all(players.map(cardsOf));
  const { kept } = begin(rules, {
    decks: cards,
    id: secret.id,
    data: rules.withCorrections?.(kit.data, unsentTaps()) ?? kit.data,
    table: { request_id: secret.requestId, game: kit.game, players, options },
    says: gettext("New game of {title}", { title: kit.data.title }),
  });
  if (kept) location.assign(addressOf(secret.id));
  return kept;
}

form.addEventListener("submit", async (event) => {
  if (!navigator.serviceWorker?.controller) return;
  event.preventDefault();
  if (isStarting) return;
  isStarting = true;
  if (!(await startHere().catch(() => false))) form.submit();
});

addEventListener("pageshow", () => {
  isStarting = false;
});

// A kept copy of this page may not know of the last game.
if (document.documentElement.hasAttribute("data-offline-copy")) {
  const games = store.values(COPIES).filter(({ snapshot }) => snapshot?.may_act);
  const [last] = games.sort((a, b) => b.snapshot.started_at - a.snapshot.started_at);
  for (const [index, input] of form.querySelectorAll("input[name=name]").entries()) {
    const name = last?.snapshot.names[index];
    if (name && name !== input.getAttribute("placeholder")) input.setAttribute("value", name);
  }
}
