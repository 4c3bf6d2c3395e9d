// On every page: send what is waiting, and keep the site on the phone.

import { toast } from "../feedback.js";
import { csrfToken } from "../requests.js";
import { isOffline, suspectOffline } from "./connection.js";
import { forgetKeptPages, keepForOffline, refreshKept, savesData } from "./keeping.js";
import * as store from "./store.js";

const ERASED_COOKIE = "erased=1";
let isSending = false;

// Nearly always nothing is waiting, and then the outbox need not be downloaded.
async function sendWaiting() {
  const count = store.keys("outbox.").length;
  document.querySelector("[data-unsent-count]")?.replaceChildren(count ? String(count) : "");
  if (isSending || !count) return;
  const outbox = await import("./outbox.js").catch(() => null);
  if (isSending || !outbox) return;
  isSending = true;
  outbox.watch(() => {
    const answers = outbox.waiting().map(({ kind, subject }) => outbox.trouble(kind, subject));
    // A proxy answers for a site that is down.
    if (answers.some((it) => it && (it.status === 0 || it.status > 501))) suspectOffline();
  });
  outbox.flush();
}

/** A table's or a deck's own page has a place for this. @param {string} key */
function reportRefusal(key) {
  const refusal = store.get(key);
  if (!refusal || location.href.includes(refusal.subject)) return;
  toast([refusal.says, refusal.message].filter(Boolean).join(": "));
}

/** What is unsent stays, with the state that it builds on. */
function forgetAccount() {
  forgetKeptPages();
  const subjects = store.values("outbox.").map(({ subject }) => subject);
  for (const key of store.keys("")) {
    if (!key.startsWith("outbox.") && !subjects.some((it) => key.endsWith(it))) store.remove(key);
  }
}

const reportUnavailable = () => document.dispatchEvent(new Event("keeping:unavailable"));

function keep() {
  if (isOffline()) return;
  const isTracker = document.getElementById("table-snapshot") !== null;
  // Someone who only scanned a card should pay for that story, not for all of them.
  const isStory = /^\/cards\/[^/]+\/$/.test(location.pathname);
  if (isStory || (savesData && !isTracker)) refreshKept();
  else keepForOffline().catch(reportUnavailable);
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  // A kept page holds the token of the day when it was kept.
  const token = form.querySelector("input[name=csrfmiddlewaretoken]");
  if (token && csrfToken()) token.setAttribute("value", csrfToken());
  if (form.matches("[data-signs-out]") && !isOffline()) forgetAccount();
});

// After "delete all my data". Browsers heed Clear-Site-Data only on HTTPS, and some not at all.
if (document.cookie.split("; ").includes(ERASED_COOKIE)) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is too new
  document.cookie = `${ERASED_COOKIE}; max-age=0; path=/`;
  for (const key of store.keys("")) store.remove(key);
  forgetKeptPages();
}

addEventListener("load", keep);
document.addEventListener("connection:change", keep);
store.watch("outbox.", sendWaiting);
store.watch("refused.", reportRefusal);
addEventListener("online", sendWaiting);
sendWaiting();
