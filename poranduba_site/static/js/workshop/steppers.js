// Minus and plus beside a number field.
import { announce } from "../feedback.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  input.stepUp(Number(button.dataset.step));
  announce(`${input.labels[0].textContent}: ${input.value}`);
});
