// The server refuses a second answer to one decision. But a quick server may have put the next
// decision under the finger by the time that the second half of a double tap lands.

import { pace } from "./pace.js";

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 40;

/** Returns a function to call when a tap has made a move. */
export function guardAgainstDoubleTaps(root) {
  let latest = null;
  let moved = null;

  root.addEventListener("click", (event) => {
    latest = event.detail ? event : null;
    if (!latest || !moved) return;
    const near = Math.hypot(event.clientX - moved.clientX, event.clientY - moved.clientY) < FINGER_PX;
    if (near && event.timeStamp - moved.timeStamp < (pace() ? DOUBLE_TAP_MS : 0)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.matches("button, a")) event.preventDefault();
  });
  return () => {
    moved = latest;
  };
}
