// Ticks many cards at once, and says which cards the download will hold.

import { find, findAll } from "./dom.js";
import { gettext, ngettext } from "./i18n.js";

const MAX_NAMED = 12;

const form = find(document, "[data-print]");
const boxes = /** @type {HTMLInputElement[]} */ (findAll(form, "[name=card]"));

/** @param {string[]} names */
function inWords(names) {
  const count = names.length;
  if (!count) return gettext("No card is picked yet.");
  if (count === boxes.length) return gettext("All {count} cards will be printed.", { count });
  const named = names.slice(0, MAX_NAMED).join(", ") + (count > MAX_NAMED ? "…" : ".");
  return ngettext("{count} card to print: {named}", "{count} cards to print: {named}", count, {
    named,
  });
}

function showPicked() {
  const names = boxes
    .filter((box) => box.checked)
    .map((box) => box.parentElement?.textContent ?? "");
  find(form, "[data-picked]").textContent = inWords(names);
  for (const button of findAll(form, ".print-choice button")) {
    button.toggleAttribute("disabled", !names.length);
  }
}

form.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("[data-tick]");
  if (!button) return;
  const group = button.closest("fieldset");
  const ticksAll = button.getAttribute("data-tick") === "all";
  for (const box of boxes) box.checked = group ? group.contains(box) : ticksAll;
  showPicked();
});
form.addEventListener("change", showPicked);
addEventListener("pageshow", showPicked);
showPicked();
