// "New deck", where the site is kept on the phone. Elsewhere the plain form does the job.

import { startDeck } from "./starting.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-new-deck]"));
const starter = JSON.parse(document.getElementById("starter-deck")?.textContent ?? "{}");

form.addEventListener("submit", (event) => {
  if (!navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const name = String(new FormData(form).get("name"));
  const cards = event.submitter?.getAttribute("value") === "starter" ? starter : {};
  startDeck({ name, notes: "", cards });
});
