// Keeps a page's list of games in progress up to date, and with it the title and the badge.

import { morph } from "./morph.js";
import { fetchInProgress, markTitle, setBadge } from "./turns.js";

const LOOK_EVERY_MS = 30_000;

const section = /** @type {HTMLElement} */ (document.getElementById("in-progress"));

function showTurns() {
  const turns = Number(section.dataset.turns);
  markTitle(turns ? `(${turns})` : "");
  setBadge(turns);
}

async function look() {
  const fresh = await fetchInProgress(section.dataset.address ?? "");
  if (!fresh) return;
  morph(section, fresh.innerHTML);
  section.hidden = fresh.hidden;
  section.dataset.turns = fresh.dataset.turns;
  showTurns();
}

showTurns();
setInterval(() => section.hidden || look(), LOOK_EVERY_MS);
document.addEventListener("visibilitychange", () => document.hidden || look());
window.addEventListener("pageshow", (event) => event.persisted && look());
