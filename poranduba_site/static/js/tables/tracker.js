// A tracker's page: taps go to the outbox and show at once; the server's snapshots confirm them.

import { announce } from "../feedback.js";
import { runClocks } from "./clocks.js";
import { forecast, listedChange } from "./forecast.js";
import { lastSeen, remember } from "./last-seen.js";
import { followTable, request } from "./live.js";
import { morph } from "./morph.js";
import { Outbox } from "./outbox.js";
import { paintList, paintNumbers, paintStatus, paintStep, setText } from "./paint.js";
import { labelOf, readTap } from "./tap-forms.js";
import { keepScreenAwake } from "./wake-lock.js";

// A thumb already on its way to Undo means the tap it saw, not one that arrived this instant.
const NOTICING_MS = 500;

const root = document.querySelector("[data-table]");
const part = (name) => root.querySelector(`[data-${name}]`);
const { table: tableId, tapsUrl, liveUrl } = root.dataset;
const outbox = new Outbox(tableId, tapsUrl);
const formsToReset = new Set();

let snapshot = { ...JSON.parse(document.getElementById("table-snapshot").textContent), skew: 0 };
let waiting = [];
let status = "polling";
let trouble = "";
let mustRefresh = true;
let storageWorks = true;
let justReplaced = null;

function paint() {
  waiting = outbox.waiting().filter(({ id }) => !snapshot.landed.includes(id));
  const { adds, undo, redo } = forecast(snapshot, waiting);
  paintNumbers(root, snapshot.state, adds);
  paintStep(part("undo"), "undo", undo);
  paintStep(part("redo"), "redo", redo);
  paintStatus(part("connection"), status, waiting.length);
  const isStuck = status !== "live" && status !== "polling";
  paintList(part("waiting-taps"), isStuck ? waiting.map(({ says }) => says) : []);
  paintList(part("refused-taps"), outbox.refused().map(({ says, message }) => `${says}: ${message}`));
  setText(part("latest"), waiting[waiting.length - 1]?.says ?? snapshot.latest);
  const draw = waiting.filter(({ tap }) => snapshot.draws[tap.type]).pop();
  if (draw) setText(part("last-draw"), draw.says);
  setText(part("trouble-text"), trouble);
  part("trouble-text").hidden = !trouble;
  part("unsaved").hidden = storageWorks || !isStuck || !waiting.length;
  tickClocks();
}

function show(fresh) {
  const previous = snapshot;
  const undoBefore = forecast(previous, waiting).undo;
  snapshot = fresh;
  morph(part("live-region"), fresh.html);
  if (!outbox.waiting().length) {
    formsToReset.forEach((form) => form.reset());
    formsToReset.clear();
  }
  paint();
  if (forecast(fresh, waiting).undo?.id !== undoBefore?.id && !recentlyReplaced()) {
    justReplaced = { entry: undoBefore, at: performance.now() };
  }
  if (fresh.state.finished && !previous.state.finished) {
    part("ending").focus();
  }
  const detail = { state: fresh.state, previous: previous.state };
  document.dispatchEvent(new CustomEvent("table:render", { detail }));
}

function recentlyReplaced() {
  return justReplaced !== null && performance.now() - justReplaced.at < NOTICING_MS;
}

async function sync() {
  const query = new URLSearchParams(location.search);
  let result;
  do {
    if (outbox.waiting().length && !mustRefresh) {
      result = await outbox.send(`?${query}`);
    } else {
      if (!mustRefresh) query.set("since", snapshot.version);
      result = await request(`${liveUrl}?${query}`);
      query.delete("since");
    }
    // A refresh renews the CSRF cookie, which is the usual cure for a 403.
    mustRefresh = result.status === 403 || (mustRefresh && result.status !== 200);
    trouble = result.status >= 400 ? (result.body?.message ?? "") : "";
    if (result.status === 200) {
      const fresh = { ...result.body, skew: result.body.now - Date.now() / 1000 };
      remember(tableId, fresh);
      show(fresh);
    }
  } while (outbox.waiting().length && [200, 204].includes(result.status));
  return result;
}

function send(tap, label) {
  let says = listedChange(snapshot, tap)?.text ?? label;
  const outcomes = snapshot.draws[tap.type];
  if (outcomes) {
    tap.outcome = crypto.getRandomValues(new Uint32Array(1))[0] % outcomes.length;
    says = outcomes[tap.outcome];
  }
  justReplaced = null;
  storageWorks = outbox.add(tap, says);
  paint();
  document.dispatchEvent(new CustomEvent("table:tap", { detail: tap }));
  syncNow();
}

function sendUndo(button) {
  const entry = recentlyReplaced() ? justReplaced.entry : forecast(snapshot, waiting).undo;
  if (entry) send({ type: "undo", target: entry.id }, `${button.dataset.verb}: ${entry.text}`);
}

root.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !form.matches("[data-tap-form]")) return;
  event.preventDefault();
  if (event.submitter?.matches("[data-undo]")) return sendUndo(event.submitter);
  formsToReset.add(form);
  send(readTap(form, event.submitter), labelOf(event.submitter ?? form.querySelector("button")));
});

part("dismiss-refusals").addEventListener("click", () => {
  outbox.dismissRefusals();
  paint();
});

document.addEventListener("table:send", ({ detail }) => send(detail.tap, detail.says ?? ""));

function adoptLastSeen() {
  const seen = lastSeen(tableId);
  if (seen?.version > snapshot.version) show(seen);
}

// Another tab of this browser tapped, or heard from the server.
addEventListener("storage", ({ key, newValue }) => {
  if (!key?.includes(tableId)) return;
  paint();
  if (!newValue) syncNow();
});

const tickClocks = runClocks(root, () => ({ snapshot, waiting }), announce);
const syncNow = followTable({
  tableId,
  version: () => snapshot.version,
  sync,
  onStatus(fresh) {
    status = fresh;
    paint();
  },
});

adoptLastSeen();
paint();
syncNow();
keepScreenAwake();
