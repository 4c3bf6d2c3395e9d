// The game's running time and the shared countdown, both on the server's clock.

import { setText } from "../dom.js";
import { announce } from "../feedback.js";
import { gettext } from "../i18n.js";

// How long a countdown that has run out stays on screen.
const LINGER_SECONDS = 60;

/** @param {number} seconds */
function clockFace(seconds) {
  const two = (/** @type {number} */ number) => String(Math.floor(number)).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** Returns a function that updates them at once. @param {HTMLElement} root @param {() => number} skew */
export function runClocks(root, skew) {
  let wasRunning = false;

  function tick() {
    const facts = document.getElementById("table-facts")?.dataset;
    if (!facts) return;
    const now = Date.now() / 1000 + skew();
    const played = (Number(facts.finishedAt) || now) - Number(facts.startedAt);
    setText(root.querySelector("[data-elapsed]"), clockFace(Math.max(0, played)));

    const left = Math.ceil(Number(facts.timerEndsAt) - now);
    for (const countdown of root.querySelectorAll("[data-countdown]")) {
      countdown.toggleAttribute("hidden", left < -LINGER_SECONDS);
      countdown.classList.toggle("is-up", left <= 0);
      setText(countdown.querySelector("span"), left > 0 ? clockFace(left) : gettext("Time is up!"));
    }
    if (wasRunning && facts.timerEndsAt && left <= 0) {
      navigator.vibrate?.([200, 100, 200]);
      announce(gettext("Time is up!"));
    }
    wasRunning = left > 0;
  }

  setInterval(tick, 250);
  return tick;
}
