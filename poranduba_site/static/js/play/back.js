// Back closes whatever is open over the table, and leaves the game only when nothing is.
//
// Opening anything adds one history entry. Closing by a button leaves that entry to be used again,
// because going back from a script would race with the next opening.

/** @type {(() => boolean)[]} Each closes something of its own, and says whether it was open. */
const closers = [closeDialogs];
let hasEntry = Boolean(history.state?.overTheTable);

function closeDialogs() {
  const open = /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll("dialog[open]")]);
  for (const dialog of open) dialog.close();
  return open.length > 0;
}

/** @param {() => boolean} close */
export function closeOnBack(close) {
  closers.push(close);
}

export function noteOpened() {
  if (!hasEntry) history.pushState({ overTheTable: true }, "");
  hasEntry = true;
}

new MutationObserver((changes) => {
  if (changes.some(({ target }) => target instanceof HTMLDialogElement && target.open))
    noteOpened();
}).observe(document.body, { subtree: true, attributeFilter: ["open"] });

window.addEventListener("popstate", (event) => {
  const hadEntry = hasEntry;
  hasEntry = Boolean(event.state?.overTheTable);
  if (hadEntry && !hasEntry && !closers.map((close) => close()).includes(true)) history.back();
});
