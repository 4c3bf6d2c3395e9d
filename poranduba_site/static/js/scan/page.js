// The scanner's own page. Results stay in its history entry, so Back finds them again.

import { cardData } from "../catalogue/card-data.js";
import { announce } from "../feedback.js";
import { forgetCards, keepLastScan, lastScan, openIfSingle, recentCards } from "./memory.js";
import { resultParts } from "./results.js";
import { attachScanner } from "./scanner.js";

/** @typedef {import("./addresses.js").Code} Code */

const results = /** @type {HTMLElement} */ (document.getElementById("scan-results"));
const recent = /** @type {HTMLElement} */ (document.getElementById("recent-scans"));

function showRecent() {
  const items = recentCards().map(({ name, path }) => {
    const item = document.createElement("li");
    const link = { className: "button", href: path, textContent: name };
    item.append(Object.assign(document.createElement("a"), link));
    return item;
  });
  recent.querySelector("ul")?.replaceChildren(...items);
  recent.hidden = !items.length;
}

/** @param {Code[]} codes */
async function showResults(codes) {
  history.replaceState(codes.length ? { codes } : null, "");
  const known = codes.some(({ slug }) => slug) ? (await cardData())?.cards : [];
  results.replaceChildren(...resultParts(codes, known ?? []));
  announce((results.querySelector("h2") ?? results).textContent ?? "");
  results.focus();
  showRecent();
}

const root = /** @type {HTMLElement} */ (document.querySelector("[data-scanner]"));
const scanner = attachScanner(root, (codes, route) => {
  results.replaceChildren();
  history.replaceState(null, "");
  if (!openIfSingle(codes, route)) showResults(codes);
});

recent.querySelector("button")?.addEventListener("click", () => {
  forgetCards();
  showRecent();
});

// Also on Back, when the page comes out of the browser's memory with its results still drawn.
window.addEventListener("pageshow", ({ persisted }) => {
  showRecent();
  const codes = lastScan()?.codes ?? history.state?.codes;
  keepLastScan(null);
  if (codes && !persisted) showResults(codes);
  // A camera still pointed at the table would replace the results at once.
  if (codes?.length) scanner.stop();
  else scanner.start();
});
