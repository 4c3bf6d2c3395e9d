// Shows a deck from what the phone holds: one of the visitor's own, or the deck of a scanned code.

import { element, embedded, find, findAll, setChildren, setText } from "../dom.js";
import { gettext } from "../i18n.js";
import { isOffline } from "../offline/connection.js";
import { toCheck } from "./checklist.js";
import { decode, encode } from "./deck-code.js";
import { isSize, judge } from "./limits.js";
import { drawQrCode } from "./qr-code.js";
import { startRefusals } from "./refusals.js";
import { adoptRules, knownRules } from "./rule-data.js";
import { startDeck } from "./starting.js";
import * as decks from "./stored-decks.js";
import { badge, drawChecklist } from "./verdict-view.js";

/** @typedef {import("./limits.js").Counts} Counts */

const root = find(document, "[data-reader]");
const part = (/** @type {string} */ name) => find(root, `[data-${name}]`);
/** @returns {import("./rule-data.js").RuleData} */
const rules = () => knownRules() ?? embedded("deck-rules");

/** @param {Counts} cards */
function drawCards(cards) {
  for (const section of findAll(root, "[data-section]")) {
    let total = 0;
    for (const row of findAll(section, "[data-card]")) {
      const copies = cards[row.dataset.card ?? ""] ?? 0;
      setText(find(row, "[data-copies]"), copies);
      row.hidden = !copies;
      total += copies;
    }
    setText(find(section, "[data-total]"), total);
    section.hidden = !total;
  }
  part("empty-deck").hidden = Object.keys(cards).length > 0;
}

/** @param {string} title @param {Counts} cards @param {string} iconCheck The address that checks its icons. */
function draw(title, cards, iconCheck) {
  const verdict = judge(rules().limits, cards);
  setText(part("title"), title);
  document.title = `${title} · Poranduba`;
  const piles = verdict.checks.filter(({ limit }) => isSize(limit));
  const sizes = piles.map(({ found, limit }) => `${found}/${limit.atMost}`).join(" · ");
  const check = element("a", { class: "cards-to-check small", href: iconCheck }, toCheck(verdict));
  setChildren(
    part("standing"),
    badge(rules(), verdict),
    element("span", { class: "badge badge--plain" }, sizes),
    ...(verdict.certain ? [] : [check]),
  );
  drawChecklist(part("checklist"), rules(), verdict, cards);
  drawCards(cards);
  const code = encode(rules().code, cards);
  if (find(root, "#deck-code").getAttribute("value") !== code) {
    find(root, "#deck-code").setAttribute("value", code);
    drawQrCode(part("qr"), `${location.origin}/decks/code/${code}/`);
  }
  part("deck").hidden = false;
}

/** @param {string} reason */
function drawMissing(reason) {
  setText(part("missing-reason"), reason);
  part("missing").hidden = false;
  document.addEventListener("connection:change", () => isOffline() || location.reload());
}

/** @param {string} typed */
function openCode(typed) {
  const cards = decode(rules().code, typed);
  if (!cards) {
    return drawMissing(
      gettext("This deck code is mistyped or cut short. Copy it again, from “PD1” to its end."),
    );
  }
  const code = encode(rules().code, cards);
  draw(gettext("A deck from a code"), cards, `${root.dataset.iconsUrl}?code=${code}`);
  part("edit").hidden = true;
  part("keep").hidden = false;
  const known = Object.entries(cards).filter(([slug]) => Object.hasOwn(rules().names, slug));
  part("leaves-out").hidden = known.length === Object.keys(cards).length;
  part("keep").addEventListener("click", () =>
    startDeck({ name: "", notes: "", cards: Object.fromEntries(known) }),
  );
}

/** @param {string} id */
async function openDeck(id) {
  if (!(decks.storedDeck(id) ?? (await decks.findDeck(id)))) {
    const offline = gettext(
      "This phone keeps only your own decks. Open this one when there is a connection.",
    );
    return drawMissing(isOffline() ? offline : gettext("There is no such deck on this phone."));
  }
  const drawRefusals = startRefusals(id);
  const redraw = () => {
    const deck = decks.storedDeck(id);
    if (!deck) return;
    draw(decks.titleOf(deck), deck.cards, `${root.dataset.iconsUrl}?deck=${id}`);
    drawRefusals();
    setText(part("notes"), deck.notes);
    part("notes").hidden = !deck.notes;
    part("unsent").hidden = deck.isSent;
    part("edit").setAttribute("href", decks.addressOf(deck, "build/"));
    part("full-page").setAttribute("href", `/decks/${id}/`);
    part("full-page").hidden = !deck.isSent;
  };
  decks.watchDecks(redraw);
  addEventListener("pageshow", redraw);
  redraw();
  decks.loadDecks();
}

adoptRules(embedded("deck-rules"));
const [, code] = location.pathname.match(/^\/decks\/code\/([^/]+)/) ?? [];
if (code) openCode(code.replaceAll("%20", " "));
else openDeck(decks.deckInAddress());
