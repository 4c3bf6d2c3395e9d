// Choosing, dropping or pasting a file sends the import form, which saves a tap.

import { isFirstShowing, repeatEarlyChoices } from "../early-files.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-import]"));
const waiting = /** @type {HTMLElement} */ (form.querySelector("[data-waiting]"));
const pickers = [...form.querySelectorAll("input")].filter((input) => input.type === "file");

function send() {
  waiting.hidden = false;
  waiting.scrollIntoView({ block: "nearest" });
  form.submit();
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} carried
 */
function sendFiles(event, carried) {
  const picker = pickers.find((input) => input.name === "file");
  // Cells copied from a spreadsheet come as text, and as a picture of them too.
  const isText = event.type === "paste" && carried?.getData("text/plain");
  if (!picker || !carried?.files.length || isText) return;
  event.preventDefault();
  picker.files = carried.files;
  send();
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches("[data-send-on-choice]")) {
    if (target.value) send();
  }
});
repeatEarlyChoices("[data-send-on-choice]");
form.addEventListener("paste", (event) => sendFiles(event, event.clipboardData));
form.addEventListener("drop", (event) => sendFiles(event, event.dataTransfer));
form.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});

// Back brings the page as it was left, where choosing the same file again would change nothing.
window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted && isFirstShowing()) return;
  waiting.hidden = true;
  for (const picker of pickers) picker.value = "";
});
