// Shows the visitor's place in the server's queue while a photo, a PDF, a picture or a password
// waits there. A cookie names the request, so plain links and forms need no change.

import { gettext, ngettext } from "./i18n.js";

const DRAWN_FILE = /\.pdf$|\/deck\.(png|jpg)$/;
const FIRST_POLL_MS = 700;
const POLL_MS = 2000;
// A download tells its page nothing, so we stop when the server has not heard of it for this long.
const MAX_SILENT_POLLS = 30;

/** @type {(() => void) | undefined} */
let stopCurrent;

/** @param {number | null} ahead */
function placeInWords(ahead) {
  if (!ahead) return gettext("Working on it…");
  return ngettext(
    "In the queue: {count} request ahead of yours.",
    "In the queue: {count} requests ahead of yours.",
    ahead,
  );
}

/** @returns {Promise<{ahead: number | null, done: boolean}>} */
async function askPlace() {
  try {
    return await (await fetch("/queue/", { cache: "no-store" })).json();
  } catch {
    return { ahead: null, done: false };
  }
}

function progressLine() {
  const line = Object.assign(document.createElement("p"), { className: "toast toast--waiting" });
  const words = document.createElement("span");
  line.append(Object.assign(document.createElement("span"), { className: "spinner" }), " ", words);
  return {
    /** @param {string} text */
    show(text) {
      if (words.textContent !== text) words.textContent = text;
      if (!line.isConnected) document.getElementById("toasts")?.append(line);
    },
    remove: () => line.remove(),
  };
}

/** Call it just before the request leaves. @returns {() => void} Ends the wait. */
function startWaiting() {
  stopCurrent?.();
  const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and iOS 18.
  document.cookie = `ticket=${ticket}; path=/; max-age=900; samesite=lax`;
  const line = progressLine();
  let silentPolls = 0;
  let isOver = false;
  const stop = () => {
    isOver = true;
    line.remove();
  };
  const poll = async () => {
    if (isOver) return;
    if (silentPolls === 0 && !document.querySelector(".toast--waiting"))
      line.show(placeInWords(null));
    const { ahead, done } = await askPlace();
    silentPolls = ahead === null ? silentPolls + 1 : 0;
    if (isOver || done || silentPolls > MAX_SILENT_POLLS) return stop();
    line.show(placeInWords(ahead));
    setTimeout(poll, POLL_MS);
  };
  setTimeout(poll, FIRST_POLL_MS);
  stopCurrent = stop;
  return stop;
}

/**
 * For a script that sends such a request itself.
 * @template T
 * @param {() => Promise<T>} send
 */
export async function showingProgress(send) {
  const stop = startWaiting();
  try {
    return await send();
  } finally {
    stop();
  }
}

/** @param {Element | null} form */
function holdsHeavyFields(form) {
  const fields = [...(form?.querySelectorAll("input") ?? [])];
  return fields.some(
    (field) => field.type === "password" || field.files?.[0]?.type.startsWith("image/"),
  );
}

/** @param {string | null | undefined} address */
function isDrawnFile(address) {
  return DRAWN_FILE.test(new URL(address ?? "", location.href).pathname);
}

// On the window, so that a script which sends the request itself has had its turn.
window.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const action = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  if (!event.defaultPrevented && (isDrawnFile(action) || holdsHeavyFields(form))) startWaiting();
});
window.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (link && !event.defaultPrevented && isDrawnFile(link.href)) startWaiting();
});
document.addEventListener("htmx:beforeSend", (event) => {
  const { elt, xhr } = /** @type {CustomEvent} */ (event).detail;
  if (holdsHeavyFields(elt.closest("form"))) xhr.addEventListener("loadend", startWaiting());
});
window.addEventListener("pagehide", () => stopCurrent?.());

for (const image of document.images) {
  if (!image.complete && image.loading !== "lazy" && isDrawnFile(image.src)) {
    showingProgress(() => image.decode()).catch(() => {});
  }
}
