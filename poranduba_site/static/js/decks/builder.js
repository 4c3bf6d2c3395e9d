// The builder: every tap shows at once and is saved behind it. The rules stay on the server.
import { announce, toast, words } from "../feedback.js";
import { startCardFinder } from "./card-finder.js";
import { DeckView } from "./deck-view.js";
import { startPanes } from "./panes.js";
import { TapQueue } from "./tap-queue.js";
import { watchWords } from "./word-saving.js";

const root = document.querySelector("[data-builder]");
const saving = root.querySelector("[data-saving]");
const view = new DeckView(root);
const wordState = watchWords(root, showSaving);
let leavingFor = null;

const queue = new TapQueue({
  deckId: root.dataset.builder,
  url: root.dataset.tapsUrl,
  listener: {
    saved(state, taps) {
      view.confirm(state);
      redraw();
      if (!taps.length || queue.waiting.length) return;
      const { card } = taps.at(-1);
      announce(`${view.nameOf(card)}: ${view.copiesOf(card)}. ${state.summary}. ${view.warningFor(card)}`);
      document.body.dispatchEvent(new CustomEvent("deck:saved", { detail: state }));
    },
    delayed: showSaving,
    refused(message) {
      toast(message ?? words.failed);
      redraw();
    },
  },
});

function savingState() {
  if (!queue.waiting.length) return wordState();
  return queue.isDelayed ? "delayed" : "busy";
}

function showSaving() {
  const state = savingState();
  if (state === "delayed" && saving.dataset.saving !== state) announce(saving.dataset.delayed);
  saving.dataset.saving = state;
  saving.textContent = saving.dataset[state];
  if (leavingFor && state !== "busy") {
    if (state !== "unsaved") location.assign(leavingFor);
    leavingFor = null;
  }
}

function redraw() {
  view.draw(queue.waiting);
  showSaving();
}

function tap(card, change) {
  const possible = Math.max(change, -view.copiesOf(card));
  if (!possible) return;
  queue.add(card, possible);
  redraw();
}

root.addEventListener("click", (event) => {
  const button = event.target.closest("[data-taps] [data-change]");
  if (button) {
    event.preventDefault();
    tap(button.closest("[data-card]").dataset.card, Number(button.dataset.change));
  }
  // The next page should show the deck with everything that was just done to it.
  const link = event.target.closest("a[href]:not([data-show])");
  if (link && savingState() === "busy" && !(event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    leavingFor = link.href;
  }
});

startPanes(root, () => view.dropEmptyLines());
startCardFinder(root, view.offers, (card, { copies, change }) => {
  const step = copies === null ? change : copies - view.copiesOf(card);
  const warning = step > 0 ? view.warningFor(card) : "";
  tap(card, step);
  view.dropEmptyLines();
  toast(`${view.copiesOf(card)}× ${view.nameOf(card)}${warning && ` · ${warning}`}`);
});
root.querySelector("#deck").addEventListener("mouseleave", () => view.dropEmptyLines());

redraw();

// Another tab or phone may have changed the deck meanwhile.
document.addEventListener("visibilitychange", () => document.hidden || queue.send());
addEventListener("focus", () => queue.send());
addEventListener("pageshow", () => queue.send());
root.addEventListener("deck:reworded", () => queue.send());
