// A tap on a card opens it over the page. Without the cards' data, its link is simply followed.

import { cardData } from "../catalogue/card-data.js";
import { find } from "../dom.js";
import { ignoreSecondTap } from "../second-tap.js";

const sheet = /** @type {HTMLDialogElement} */ (find(document, "[data-card-sheet]"));

/** @param {HTMLAnchorElement} link */
async function open(link) {
  const slug = link.dataset.cardLink ?? "";
  document.documentElement.classList.add("busy");
  const card = (await cardData())?.cards.find((each) => each.slug === slug);
  document.documentElement.classList.remove("busy");
  if (!card?.playable) return location.assign(link.href);
  const form = sheet.dataset.editUrl?.replace("SLUG", slug);
  const back = new URLSearchParams({ next: location.pathname + location.search });
  find(sheet, "h2").textContent = card.name;
  find(sheet, "[data-face]").innerHTML = card.face;
  find(sheet, "[data-story]").setAttribute("href", link.href);
  find(sheet, "[data-different]").setAttribute("href", `${form}?${back}`);
  sheet.dispatchEvent(new CustomEvent("card:opening", { detail: slug }));
  ignoreSecondTap();
  if (!sheet.open) sheet.showModal();
}

// Before the page's own listeners, which would take the tap for leaving the page.
document.addEventListener(
  "click",
  (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[data-card-link]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    open(/** @type {HTMLAnchorElement} */ (link));
  },
  true,
);

addEventListener("pagehide", () => sheet.close());
