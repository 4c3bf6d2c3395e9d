// The catalogue's search form. The server answers it; when it cannot, the phone does what it can.

import { gettext, ngettext } from "../i18n.js";
import { isOffline, suspectOffline } from "../offline/connection.js";
import { cardData } from "./card-data.js";
import { cardItem, copyOfTemplate } from "./card-links.js";
import { searchLocally } from "./local-search.js";

const box = /** @type {HTMLInputElement} */ (document.getElementById("q"));
const form = /** @type {HTMLFormElement} */ (box.form);
const results = /** @type {HTMLElement} */ (document.getElementById("results"));
const tally = /** @type {HTMLElement} */ (document.getElementById("tally"));
const AT_REST = ["order=relevance", "view=grid"];

let searches = 0;
let isLocal = false;

function formSearch() {
  const chosen = [...new FormData(form)]
    .map(([name, value]) => [name, String(value)])
    .filter(([name, value]) => value.trim() && !AT_REST.includes(`${name}=${value}`));
  return chosen.length ? `?${new URLSearchParams(chosen)}` : "";
}

/** A kept copy of the page is the same whatever its address asks for. */
function fillFormFromAddress() {
  const asked = new URLSearchParams(location.search);
  box.value = asked.get("q") ?? "";
  for (const select of form.querySelectorAll("select")) {
    select.value = asked.get(select.name) ?? select.options[0].value;
  }
  for (const input of form.querySelectorAll("input")) {
    if (asked.getAll(input.name).includes(input.value)) input.checked = true;
  }
}

function showFoldedCount() {
  const chosen = form.querySelectorAll("details :checked:not([value=''])").length;
  const badge = Object.assign(document.createElement("span"), { className: "badge" });
  badge.textContent = String(chosen);
  document.getElementById("folded-count")?.replaceChildren(chosen ? badge : "");
}

/** @param {import("./card-data.js").Card[]} cards */
function tallyOf(cards) {
  const outside = cards.filter((card) => !card.playable).length;
  const count = cards.length - outside;
  return [
    (count || !outside) && ngettext("%(count)s card", "%(count)s cards", count),
    outside && gettext("%(outside)s outside the box", { outside }),
  ]
    .filter(Boolean)
    .join(" + ");
}

/** @param {string} search */
async function searchHere(search) {
  const turn = ++searches;
  isLocal = true;
  history.replaceState(history.state, "", location.pathname + search);
  showFoldedCount();
  // What was on screen is not this search's answer.
  results.replaceChildren();
  tally.textContent = gettext("Searching…");
  const data = await cardData();
  if (turn !== searches) return;
  const cards = data && searchLocally(data, search);
  if (!cards) {
    tally.textContent = gettext("Not searched");
    results.replaceChildren(copyOfTemplate(data ? "query-needs-server" : "search-needs-server"));
    return;
  }
  const grid = Object.assign(document.createElement("ul"), { className: "card-grid" });
  grid.append(...cards.map(cardItem));
  const byName = new URLSearchParams(search).get("q")?.trim();
  const answer = cards.length
    ? [grid, copyOfTemplate("provisional-note")]
    : [copyOfTemplate("no-cards")];
  const shown = Object.assign(document.createElement("div"), { className: "stack" });
  shown.append(...(byName ? [copyOfTemplate("names-only")] : []), ...answer);
  results.replaceChildren(shown);
  tally.textContent = tallyOf(cards);
}

form.addEventListener("htmx:beforeRequest", (event) => {
  if (!isOffline()) return;
  event.preventDefault();
  searchHere(formSearch());
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  form.addEventListener(failure, (event) => {
    const { status } = /** @type {CustomEvent} */ (event).detail.xhr;
    if (status && status < 500) return;
    event.stopPropagation(); // The results say it better than a toast.
    suspectOffline();
    searchHere(formSearch());
  });
}

results.addEventListener("htmx:beforeSwap", (event) => {
  if (!(/** @type {CustomEvent} */ (event).detail.shouldSwap)) return;
  searches += 1;
  isLocal = false;
});

document.addEventListener("connection:change", () => {
  if (isLocal && !isOffline()) form.dispatchEvent(new Event("search:again"));
});

box.addEventListener("card:chosen", (event) => {
  event.preventDefault();
  location.assign(/** @type {CustomEvent} */ (event).detail.url);
});

// When Back restores the page, WebKit resets an input that has autocomplete="off" to its default.
addEventListener("pagehide", () => {
  box.defaultValue = box.value;
});

// On a phone, the keyboard would stay over the results.
form.addEventListener("submit", () => {
  if (matchMedia("(pointer: coarse)").matches) box.blur();
});

document.addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).matches("input[type=search], select");
  if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  box.focus();
  box.select();
});

if (document.documentElement.hasAttribute("data-offline-copy") && location.search) {
  fillFormFromAddress();
  searchHere(location.search);
}
