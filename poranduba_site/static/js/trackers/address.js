// The address says which game a page shows, and how: large, face to face, with the referee's suns.

import { addressOf } from "./stored-games.js";

const invitation = document.getElementById("invitation")?.cloneNode(true);

export const currentQuery = () => Object.fromEntries(new URLSearchParams(location.search));

export function idInAddress() {
  return location.pathname.match(/^\/tables\/(\w+)\//)?.[1] ?? location.hash.slice(1);
}

/**
 * A game that was started on the phone gets its real address once the server has it.
 * @param {HTMLElement} root @param {import("./stored-games.js").Copy} copy
 */
export function showAddress(root, { id, unsent }) {
  if (!unsent && !location.pathname.includes(id)) {
    history.replaceState(null, "", addressOf(id, location.search));
  }
  const query = currentQuery();
  root.classList.toggle("table--large", "large" in query);
  root.parentElement?.classList.toggle("page--wide", "large" in query);
  root.parentElement?.classList.toggle("page--narrow", !("large" in query));
  document.body.classList.toggle("is-facing", Boolean(document.getElementById("facing")));
  const isForTwo = Boolean(document.getElementById("table-face"));
  root.querySelector("[data-for-two]")?.toggleAttribute("hidden", !isForTwo);
  root.toggleAttribute("data-unsent", Boolean(unsent));
  if (root.dataset.table === id) return;
  root.dataset.table = id;
  root.querySelector("[data-invite]")?.setAttribute("href", `/tables/${id}/share/`);
  if (invitation) document.getElementById("invitation")?.replaceWith(invitation.cloneNode(true));
}

function followWithFullScreen() {
  const isFacing = "facing" in currentQuery();
  // iPhones have no full screen for pages. The view fills the window there.
  if (isFacing) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

/**
 * Links and forms marked `data-view` only change the query, so they need no server.
 * @param {HTMLElement} root @param {() => boolean} canPaint @param {() => void} paint
 */
export function watchViews(root, canPaint, paint) {
  root.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[data-view]");
    if (!(link instanceof HTMLAnchorElement) || !canPaint()) return;
    event.preventDefault();
    history.pushState(null, "", location.pathname + link.search + location.hash);
    paint();
    scrollTo(0, 0);
    followWithFullScreen();
  });
  root.addEventListener("submit", (event) => {
    const { submitter: button, target: form } = event;
    if (!(/** @type {Element} */ (form).matches("[data-view]")) || !canPaint()) return;
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const query = new URLSearchParams({ ...currentQuery(), [button.name]: button.value });
    history.replaceState(null, "", `?${query}${location.hash}`);
    paint();
  });
  addEventListener("popstate", followWithFullScreen);
  root.addEventListener("htmx:configRequest", (event) => {
    const link = /** @type {Element} */ (event.target);
    if (!link.matches("[data-invite]")) return;
    if (root.hasAttribute("data-unsent")) event.preventDefault();
    /** @type {CustomEvent} */ (event).detail.path = link.getAttribute("href");
  });
}
