// The die is thrown here, so that it lands at once even with no connection. The server says what
// the face means.

import { attachSoundSwitch, play } from "../pinpon/sounds.js";

const SOUND_OF_TAP = { flame: "flame", turn_car: "car", lay_car: "car" };
const TUMBLE = [{ rotate: "-300deg", scale: 0.3 }, { rotate: "15deg", scale: 1.15 }, { rotate: "0deg" }];

function roll(die) {
  const sides = die.dataset.sides.split(" ");
  const face = sides[crypto.getRandomValues(new Uint32Array(1))[0] % sides.length];
  const shown = die.querySelector(`[data-face="${face}"]`);
  for (const each of die.querySelectorAll("[data-face]")) each.hidden = each !== shown;
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) shown.animate(TUMBLE, 450);
  const says = `${die.querySelector("[data-roll]").textContent}: ${shown.getAttribute("aria-label")}`;
  document.dispatchEvent(new CustomEvent("table:send", { detail: { tap: { type: "roll", face }, says } }));
  play("roll");
  setTimeout(() => play(face), 400);
}

document.addEventListener("click", (event) => {
  const die = event.target.closest("#pinpon-die:enabled");
  if (!die) return;
  event.preventDefault();
  roll(die);
});
document.addEventListener("table:tap", ({ detail: tap }) => {
  play(SOUND_OF_TAP[tap.type]);
  if (tap.type === "turn_car") document.getElementById(`pinpon-car-${tap.place}`)?.classList.add("is-waiting");
});
document.addEventListener("table:render", ({ detail: { state, previous } }) => {
  if (state.outcome !== previous.outcome) play(state.outcome);
});
attachSoundSwitch(document.getElementById("pinpon-sound"));
