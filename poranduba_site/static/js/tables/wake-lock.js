// Keeps the screen on while a table is in view. Browsers offer this on HTTPS and localhost only.

export function keepScreenAwake() {
  async function ask() {
    if (document.hidden) return;
    try {
      await navigator.wakeLock?.request("screen");
    } catch {
      // Refused, as on a low battery: the screen sleeps as usual.
    }
  }
  // The browser lets go of the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", ask);
  ask();
}
