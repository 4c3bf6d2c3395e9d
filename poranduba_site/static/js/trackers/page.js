// A tracker's page. A tap goes to the outbox, and the board is painted from the stored game with
// the waiting taps on top. So there is no difference between a good connection and none.

import { embedded, find, setText } from "../dom.js";
import { toast } from "../feedback.js";
import { gettext } from "../i18n.js";
import { markLinks } from "../offline/connection.js";
import { siteAnswers } from "../offline/http.js";
import * as outbox from "../offline/outbox.js";
import * as store from "../offline/store.js";
import { randomId } from "../requests.js";
import { morph } from "../tables/morph.js";
import { paint } from "../tables/painting.js";
import { readTap } from "../tables/tap-forms.js";
import { keepScreenAwake } from "../tables/wake-lock.js";
import { currentQuery, idInAddress, showAddress, watchViews } from "./address.js";
import { showAlerts } from "./alerts.js";
import { runClocks } from "./clocks.js";
import { present } from "./frame.js";
import { OUT_OF_REACH } from "./game.js";
import { OpenTable } from "./open-table.js";
import { guardSecondTaps } from "./second-taps.js";
// Loaded now: the signal may be gone by the first tap, and older browsers never retry an import.
import "./sender.js";
import { ServerPieces } from "./server-pieces.js";
import { Refusal } from "./sheet.js";
import * as games from "./stored-games.js";
import { DRAWS, outcomeCount } from "./tools.js";

/** @typedef {import("./sheet.js").Tap} Tap */

// A thumb already on its way to Undo means the tap it saw, not one that arrived this instant.
const NOTICING_MS = 500;
const RELOAD_AFTER_MS = 3000;

const root = find(document, "[data-table]");
const region = find(root, "[data-live-region]");
const given = embedded("table-snapshot");
const server = new ServerPieces(paintSoon);
const tickClocks = runClocks(root, () => table?.copy.skew ?? 0);

/** @type {OpenTable | undefined} */
let table;
/** @type {import("./game.js").Game | null} */
let game = null;
/** @type {any} */
let view = null;
/** @type {{tap: Tap, at: number} | null} */
let replacedUndo = null;
let painted = "";
let isPaintDue = false;
let storageWorks = true;

const undoOnScreen = () => region.querySelector("[data-undo]:enabled")?.getAttribute("value");
const isNoticing = () => replacedUndo && performance.now() - replacedUndo.at < NOTICING_MS;
/** @param {number} count */
const randomBelow = (count) => crypto.getRandomValues(new Uint32Array(1))[0] % count;

function paintSoon() {
  if (isPaintDue) return;
  isPaintDue = true;
  queueMicrotask(() => {
    isPaintDue = false;
    paintNow();
  });
}

/** @param {OpenTable} open */
function boardHtml(open) {
  const { copy, status } = open;
  const key = JSON.stringify([copy.id, game ? [game.sheet, game.setup.names] : copy.version]);
  const isSettled = !open.waiting.length && !copy.unsent;
  if (given.advice && isSettled && copy.version === given.news.version) {
    Object.assign(server, { pieces: game ? given.advice : {}, key });
  }
  given.advice = null;
  if (!game) {
    server.fetch(copy, key);
    return server.pieces.live ?? painted;
  }
  view = present(game, copy, currentQuery());
  if (view.wants_advice && isSettled) server.fetch(copy, key);
  const isStale = server.key !== key;
  const isMissing = isStale && (server.hasFailed || !["live", "polling"].includes(status));
  const extras = {
    advice_stale: isStale,
    advice_missing: isMissing,
    unsent: copy.unsent,
    can_share: true,
  };
  const kit = given.kits[copy.snapshot.game];
  const advice = view.wants_advice && !isMissing ? server.pieces : {};
  return paint(kit.template, { ...view, ...extras }, { ...kit.pieces, ...advice });
}

function paintNow() {
  if (!table) return;
  const movedTo = games.copyOf(table.copy.id)?.id;
  if (movedTo && movedTo !== table.copy.id) return show(movedTo, table.rules);
  game = table.read();
  const [previous, undoBefore, hadEnded] = [
    view,
    undoOnScreen(),
    region.querySelector("[data-ending]"),
  ];
  const html = boardHtml(table);
  if (html !== painted) morph(region, html);
  painted = html;
  if (undoBefore && undoOnScreen() !== undoBefore && !isNoticing()) {
    replacedUndo = { tap: JSON.parse(undoBefore), at: performance.now() };
  }
  if (previous && !hadEnded) showEnding();
  paintAround(table);
  document.dispatchEvent(new CustomEvent("table:render", { detail: { view, previous } }));
}

/** Scrolling could bring a button under the finger, so it is only for an ending out of sight. */
function showEnding() {
  const ending = /** @type {HTMLElement | null} */ (region.querySelector("[data-ending]"));
  ending?.focus({ preventScroll: true });
  const words = ending?.querySelector("h2 > span");
  const dock = document.getElementById("table-dock")?.getBoundingClientRect();
  const box = words?.getBoundingClientRect();
  if (box && dock && (box.top < 0 || box.bottom > dock.top))
    words?.scrollIntoView({ block: "center" });
}

/** @param {OpenTable} open */
function paintAround({ copy, status, waiting, trouble }) {
  showAlerts(root, {
    status,
    trouble,
    storageWorks,
    waiting: waiting.map(({ says }) => says),
    refused: outbox.refused(games.KIND, copy.id).map(({ says, message }) => `${says}: ${message}`),
    missed: copy.missed.flatMap((event) => game?.describe(event) ?? []),
  });
  const latest = document.getElementById("table-facts")?.dataset.latestText ?? "";
  setText(root.querySelector("[data-latest]"), latest);
  tickClocks();
  markLinks();
  showAddress(root, copy);
  if (!game) return;
  const { setup, sheet, rules, log } = game;
  setText(root.querySelector("h1"), setup.data.title);
  document.title = `${setup.data.title}: ${setup.names.join(", ")} · Poranduba`;
  const results = rules.results(setup, sheet.game);
  Object.assign(document.getElementById("table-share")?.dataset ?? {}, {
    title: `${setup.data.title}: ${view.ending_text}`,
    text: [view.ending_text, ...results.map((result) => result.join(": "))].join("\n"),
  });
  // It may have been deleted meanwhile.
  if (!games.copyOf(copy.id)) return;
  store.put(games.SUMMARIES + copy.id, {
    id: copy.id,
    title: setup.data.title,
    emblem: given.kits[copy.snapshot.game].emblem,
    results,
    ending: view.ending_text,
    at: log.at(-1)?.at ?? copy.snapshot.started_at,
  });
}

/** @param {string} id @param {import("./sheet.js").Rules | null} rules */
function show(id, rules) {
  const copy = games.copyOf(id);
  if (!copy) return;
  table?.close();
  table = new OpenTable(copy, rules, () => {
    server.allowRetry();
    paintSoon();
  });
  view = null;
  root.hidden = false;
  document.querySelector("[data-not-stored]")?.remove();
  paintNow();
  replacedUndo = null;
}

/** @param {Tap} tap @param {string} label */
function send(tap, label) {
  if (!table) return;
  let [sent, says] = [tap, label];
  // Read afresh, since two taps may come between paints.
  const current = table.read();
  if (current) {
    const { rules, setup } = current;
    sent = rules.withChance?.(setup, tap, randomBelow) ?? tap;
    if (DRAWS.includes(tap.type))
      sent = { ...tap, outcome: randomBelow(outcomeCount(setup, tap.type)) };
    try {
      says = current.describe(current.take(sent, "", 0));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== OUT_OF_REACH) return toast(error.message);
    }
  }
  storageWorks = outbox.add(games.KIND, table.copy.id, sent, says).kept;
  paintNow();
  replacedUndo = null;
  // The same side twice running must still look like a new toss.
  for (const result of tap.type === "coin" ? region.querySelectorAll("[data-coin-result]") : []) {
    result.animate({ opacity: [0, 0, 1] }, 350);
  }
  document.dispatchEvent(new CustomEvent("table:tap", { detail: sent }));
}

/** Stays on this page, so it needs no connection even on plain HTTP. @param {string} id */
function goTo(id) {
  history.pushState(null, "", games.addressOf(id, location.search));
  show(id, table?.rules ?? null);
  scrollTo(0, 0);
}

/** @param {import("./game.js").Game} ended @param {import("./stored-games.js").Copy} previous */
function rematch({ rules, setup, sheet }, previous) {
  if (previous.rematch && !games.copyOf(previous.rematch)) {
    return location.assign(games.addressOf(previous.rematch, location.search));
  }
  const id = previous.rematch ?? randomId();
  if (!previous.rematch) {
    const players = setup.names.map((name) => ({ name }));
    const { options } = setup;
    storageWorks = games.begin(rules, {
      id,
      previous,
      decks: previous.snapshot.decks,
      data: rules.dataForRematch?.(setup, sheet.game) ?? setup.data,
      table: { request_id: randomId(), game: previous.snapshot.game, players, options },
      says: gettext("A rematch was started"),
    }).kept;
  }
  goTo(id);
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} submitter */
function submit(form, submitter) {
  if (form.id === "rematch-form") {
    if (game && table) rematch(game, table.copy);
    else form.submit();
    return;
  }
  const seen = submitter?.matches("[data-undo]") && isNoticing() ? replacedUndo?.tap : null;
  const button = submitter ?? form.querySelector("button");
  const label = button?.dataset.says ?? button?.getAttribute("aria-label") ?? button?.textContent;
  const tap = seen ?? /** @type {Tap} */ (readTap(form, submitter));
  send(tap, (label ?? "").replace(/\s+/g, " ").trim());
  if (game) form.reset();
}

/** Until the rules arrive, the board stays as the server drew it, and taps wait in the outbox. */
function reloadOnceReachable() {
  setTimeout(async () => {
    if (await siteAnswers()) location.reload();
    else reloadOnceReachable();
  }, RELOAD_AFTER_MS);
  return null;
}

async function open() {
  const id = root.dataset.table || idInAddress();
  if (given.news) games.absorb(id, { ...given.news, isFromPage: true }, 0);
  const kit = given.kits[games.copyOf(id)?.snapshot.game];
  if (kit || given.news) show(id, kit ? await import(kit.module).catch(reloadOnceReachable) : null);
  else document.querySelector("[data-not-stored]")?.removeAttribute("hidden");
}

const opening = open();

root.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || !form.matches("[data-tap-form], #rematch-form")) return;
  event.preventDefault();
  if (table) submit(form, event.submitter);
  else opening.then(() => submit(form, event.submitter));
});

root.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const next = target.closest("[data-to-game]")?.getAttribute("data-to-game");
  if (next && game && games.copyOf(next)) {
    event.preventDefault();
    goTo(next);
  } else if (table && target.closest("[data-dismiss]")) {
    outbox.dismiss(outbox.refused(games.KIND, table.copy.id));
    games.update(table.copy.id, { missed: [] });
  }
});

document.addEventListener("table:send", (event) => {
  const { tap, says } = /** @type {CustomEvent} */ (event).detail;
  opening.then(() => send(tap, says ?? ""));
});

addEventListener("popstate", () => {
  if (table && idInAddress() !== table.copy.id) show(idInAddress(), table.rules);
  else paintSoon();
});

guardSecondTaps(root);
watchViews(root, () => Boolean(game), paintNow);
outbox.watch(paintSoon);
store.watch(games.COPIES, paintSoon);
keepScreenAwake();
