// Fills a row of the start form with one of the visitor's decks, or with a scanned one.

import { loadDecks, storedDecks, titleOf } from "../decks/stored-decks.js";
import { element, find, setChildren } from "../dom.js";
import { toast } from "../feedback.js";
import { gettext } from "../i18n.js";
import { request } from "../offline/http.js";
import { attachScanner } from "../scan/scanner.js";
import { ignoreSecondTap } from "../second-tap.js";
import { readyMadeDecks } from "./chosen-decks.js";

const dialog = /** @type {HTMLDialogElement} */ (find(document, "#deck-picker"));
const viewfinder = find(dialog, "[data-deck-scanner]");
const scanner = attachScanner(find(dialog, "[data-scanner]"), chooseScanned);
/** @type {Element | null} */
let row = null;

/** @param {Element | null} within @param {Record<string, string>} values */
function fill(within, values) {
  for (const [name, value] of Object.entries(values)) {
    const input = within?.querySelector(`[name=${name}]`);
    if (input instanceof HTMLInputElement) input.value = value;
  }
}

/** @param {{deck: string, deck_id?: string, deck_code?: string}} choice */
function choose(choice) {
  fill(row, { deck_id: "", deck_code: "", ...choice });
  dialog.close();
}

/** @param {import("../scan/addresses.js").Code[]} codes */
async function chooseScanned(codes) {
  const path = codes.find(({ kind }) => kind === "deck")?.path;
  if (!path) return toast(gettext("That is not a deck’s QR code. Open the deck and tap Share."));
  const [, , id, code] = path.split("/");
  if (id === "code") return choose({ deck: gettext("Scanned deck"), deck_code: code });
  const { status, body } = await request(`/api/v1/decks/${id}/`);
  if (status === 404) return toast(gettext("That deck is private or was deleted."));
  choose({ deck: body?.name || gettext("Scanned deck"), deck_id: id });
}

/** @param {string} selector @param {import("./chosen-decks.js").Choice[]} decks */
function list(selector, decks) {
  const buttons = decks.map((deck) =>
    element("button", { type: "button", class: "button", "data-deck": deck.id }, titleOf(deck)),
  );
  find(dialog, selector).hidden = !decks.length;
  setChildren(find(dialog, `${selector} > div`), ...buttons);
}

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button?.dataset.deck) {
    ignoreSecondTap();
    choose({ deck: button.textContent ?? "", deck_id: button.dataset.deck });
  } else if (button?.matches("[data-scan-deck]")) {
    button.hidden = true;
    viewfinder.hidden = false;
    scanner.start();
  } else if (button?.matches("[data-pick-deck]")) {
    row = button.closest("[data-player-row]");
    find(dialog, "[data-scan-deck]").hidden = false;
    viewfinder.hidden = true;
    ignoreSecondTap();
    dialog.showModal();
  }
});

// A name typed over a choice is a name again.
document.addEventListener("input", (event) => {
  const input = /** @type {Element} */ (event.target);
  if (input.matches("[name=deck]")) {
    fill(input.closest("[data-player-row]"), { deck_id: "", deck_code: "" });
  }
});

dialog.addEventListener("close", () => scanner.stop());
list("[data-site-decks]", readyMadeDecks());
list("[data-own-decks]", storedDecks());
loadDecks().then(() => list("[data-own-decks]", storedDecks()));
