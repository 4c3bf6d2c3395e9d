// Runs `offline/status.html`: whether the site is kept on this phone, and what is still unsent.

import { element, find, findAll, setChildren, setText } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { offerInstall } from "./install.js";
import { canKeep, keepForOffline, keptStock, savesData } from "./keeping.js";
import * as outbox from "./outbox.js";
import * as store from "./store.js";

const RETRY_MS = 15_000;
const ASKED = "asked-to-persist";
const root = find(document, "[data-phone-status]");

/** @param {"unavailable" | "optional" | "keeping" | "failed" | "ready"} state */
function showState(state) {
  for (const part of findAll(root, "[data-when]")) part.hidden = part.dataset.when !== state;
}

/** Without this a browser that runs short of room may delete what is unsent. */
async function askToPersist() {
  // Firefox asks its user, and once is enough.
  const isAsking = !store.get(ASKED) || matchMedia("(display-mode: standalone)").matches;
  store.put(ASKED, true);
  const isSafe = await (isAsking
    ? navigator.storage?.persist?.()
    : navigator.storage?.persisted?.());
  find(root, "[data-may-be-cleared]").hidden = Boolean(isSafe);
}

function showReady() {
  showState("ready");
  askToPersist().catch(() => {});
}

const keep = () => keepForOffline().catch(() => showState("unavailable"));

async function followKeeping() {
  if (!canKeep) return showState("unavailable");
  navigator.serviceWorker.addEventListener("message", async ({ data: { state, share } }) => {
    if (await keptStock()) return showReady();
    showState(state === "failed" ? "failed" : "keeping");
    if (share) find(root, "progress").setAttribute("value", share);
    if (state === "failed") setTimeout(keep, RETRY_MS);
  });
  document.addEventListener("keeping:unavailable", () => showState("unavailable"));
  if (await keptStock()) showReady();
  else showState(savesData ? "optional" : "keeping");
}

/** @template {outbox.Entry} T @param {T[]} entries */
function byLane(entries) {
  /** @type {Map<string, T[]>} */
  const lanes = new Map();
  for (const entry of entries) {
    const lane = `${entry.kind}/${entry.subject}`;
    lanes.set(lane, [...(lanes.get(lane) ?? []), entry]);
  }
  return [...lanes.values()];
}

/** What a lane is about, as a link to it. @param {outbox.Entry[]} lane */
function subjectOf(lane) {
  const { kind, subject, says } = lane[lane.length - 1];
  if (kind === "card") return element("strong", {}, gettext("Your card values"));
  if (kind === "table")
    return element("a", { href: `/tables/${subject}/` }, gettext("A game’s score"));
  const isNamed = says && says !== gettext("Untitled deck");
  const name = isNamed ? gettext("Deck “{name}”", { name: says }) : gettext("A deck");
  return element("a", { href: `/decks/on-phone/?deck=${subject}` }, name);
}

/** @param {outbox.Entry[]} lane */
function waitingLine(lane) {
  const count = ngettext("{count} change", "{count} changes", lane.length);
  const reason = outbox.trouble(lane[0].kind, lane[0].subject)?.body?.message;
  return element("li", {}, subjectOf(lane), `: ${count}`, reason ? `. ${reason}` : "");
}

/** @param {(outbox.Entry & outbox.Refusal)[]} lane */
function refusedLine(lane) {
  const reasons = lane.map(({ kind, says, message }) =>
    kind === "deck" ? message : `${says}: ${message}`,
  );
  const lines = [...new Set(reasons)].map((reason) => element("p", { class: "small" }, reason));
  return element("li", {}, subjectOf(lane), ...lines);
}

// A deck's refused changes are its owner's work, so its own page asks what to do with them.
const dismissible = () => outbox.refused().filter(({ kind }) => kind !== "deck");

function drawOutbox() {
  const [waiting, refused] = [outbox.waiting(), outbox.refused()];
  find(root, "[data-unsent]").hidden = !waiting.length;
  const heading = ngettext(
    "{count} change is not sent yet",
    "{count} changes are not sent yet",
    waiting.length,
  );
  setText(find(root, "[data-unsent] strong span"), heading);
  setChildren(find(root, "[data-unsent] ul"), ...byLane(waiting).map(waitingLine));
  find(root, "[data-turned-down]").hidden = !refused.length;
  setChildren(find(root, "[data-turned-down] ul"), ...byLane(refused).map(refusedLine));
  find(root, "[data-dismiss]").hidden = !dismissible().length;
}

find(root, "[data-dismiss]").addEventListener("click", () => outbox.dismiss(dismissible()));
find(root, "[data-keep-now]").addEventListener("click", () => {
  showState("keeping");
  keep();
});
outbox.watch(drawOutbox);
drawOutbox();
followKeeping();
offerInstall(root);
