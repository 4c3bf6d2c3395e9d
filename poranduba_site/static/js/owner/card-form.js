// Steppers, and showing only the controls that apply. The server says when each one does.
const form = document.getElementById("card-form");

function showWhatApplies() {
  const answers = new FormData(form);
  for (const element of form.querySelectorAll("[data-when]")) {
    const conditions = Object.entries(JSON.parse(element.dataset.when));
    element.hidden = !conditions.every(([name, values]) => values.includes(answers.get(name)));
  }
}

function step(input, change) {
  const [min, max] = [Number(input.min), Number(input.max)];
  const wanted = input.value === "" ? Math.max(min, 1) : Math.trunc(input.valueAsNumber) + change;
  // A limit that the card may not have at all steps down to blank.
  const clears = "blankable" in input.dataset && change < 0 && (input.value === "" || wanted < min);
  input.value = clears ? "" : Math.min(max, Math.max(min, wanted));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

form.addEventListener("input", showWhatApplies);
form.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  if (button) step(button.parentElement.querySelector("input"), Number(button.dataset.step));
});
form.addEventListener("keydown", (event) => {
  // A phone keyboard's Enter is pressed to close it, not to confirm the card.
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  if (matchMedia("(pointer: coarse)").matches) event.target.blur();
});
addEventListener("pageshow", showWhatApplies);
