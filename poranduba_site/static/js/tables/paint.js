// Lays the waiting taps over the confirmed page.

import { valueAt } from "./forecast.js";

export function setText(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

export function paintNumbers(root, state, adds) {
  for (const element of root.querySelectorAll("[data-counter], [data-gauge]")) {
    const { counter, gauge, min = -Infinity, max = Infinity } = element.dataset;
    const confirmed = valueAt(state, counter ?? gauge);
    if (typeof confirmed !== "number") continue;
    const added = adds[counter ?? gauge] ?? 0;
    const shown = String(added ? Math.min(Math.max(confirmed + added, min), max) : confirmed);
    if (counter) setText(element, shown);
    else element.dataset.value = shown;
    element.classList.toggle("is-waiting", added !== 0);
  }
}

/** Point an undo or redo button at the tap that it will name and take. */
export function paintStep(button, type, entry) {
  if (!button) return;
  button.disabled = !entry;
  button.value = JSON.stringify({ type, target: entry?.id });
  button.dataset.says = `${button.dataset.verb}: ${entry?.text}`;
  setText(button.querySelector("[data-step-text]"), entry?.text ?? button.dataset.idle);
}

export function paintList(section, lines) {
  section.hidden = !lines.length;
  const list = section.querySelector("ol");
  while (list.children.length > lines.length) list.lastElementChild.remove();
  while (list.children.length < lines.length) list.append(document.createElement("li"));
  lines.forEach((line, place) => setText(list.children[place], line));
}

export function paintStatus(element, status, waiting) {
  const words = element.dataset;
  const count = (waiting === 1 ? words.waitingOne : words.waitingMany).replace("{count}", waiting);
  const connected = status === "live" || status === "polling";
  element.dataset.status = status;
  element.dataset.waiting = waiting;
  setText(element, waiting && !connected ? `${words[status]} · ${count}` : words[status]);
}
