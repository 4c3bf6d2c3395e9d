// A board is redrawn under the finger. A second tap on the same spot must do no harm.

const FINGER_PX = 40;
const DOUBLE_TAP_MS = 350;
// After another action has come under the finger, the tapping must stop for this long.
const PAUSE_MS = 700;

/** A button's tap, less the counts that change with each one. @param {Element} control */
function actionOf(control) {
  if (!control.matches("button[name=tap]")) return control;
  return JSON.parse(/** @type {HTMLButtonElement} */ (control).value).type;
}

/**
 * A button marked `data-once` also ignores the second half of a double tap.
 * @param {HTMLElement} root
 */
export function guardSecondTaps(root) {
  /** @type {{x: number, y: number, at: number, action: unknown} | null} */
  let last = null;
  let isTouch = false;

  /** @param {MouseEvent} event @param {Element} control */
  function isSlip({ clientX, clientY, timeStamp, detail }, control) {
    if (!last || Math.hypot(clientX - last.x, clientY - last.y) > FINGER_PX) return false;
    const gap = timeStamp - last.at;
    if (actionOf(control) !== last.action) return gap < PAUSE_MS;
    return control.matches("[data-once]") && (isTouch ? gap < DOUBLE_TAP_MS : detail > 1);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const control = /** @type {Element} */ (event.target).closest("button, a, summary");
    // The keyboard has no spot.
    if (!control || !event.detail) return;
    if (last && isSlip(event, control)) {
      event.preventDefault();
      event.stopPropagation();
      last.at = event.timeStamp;
    } else if (control.matches("button[name=tap], [form=rematch-form]")) {
      last = { x: event.clientX, y: event.clientY, at: event.timeStamp, action: actionOf(control) };
    } else last = null;
  }

  root.addEventListener("click", onClick, true);
  root.addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
  // After a scroll, the same spot is another place on the page.
  for (const type of ["wheel", "pointercancel"]) {
    root.addEventListener(
      type,
      () => {
        last = null;
      },
      { passive: true },
    );
  }
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
