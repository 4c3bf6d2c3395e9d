// The game's running time and the shared countdown, both on the server's clock.

import { setText } from "./paint.js";

function clockFace(seconds) {
  const two = (number) => String(Math.floor(number)).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

// How long a countdown that has run out stays on screen.
const LINGER_SECONDS = 60;

/** `read` returns {snapshot, waiting}. `onTimeUp` hears the words that say so. */
export function runClocks(root, read, onTimeUp) {
  let wasRunning = false;

  function tick() {
    const { snapshot, waiting } = read();
    const now = Date.now() / 1000 + snapshot.skew;
    const played = Math.max(0, (snapshot.finished_at ?? now) - snapshot.started_at);
    setText(root.querySelector("[data-elapsed]"), clockFace(played));

    const asked = waiting.filter(({ tap }) => tap.type === "timer").pop();
    const endsAt = asked
      ? asked.tap.seconds && asked.at / 1000 + snapshot.skew + asked.tap.seconds
      : snapshot.state.timer?.ends_at;
    const left = endsAt ? Math.ceil(endsAt - now) : -Infinity;
    const countdown = root.querySelector("[data-countdown]");
    countdown.hidden = left < -LINGER_SECONDS;
    countdown.classList.toggle("is-up", left <= 0);
    setText(countdown.querySelector("span"), left > 0 ? clockFace(left) : countdown.dataset.up);
    if (wasRunning && endsAt && left <= 0) {
      navigator.vibrate?.([200, 100, 200]);
      onTimeUp(countdown.dataset.up);
    }
    wasRunning = left > 0;
  }

  setInterval(tick, 250);
  return tick;
}
