// On a story reached by scanning, offers the next scan by the same route.

import { toast, words } from "../feedback.js";
import { keepLastScan, lastScan, openIfSingle } from "./memory.js";

const bar = /** @type {HTMLElement} */ (document.querySelector("[data-scan-next]"));
const scan = lastScan();

// Fetched only when wanted, to keep a story light.
const reading = () =>
  import("./reading.js").catch(() => {
    throw new Error(words.offline);
  });

/** @param {Event} event */
async function readAndOpen({ target }) {
  const input = /** @type {HTMLInputElement} */ (target);
  const file = input.files?.[0];
  if (!file) return;
  document.documentElement.classList.add("busy");
  try {
    const codes = await (await reading()).readPhoto(file);
    if (!openIfSingle(codes, "photo")) {
      keepLastScan({ codes });
      location.assign(bar.querySelector("a")?.href ?? "");
    }
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
  document.documentElement.classList.remove("busy");
  input.value = "";
}

if (scan?.path === location.pathname) {
  for (const control of bar.children) {
    control.toggleAttribute("hidden", control.getAttribute("data-route") !== scan.route);
  }
  bar.hidden = false;
  bar.addEventListener("change", readAndOpen);
}
