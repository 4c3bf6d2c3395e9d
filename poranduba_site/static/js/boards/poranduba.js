// Fills a field from the search box, the scanner or a photo, and follows the turn as it is shown.

import { toast } from "../feedback.js";
import { readPhoto } from "../scan/reading.js";
import { attachScanner } from "../scan/scanner.js";

const words = () => document.getElementById("poranduba-fields").dataset;
const playerAt = (element) => Number(element.closest("[data-player]").dataset.player);

function layCards(type, player, found) {
  const cards = found.filter(({ slug }) => slug);
  if (!cards.length) return toast(words().noCards);
  const tap = { type, player, slugs: cards.map(({ slug }) => slug) };
  const says = cards.map(({ name }) => name).join(", ");
  document.dispatchEvent(new CustomEvent("table:send", { detail: { tap, says } }));
  toast(`+ ${says}`);
}

document.addEventListener("card:chosen", (event) => {
  if (!event.target.closest(".tracked-field")) return;
  event.preventDefault();
  event.target.value = "";
  layCards("add_cards", playerAt(event.target), [event.detail]);
});

document.addEventListener("change", async ({ target: input }) => {
  if (!input.matches("[data-field-photo]") || !input.files.length) return;
  const [player, [photo]] = [playerAt(input), input.files];
  toast(words().reading);
  try {
    layCards("set_field", player, await readPhoto(photo));
  } catch (error) {
    toast(error.message);
  }
  input.value = "";
});

const dialog = document.getElementById("poranduba-scanner");
let scanningFor = 0;
const scanner = attachScanner(dialog.querySelector("[data-scanner]"), (codes) => {
  if (codes.some(({ slug }) => slug)) dialog.close();
  layCards("add_cards", scanningFor, codes);
});
dialog.addEventListener("close", scanner.stop);
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-scan]")) return;
  scanningFor = playerAt(target);
  dialog.showModal();
  scanner.start();
});

// The turn's number counts waiting taps too. The server lists the turns that each marker stands for.
const turn = document.getElementById("poranduba-turn");

function markTurn() {
  for (const marker of document.querySelectorAll("[data-turns]")) {
    const isNow = marker.dataset.turns.split(" ").includes(turn.textContent);
    if (isNow) marker.setAttribute("aria-current", "true");
    else marker.removeAttribute("aria-current");
  }
}

new MutationObserver(markTurn).observe(turn, { childList: true, characterData: true, subtree: true });
markTurn();
