// On a phone the bar's links switch between the builder's panes, and each keeps its place.

import { findAll } from "../dom.js";

const onePaneAtATime = matchMedia("(max-width: 55.99rem)");

/** Returns a function that switches to a pane. @param {HTMLElement} root @param {() => void} onSwitch */
export function startPanes(root, onSwitch) {
  const links = findAll(root, "[data-show]");
  /** @type {Record<string, number>} */
  const places = {};

  /** @param {string} pane */
  function show(pane) {
    root.dataset.pane = pane;
    for (const link of links) {
      if (link.dataset.show === pane) link.setAttribute("aria-current", "true");
      else link.removeAttribute("aria-current");
    }
  }

  /** @param {string} to */
  function switchTo(to) {
    const from = root.dataset.pane ?? "";
    if (!onePaneAtATime.matches || from === to) return;
    places[from] = scrollY;
    show(to);
    onSwitch();
    scrollTo(0, places[to] ?? 0);
  }

  for (const link of links) {
    link.addEventListener("click", (event) => {
      if (!onePaneAtATime.matches) return;
      event.preventDefault();
      if (root.dataset.pane !== link.dataset.show) return switchTo(link.dataset.show ?? "");
      onSwitch();
      scrollTo(0, 0);
    });
  }
  show(links.find((link) => link.getAttribute("href") === location.hash)?.dataset.show ?? "cards");
  return switchTo;
}
