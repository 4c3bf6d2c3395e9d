// While the site is out of reach, <html> has `data-offline`, and no link or form leads nowhere.

import { toast, words } from "../feedback.js";
import { siteAnswers } from "./http.js";
import { keptPaths, keptStock } from "./keeping.js";

const PING_MS = 3000;
const OFF = "data-needs-network";
const root = document.documentElement;
const newLinks = new MutationObserver(markLinks);

/** @type {((path: string) => boolean) | null} */
let isKept = null;
let isWatching = false;

export const isOffline = () => root.hasAttribute("data-offline");

/** @param {string} address */
function needsNetwork(address) {
  const url = new URL(address, location.href);
  if (!isKept || !isOffline() || !url.protocol.startsWith("http")) return false;
  if (url.origin !== location.origin) return !navigator.onLine;
  return url.pathname !== location.pathname && !isKept(url.pathname);
}

/** A script that rewrites links in place calls this afterwards. */
export function markLinks() {
  for (const link of document.links) {
    const isOff = !link.matches("[data-open], [data-works-offline]") && needsNetwork(link.href);
    if (isOff === link.hasAttribute(OFF)) continue;
    link.toggleAttribute(OFF, isOff);
    if (isOff) link.setAttribute("aria-disabled", "true");
    else link.removeAttribute("aria-disabled");
  }
}

/** @param {boolean} offline */
function show(offline) {
  root.toggleAttribute("data-offline", offline);
  if (offline) {
    newLinks.observe(document.body, { subtree: true, childList: true, attributeFilter: ["href"] });
  } else newLinks.disconnect();
  markLinks();
  document.dispatchEvent(new Event("connection:change"));
}

/** @param {[string, string][]} standIns */
async function learnWhatIsKept(standIns) {
  const paths = await keptPaths();
  isKept = (path) =>
    paths.has(path) ||
    standIns.some(([pattern, page]) => {
      const match = new RegExp(pattern);
      return match.test(path) && paths.has(path.replace(match, page));
    });
}

function pause() {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    setTimeout(() => {
      removeEventListener("online", resolve);
      resolve(null);
    }, PING_MS);
  });
}

/** Call on any sign that the site is out of reach. It then watches for its return. */
export async function suspectOffline() {
  if (isWatching) return;
  isWatching = true;
  const stock = await keptStock();
  if (stock || isOffline()) {
    await learnWhatIsKept(stock?.standIns ?? []);
    if (isOffline()) show(true);
    while (document.hidden || !(await siteAnswers())) {
      if (!document.hidden && !isOffline()) show(true);
      await pause();
    }
    if (isOffline()) show(false);
  }
  isWatching = false;
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  toast(words.offline ?? "");
}

// On the window, so that a script which does the job on the phone has had its turn.
addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest?.(`[${OFF}]`);
  if (link && !event.defaultPrevented) stop(event);
});

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const method = form.getAttribute("method") ?? "get";
  if (event.defaultPrevented || !isOffline() || method === "dialog") return;
  if (method === "post" || needsNetwork(form.getAttribute("action") ?? "")) stop(event);
});

// What a page asks for by itself would only raise an error that nobody caused.
document.addEventListener("htmx:beforeRequest", (event) => {
  const cause = /** @type {CustomEvent} */ (event).detail.requestConfig.triggeringEvent;
  if (isOffline() && !cause?.isTrusted) event.preventDefault();
});

document.addEventListener("htmx:sendError", suspectOffline);
addEventListener("offline", suspectOffline);
if (isOffline()) suspectOffline();
