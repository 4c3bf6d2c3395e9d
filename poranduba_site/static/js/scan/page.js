import { announce, toast, words } from "../feedback.js";
import { post } from "../requests.js";
import { forgetCards, keepLastScan, lastScan, openIfSingle, recentCards } from "./memory.js";
import { attachScanner } from "./scanner.js";

const results = document.getElementById("scan-results");
const recent = document.getElementById("recent-scans");

function showRecent() {
  const items = recentCards().map(({ name, path }) => {
    const item = document.createElement("li");
    item.append(Object.assign(document.createElement("a"), { className: "button", href: path, textContent: name }));
    return item;
  });
  recent.querySelector("ul").replaceChildren(...items);
  recent.hidden = !items.length;
}

async function showResults(texts) {
  const form = new FormData(document.getElementById("scan-form"));
  form.delete("image");
  texts.forEach((text) => form.append("text", text));
  const response = await post(location.pathname, form, { headers: { "HX-Request": "true", Accept: "text/html" } }).catch(() => null);
  if (!response?.ok) return toast(response ? words.failed : words.offline);
  results.innerHTML = await response.text();
  announce(results.firstElementChild.textContent);
  results.focus();
  showRecent();
}

const scanner = attachScanner(document.querySelector("[data-scanner]"), (codes, route) => {
  results.replaceChildren();
  if (!openIfSingle(codes, route)) showResults(codes.map((code) => code.text));
});

recent.querySelector("button").addEventListener("click", () => {
  forgetCards();
  showRecent();
});

// Also on Back, when the page comes out of the browser's memory.
addEventListener("pageshow", () => {
  showRecent();
  const handedOver = lastScan()?.texts;
  keepLastScan(null);
  if (handedOver) showResults(handedOver);
  scanner.start();
});
