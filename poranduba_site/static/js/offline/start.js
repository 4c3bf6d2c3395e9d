// On every page: send what is waiting, and keep the site on the phone.

import { csrfToken } from "../requests.js";
import { isOffline, suspectOffline } from "./connection.js";
import { forgetKeptPages, keepForOffline, refreshKept } from "./keeping.js";
import * as store from "./store.js";

let isSending = false;

// Nearly always nothing is waiting, and then the outbox need not be downloaded.
async function sendWaiting() {
  if (isSending || !store.keys("outbox.").length) return;
  const outbox = await import("./outbox.js").catch(() => null);
  if (isSending || !outbox) return;
  isSending = true;
  outbox.watch(() => {
    const isStuck = outbox
      .waiting()
      .some((it) => outbox.trouble(it.kind, it.subject)?.status === 0);
    if (isStuck) suspectOffline();
  });
  outbox.flush();
}

function keep() {
  if (isOffline()) return;
  const isTracker = document.getElementById("table-snapshot") !== null;
  // Someone who only scanned a card should pay for that story, not for all of them.
  const isStory = /^\/cards\/[^/]+\/$/.test(location.pathname);
  const savesData = /** @type {any} */ (navigator).connection?.saveData;
  if (isStory || (savesData && !isTracker)) refreshKept();
  else keepForOffline(isTracker ? [location.pathname] : []).catch(() => {});
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  // A kept page holds the token of the day when it was kept.
  const token = form.querySelector("input[name=csrfmiddlewaretoken]");
  if (token && csrfToken()) token.setAttribute("value", csrfToken());
  if (isOffline() || !form.matches("[data-signs-out], [data-deletes-all]")) return;
  forgetKeptPages();
  const keepsUnsent = form.matches("[data-signs-out]");
  for (const key of store.keys(""))
    if (!(keepsUnsent && key.startsWith("outbox."))) store.remove(key);
});

addEventListener("load", keep);
document.addEventListener("connection:change", keep);
store.watch("outbox.", sendWaiting);
addEventListener("online", sendWaiting);
sendWaiting();
