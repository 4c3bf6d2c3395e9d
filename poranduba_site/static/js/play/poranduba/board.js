// Sends each tap and key on the Poranduba table to the picker or the reader.
import { announce } from "../../feedback.js";
import { closeOnBack, noteOpened } from "../back.js";
import { guardAgainstDoubleTaps } from "../double-taps.js";
import * as picking from "./picking.js";
import * as preview from "./preview.js";
import * as reader from "./reader.js";
import { neighbour } from "./pieces.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

// The reader and a picker both put a confirming button near the finger that opened them.
const noteOpening = guardAgainstDoubleTaps(document);

function scrollToWhatIsRead() {
  const piece = reader.isOpen() ? reader.current() : null;
  picking.scrollToTheAction(piece?.closest("#cloth") && piece);
}

function read(piece) {
  reader.read(piece);
  scrollToWhatIsRead();
  noteOpening();
}

function tapCard(piece) {
  if (picking.toggle(piece)) reader.close();
  else read(piece);
}

const clicks = {
  "[data-piece]": tapCard,
  "[data-goal]": (goal) => tapCard(goal.querySelector("[data-piece]")),
  "[data-opens]": (button) => {
    picking.open(button.dataset.opens);
    noteOpened();
    noteOpening();
  },
  "[data-cancel]": () => picking.cancel(),
  "[data-read-last]": () => read(picking.lastTapped()),
  "[data-turn]": (button) => reader.turn(Number(button.dataset.turn)),
};

document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-festa]")) return;
  for (const [selector, act] of Object.entries(clicks)) {
    const element = event.target.closest(selector);
    if (element) return act(element);
  }
});

document.addEventListener("keydown", (event) => {
  const step = ARROWS[event.key];
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (step && reader.isOpen()) reader.turn(step);
  else if (step && event.target.matches("[data-piece]")) neighbour(event.target, step)?.focus();
  else if (event.key === "Escape" && !document.querySelector("dialog.sheet[open]")) {
    if (reader.isOpen()) reader.close();
    else picking.cancel();
  }
});

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const piece = target.closest?.("[data-piece]");
    if (piece) preview.show(piece);
  });
}

let announcedMoment = null;

function announceQuestion(table) {
  if (table.dataset.moment === announcedMoment || !table.querySelector(".dock--live")) return;
  announcedMoment = table.dataset.moment;
  const lines = table.querySelectorAll("[data-lesson], [data-question]");
  announce([...lines].map((line) => line.textContent).join(" "));
}

let viewer = null;

// A phone that changes hands must keep no card of the last player on show.
function forgetOtherViewer(table) {
  if (table.dataset.viewer === viewer) return;
  viewer = table.dataset.viewer;
  preview.clear();
  reader.clear();
}

function refresh() {
  const table = document.querySelector("[data-festa]");
  if (!table) return;
  forgetOtherViewer(table);
  reader.refresh();
  preview.refresh();
  picking.refresh(table.dataset.moment);
  announceQuestion(table);
}

let width = innerWidth;

// A phone turned upright, or a window resized. An address bar that slides away changes only the
// height, and must not pull back the page that is being scrolled.
function refit() {
  const isTurned = width !== innerWidth;
  width = innerWidth;
  const cloth = document.getElementById("cloth");
  const fillsTheScreen = cloth && getComputedStyle(cloth).overflowY === "auto";
  if (!fillsTheScreen) return;
  if (isTurned) scrollTo(0, 0);
  if (isTurned || !reader.isOpen()) scrollToWhatIsRead();
}

closeOnBack(picking.leave);
document.addEventListener("play:render", refresh);
window.addEventListener("resize", refit);
refresh();
