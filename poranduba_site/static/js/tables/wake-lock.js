// Keeps the screen on while a table is in view. Browsers offer this on HTTPS and localhost only.

export function keepScreenAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;

  async function ask() {
    if (document.hidden || (lock && !lock.released)) return;
    try {
      lock = await navigator.wakeLock?.request("screen");
    } catch {
      // Refused, as on a low battery: the screen sleeps as usual.
    }
  }
  // The browser lets go of the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", ask);
  // WebKit grants it only from a tap.
  document.addEventListener("click", ask, { capture: true });
  ask();
}
