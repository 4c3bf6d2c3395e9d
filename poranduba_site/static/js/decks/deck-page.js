// The deck page: its menu closes as a menu should, and Back never shows an outdated deck.

import { find } from "../dom.js";
import { isOffline } from "../offline/connection.js";
import { knownRules } from "./rule-data.js";

const menu = /** @type {HTMLDetailsElement} */ (document.querySelector("[data-menu]"));

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (!menu.contains(target) || target.closest("a")) menu.open = false;
  const folded = target.closest("[data-unfold]")?.getAttribute("href");
  if (folded) document.querySelector(folded)?.setAttribute("open", "");
});

menu.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
});

// The builder and the icon check both bring the phone newer rules, so those date the last change.
window.addEventListener("pageshow", ({ persisted }) => {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const drawnAt = Number(find(document, "[data-drawn-at]").dataset.drawnAt);
  const isOutdated = (knownRules()?.madeAt ?? 0) > drawnAt;
  if ((persisted || arrival?.type === "back_forward") && isOutdated && !isOffline())
    location.reload();
});
