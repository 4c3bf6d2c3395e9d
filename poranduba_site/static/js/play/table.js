// A played table: sends this device's moves, one at a time, and plays what the server answers.

import { toast, words } from "../feedback.js";
import { gettext } from "../i18n.js";
import { randomId } from "../requests.js";
import { attachSoundSwitch } from "../sounds.js";
import { followTable, request } from "../tables/live.js";
import { morph } from "../tables/morph.js";
import { readTap } from "../tables/tap-forms.js";
import { keepScreenAwake } from "../tables/wake-lock.js";
import { fetchInProgress, markTitle, setBadge } from "../tables/turns.js";
import "./back.js";
import { guardAgainstDoubleTaps } from "./double-taps.js";
import { Kit } from "./kit.js";
import { attachPaceChoice } from "./pace.js";
import { Projector, tell } from "./projector.js";
import { playSound } from "./sounds.js";

// Without a socket, this is how soon we look for a bot's move.
const BOT_POLL_MS = 400;

const root = document.querySelector("[data-play]");
const trouble = root.querySelector("[data-trouble]");
const noteMove = guardAgainstDoubleTaps(root);

/** The newest that the server has said, and the frame on the page, which may lag behind it. */
let standing = JSON.parse(document.getElementById("play-standing").textContent);
let shown = standing;
/** A tap is sent again, under the same id, until the server answers it. */
let unanswered = null;
/** Asks for the present version afresh: with a hint, or with the next player's hand. */
let wish = null;
let showing = 0;
const kit = new Kit(root.dataset.kitUrl);

const projector = new Projector(root, (frame) => {
  const hasJustEnded = frame.finished && !shown.finished;
  shown = frame;
  if (hasJustEnded) playSound("end");
  paint();
  if (hasJustEnded || root.querySelector("#play-advice")) scrollTo({ top: 0 });
});

const isCurrent = () => shown.version === standing.version && shown.seat === standing.seat;

function paint() {
  root.dataset.version = shown.version;
  root.toggleAttribute("data-can-act", shown.canAct && standing.canAct && !unanswered);
  root.toggleAttribute("data-finished", shown.finished);
  root.toggleAttribute("data-ready", isCurrent() && !showing && !unanswered && !wish);
  markTitle(standing.canAct ? `● ${gettext("Your turn")} ·` : "");
  document.documentElement.classList.toggle("busy", Boolean(unanswered || wish));
}

async function refreshBadge() {
  const games = navigator.setAppBadge && (await fetchInProgress(root.dataset.inProgressUrl));
  if (games) setBadge(Number(games.dataset.turns));
}

async function receive({ frames, side, refused = {}, ...news }) {
  for (const reason of Object.values(refused)) toast(reason);
  // The caption may name a card that only the last player was to know.
  if (standing.seat !== null && news.seat !== standing.seat) projector.caption.textContent = "";
  const hasTurnCome = news.canAct && !standing.canAct;
  standing = news;
  if (hasTurnCome && document.hidden) refreshBadge();
  showing += 1;
  morph(root.querySelector("[data-side-region]"), kit.html("side", side));
  await projector.show(frames.map((frame) => ({ ...frame, html: kit.html("live", frame.html ?? frame.values) })));
  showing -= 1;
  // Not when the table has only paused for the others to respond to our own play.
  if (hasTurnCome && frames.some((frame) => frame.events.some(({ seat }) => seat !== news.seat))) playSound("turn");
  paint();
}

async function sync() {
  kit.load();
  const [tap, wished] = [unanswered, wish];
  const query = new URLSearchParams({ from: standing.version, seat: standing.seat ?? "", differing: root.dataset.differing, ...wished });
  if (!tap && !wished) query.set("since", standing.version);
  const url = `${tap ? root.dataset.tapsUrl : root.dataset.liveUrl}?${query}`;
  const answer = await request(url, tap && { taps: [tap] }, kit.headers);
  const wasRefused = answer.status >= 400 && answer.status < 500;
  if (answer.status === 200 || wasRefused) {
    if (tap) unanswered = null;
    if (wished === wish) wish = null;
  }
  if (answer.status === 200) receive(answer.body);
  else if (wasRefused && (tap || wished)) toast(answer.body?.message ?? words.failed);
  paint();
  return answer;
}

let botPoll = null;

function showConnection(status) {
  const { offline, failing, gone } = trouble.dataset;
  const text = { offline, trouble: failing, gone }[status] ?? "";
  if (trouble.textContent !== text) trouble.textContent = text;
  trouble.hidden = !text;
  clearTimeout(botPoll);
  if (status === "polling" && standing.botToAct) botPoll = setTimeout(syncNow, BOT_POLL_MS);
}

const syncNow = followTable({
  tableId: root.dataset.play,
  version: () => standing.version,
  sync,
  onStatus: showConnection,
});

function send(tap) {
  const isStale = tap.type === "action" && !(shown.canAct && standing.canAct);
  if (unanswered || isStale) return;
  unanswered = { ...tap, event_id: randomId() };
  noteMove();
  projector.hurry();
  paint();
  syncNow();
}

function ask(parameters) {
  wish = parameters;
  projector.hurry();
  paint();
  syncNow();
}

root.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-tap-form]")) return;
  event.preventDefault();
  if (!event.submitter?.hasAttribute("data-stay")) root.querySelector("#play-menu").close();
  send(readTap(event.target, event.submitter));
});

root.addEventListener("click", (event) => {
  const link = event.target.closest("[data-hint], [data-reveal]");
  if (!link) return;
  event.preventDefault();
  if (link.dataset.reveal) {
    noteMove();
    ask({ seat: link.dataset.reveal });
  } else if (shown.canAct) ask({ hint: shown.version });
});

document.addEventListener("play:move", ({ detail }) => send({ type: "action", version: shown.version, ...detail }));

document.addEventListener("visibilitychange", () => document.hidden && refreshBadge());
// A section at the foot of the menu would otherwise open below the screen. The event does not bubble.
root.addEventListener("toggle", ({ target }) => target.matches(".play-menu [open]") && target.scrollIntoView({ block: "nearest" }), true);

// A reload must not show a hand to whoever holds the phone by then.
history.replaceState(history.state, "", location.pathname);
attachSoundSwitch(document.getElementById("play-sound"));
attachPaceChoice();
kit.load();
keepScreenAwake();
paint();
tell("play:render", { version: shown.version, canAct: shown.canAct, events: [] });
