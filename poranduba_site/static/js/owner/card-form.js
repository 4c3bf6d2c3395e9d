// Steppers, and showing only the controls that apply. The server says when each one does.
import { repeatEarlyChoices } from "../early-files.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("card-form"));
/** @type {Record<string, Record<string, string>>} */
const freshDetails = JSON.parse(
  form.querySelector("[data-fresh-details]")?.getAttribute("data-fresh-details") ?? "{}",
);
const openedWith = new FormData(form);

function showWhatApplies() {
  const answers = new FormData(form);
  for (const element of form.querySelectorAll("[data-when]")) {
    /** @type {Record<string, unknown[]>} */
    const conditions = JSON.parse(element.getAttribute("data-when") ?? "{}");
    const applies = Object.entries(conditions).every(([name, values]) =>
      values.includes(answers.get(name) ?? ""),
    );
    element.toggleAttribute("hidden", !applies);
  }
}

/**
 * A newly chosen icon starts from the rulebook's reading; the first one gets its own details back.
 * @param {string} prefix The name of the control that holds the icon.
 * @param {string} effect
 */
function startAfresh(prefix, effect) {
  const isFirst = openedWith.get(prefix) === effect;
  const names = `[name^="${prefix}_"], [name="unplayed_${prefix}"], [name="was_${prefix}"]`;
  /** @type {NodeListOf<HTMLInputElement>} */
  const controls = form.querySelectorAll(names);
  for (const control of controls) {
    const fresh = freshDetails[effect]?.[control.name.slice(prefix.length + 1)];
    const value = String((isFirst ? openedWith.get(control.name) : fresh) ?? "");
    if (control.type === "hidden") control.value = effect;
    else if (control.type === "checkbox") control.checked = value !== "";
    else if (control.type === "radio") control.checked = control.value === value;
    else control.value = value;
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {number} change
 */
function step(input, change) {
  const [min, max] = [Number(input.min), Number(input.max)];
  const wanted = input.value === "" ? Math.max(min, 1) : Math.trunc(input.valueAsNumber) + change;
  // A limit that the card may not have at all steps down to blank.
  const clears = "blankable" in input.dataset && change < 0 && (input.value === "" || wanted < min);
  input.value = clears ? "" : String(Math.min(max, Math.max(min, wanted)));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

form.addEventListener("input", (event) => {
  const { name, value } = /** @type {HTMLInputElement} */ (event.target);
  if (form.elements.namedItem(`was_${name}`)) startAfresh(name, value);
  showWhatApplies();
});
form.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("[data-step]");
  const input = button?.parentElement?.querySelector("input");
  if (button && input) step(input, Number(button.getAttribute("data-step")));
});
form.addEventListener("keydown", (event) => {
  // A phone keyboard's Enter is pressed to close it, not to confirm the card.
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (matchMedia("(pointer: coarse)").matches) event.target.blur();
});
addEventListener("pageshow", showWhatApplies);

repeatEarlyChoices("#card-photo [type=file]");
