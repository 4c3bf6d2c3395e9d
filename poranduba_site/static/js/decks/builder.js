// The builder: every tap is judged and drawn at once, on the phone, and saved behind it.

import { embedded, find, findAll, setText } from "../dom.js";
import { announce, toast } from "../feedback.js";
import { gettext, pgettext } from "../i18n.js";
import { refreshKept } from "../offline/keeping.js";
import * as outbox from "../offline/outbox.js";
import { startCardFinder } from "./card-finder.js";
import { DeckView } from "./deck-view.js";
import { startNotesPreview } from "./notes-preview.js";
import { startPanes } from "./panes.js";
import { startRefusals } from "./refusals.js";
import { adoptRules, currentRules, knownRules } from "./rule-data.js";
// Loaded now: the signal may be gone by the first tap, and older browsers never retry an import.
import "./sender.js";
import * as decks from "./stored-decks.js";
import { Swap } from "./swap.js";
import { startWordForms } from "./word-saving.js";

const root = find(document, "[data-builder]");
const id = decks.deckInAddress();
const isKeptPage = root.dataset.builder === decks.ANY_DECK;

/** @param {decks.Deck} opened */
function run(opened) {
  let deck = opened;
  let isKept = true;
  let leavingFor = "";
  const view = new DeckView(root);
  const saving = find(root, "[data-saving]");
  const done = find(root, "[data-done]");
  const wordForms = startWordForms(root, () => deck, drawSaving);
  const drawRefusals = startRefusals(id);
  const showPane = startPanes(root, () => view.dropEmptyLines());
  const swap = new Swap(root, view, { tap, draw, showPane });

  function savingState() {
    if (outbox.refused("deck", id).length)
      return ["unsaved", gettext("Not saved. See the top of the page.")];
    const trouble = deck.isSent ? null : outbox.trouble("deck", id);
    if (trouble?.body?.message) {
      return ["delayed", gettext("Not saved yet. {reason}", { reason: trouble.body.message })];
    }
    if (trouble) {
      return isKept
        ? ["delayed", gettext("No connection. Kept on this phone, to be sent later.")]
        : [
            "unsaved",
            gettext("No connection, and this browser keeps nothing. Leave this page open."),
          ];
    }
    if (!deck.isSent || wordForms.isAhead()) return ["busy", pgettext("builder", "Saving…")];
    return ["saved", gettext("All saved")];
  }

  function drawSaving() {
    const [state, words] = savingState();
    if (state !== saving.dataset.saving && state !== "busy" && state !== "saved") announce(words);
    saving.dataset.saving = state;
    setText(saving, words);
    if (!leavingFor || state === "busy") return;
    if (state !== "unsaved")
      location.assign(leavingFor === "done" ? decks.addressOf(deck) : leavingFor);
    leavingFor = "";
  }

  function draw() {
    deck = decks.storedDeck(id) ?? deck;
    view.draw(deck.cards, knownRules() ?? embedded("deck-rules"), swap.leaving);
    swap.check();
    wordForms.draw(deck);
    drawRefusals();
    done.setAttribute("href", decks.addressOf(deck));
    root.classList.toggle("is-unsent", deck.version === 0);
    const title = gettext("Edit %(name)s", { name: decks.titleOf(deck) });
    setText(find(root, "h1"), title);
    document.title = `${title} · Poranduba`;
    for (const input of findAll(document, "[data-deck-version]")) {
      input.setAttribute("value", String(deck.version));
    }
    drawSaving();
  }

  /** @param {string} card @param {number} change */
  function tap(card, change) {
    const possible = Math.max(change, -view.copiesOf(card));
    if (!possible) return;
    isKept = decks.addTap(deck, card, possible).kept;
    draw();
    const summary = find(root, "[data-summary]").textContent;
    announce(`${view.nameOf(card)}: ${view.copiesOf(card)}. ${summary}. ${view.warningFor(card)}`);
  }

  root.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const button = target.closest("[data-taps] [data-change]");
    if (button) {
      event.preventDefault();
      const card = button.closest("[data-card]")?.getAttribute("data-card") ?? "";
      tap(card, Number(button.getAttribute("data-change")));
    }
    // The next page should show the deck with everything that was just done to it.
    const link = target.closest("a[href]:not([data-show], [data-needs-network])");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    wordForms.saveAll();
    const isStuck =
      outbox.trouble("deck", id) || document.documentElement.hasAttribute("data-offline");
    if (isStuck || !outbox.waiting("deck", id).length) return;
    event.preventDefault();
    leavingFor = link === done ? "done" : (link.getAttribute("href") ?? "");
  });

  startNotesPreview(root);
  /** @param {string} card @param {{copies: number | null, change: number | null}} entry */
  function enter(card, { copies, change }) {
    if (swap.leaving) return swap.finish(card);
    const step = copies === null ? (change ?? 0) : copies - view.copiesOf(card);
    const warning = step > 0 ? view.warningFor(card) : "";
    tap(card, step);
    view.dropEmptyLines();
    toast(`${view.copiesOf(card)}× ${view.nameOf(card)}${warning && ` · ${warning}`}`);
  }
  startCardFinder(root, view.offers, enter);
  find(root, "#deck").addEventListener("mouseleave", () => view.dropEmptyLines());

  decks.watchDecks(draw);
  draw();
  view.dropEmptyLines();

  // Another phone may have changed the deck meanwhile.
  const refresh = () => document.hidden || decks.refreshDeck(id);
  document.addEventListener("visibilitychange", refresh);
  document.addEventListener("connection:change", refresh);
  addEventListener("focus", refresh);
  addEventListener("pageshow", () => {
    draw();
    refresh();
  });
  addEventListener("pagehide", refreshKept);
}

async function openOnPhone() {
  const deck = decks.storedDeck(id) ?? (await decks.findDeck(id));
  if (!deck) return location.replace(`/decks/${decks.ANY_DECK}/?deck=${encodeURIComponent(id)}`);
  for (const link of findAll(root, `a[href*="${decks.ANY_DECK}"]`)) {
    link.setAttribute("href", link.getAttribute("href")?.replaceAll(decks.ANY_DECK, id) ?? "");
  }
  run(deck);
  root.hidden = false;
  decks.loadDecks();
  currentRules();
}

adoptRules(embedded("deck-rules"));
if (isKeptPage) openOnPhone();
else {
  decks.adoptDeck(embedded("deck-state"));
  run(decks.storedDeck(id) ?? embedded("deck-state"));
}
