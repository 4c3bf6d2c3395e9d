// When a tap puts something new under the finger, the second half of a double tap must not hit it.

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 40;

/** @type {MouseEvent | null} */
let latest = null;
/** @type {{x: number, y: number, until: number} | null} */
let guarded = null;

/** Call it as the page changes. For a moment, a tap where the last one fell does nothing. */
export function ignoreSecondTap() {
  const until = performance.now() + DOUBLE_TAP_MS;
  guarded = latest && { x: latest.clientX, y: latest.clientY, until };
}

window.addEventListener(
  "click",
  (event) => {
    const { clientX, clientY, detail } = event;
    const isNear = guarded && Math.hypot(clientX - guarded.x, clientY - guarded.y) < FINGER_PX;
    if (detail && guarded && isNear && performance.now() < guarded.until) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      // A click made with the keyboard has no `detail`, and no place.
      latest = detail ? event : null;
    }
  },
  true,
);
