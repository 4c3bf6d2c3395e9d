// Shows how many games wait for this player, in the tab's title and on the installed app's icon.

const plainTitle = document.title;

/** @param {string} mark Put before the page's own title; empty for none. */
export function markTitle(mark) {
  document.title = mark ? `${mark} ${plainTitle}` : plainTitle;
}

/** @param {number} turns */
export function setBadge(turns) {
  // Zero clears it. A browser may refuse, as iOS does until notifications are allowed.
  navigator.setAppBadge?.(turns).catch(() => {});
}

/**
 * The list of games in progress as it stands now, or null with no connection.
 * @param {string} address
 */
export async function fetchInProgress(address) {
  try {
    const response = await fetch(address, { cache: "no-store" });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.getElementById("in-progress");
  } catch {
    return null;
  }
}
