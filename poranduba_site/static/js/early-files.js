// On a slow network, a file may be chosen before the script that reads it has arrived.

/** False after Back or a reload, when a browser may fill the fields in as they were left. */
export function isFirstShowing() {
  const [visit] = performance.getEntriesByType("navigation");
  return !["back_forward", "reload"].includes(visit?.toJSON().type);
}

/** Repeats the `change` that nobody heard, once the page's scripts have run. @param {string} selector */
export function repeatEarlyChoices(selector) {
  for (const picker of document.querySelectorAll(selector)) {
    if (!(picker instanceof HTMLInputElement && picker.value && isFirstShowing())) continue;
    document.addEventListener("DOMContentLoaded", () =>
      picker.dispatchEvent(new Event("change", { bubbles: true })),
    );
  }
}
