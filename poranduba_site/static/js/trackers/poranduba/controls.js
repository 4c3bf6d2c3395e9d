// Fills a field from the search box, the scanner or a photo.

import { cardData } from "../../catalogue/card-data.js";
import { nameFinder } from "../../catalogue/find-name.js";
import { repeatEarlyChoices } from "../../early-files.js";
import { toast } from "../../feedback.js";
import { gettext } from "../../i18n.js";
import { readPhoto } from "../../scan/reading.js";
import { attachScanner } from "../../scan/scanner.js";

/** @type {WeakMap<HTMLDialogElement, {start: () => void, stop: () => void}>} */
const scanners = new WeakMap();
let scanningFor = 0;

/** @param {Element} element */
const playerAt = (element) => Number(element.closest("[data-player]")?.getAttribute("data-player"));

/** @param {string} type @param {number} player @param {any[]} found */
function layCards(type, player, found) {
  const slugs = found.flatMap(({ slug, kind }) => (slug && kind !== "story" ? slug : []));
  if (!slugs.length)
    return toast(gettext("No card’s QR code was found. Come closer, in good light."));
  document.dispatchEvent(
    new CustomEvent("table:send", { detail: { tap: { type, player, slugs } } }),
  );
}

/** @param {HTMLDialogElement} dialog */
function scannerIn(dialog) {
  if (!scanners.has(dialog)) {
    const root = /** @type {HTMLElement} */ (dialog.querySelector("[data-scanner]"));
    const scanner = attachScanner(root, (/** @type {any[]} */ codes) => {
      if (codes.some(({ slug }) => slug)) dialog.close();
      layCards("add_cards", scanningFor, codes);
    });
    dialog.addEventListener("close", () => scanner.stop());
    scanners.set(dialog, scanner);
  }
  return scanners.get(dialog);
}

document.addEventListener("card:chosen", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (!input.closest(".tracked-field")) return;
  event.preventDefault();
  input.value = "";
  layCards("add_cards", playerAt(input), [/** @type {CustomEvent} */ (event).detail]);
});

document.addEventListener("submit", async (event) => {
  const input = /** @type {Element} */ (event.target).querySelector(
    "[data-card-search] [name=find]",
  );
  if (!(input instanceof HTMLInputElement)) return;
  event.preventDefault();
  const cards = (await cardData())?.cards ?? [];
  const playable = cards.filter((/** @type {any} */ it) => it.playable && it.category !== "lore");
  const [best] = nameFinder(playable)(input.value);
  if (!best)
    return toast(gettext("No field card or Challenge goes by that. Try part of its name."));
  input.value = "";
  layCards("add_cards", playerAt(input), [best]);
});

document.addEventListener("change", async ({ target: input }) => {
  if (!(input instanceof HTMLInputElement) || !input.matches("[data-field-photo]")) return;
  const [player, photo] = [playerAt(input), input.files?.[0]];
  if (!photo) return;
  toast(gettext("Reading the photo…"));
  try {
    layCards("set_field", player, await readPhoto(photo));
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
  input.value = "";
});
repeatEarlyChoices("[data-field-photo]");

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("[data-scan]");
  const dialog = document.getElementById("poranduba-scanner");
  if (!button || !(dialog instanceof HTMLDialogElement)) return;
  scanningFor = playerAt(button);
  dialog.showModal();
  scannerIn(dialog)?.start();
});
