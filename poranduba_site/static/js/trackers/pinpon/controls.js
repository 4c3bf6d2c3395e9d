// The sounds of Pin Pon!'s board, and the tumble of its die.

import { attachSoundSwitch, play } from "../../pinpon/sounds.js";

/** @type {Record<string, string>} */
const SOUND_OF_TAP = { flame: "flame", turn_car: "car", lay_car: "car", roll: "roll" };
const TUMBLE = [
  { rotate: "-300deg", scale: 0.3 },
  { rotate: "15deg", scale: 1.15 },
  { rotate: "0deg" },
];

/** @type {HTMLElement | null} */
let soundSwitch = null;

document.addEventListener("table:tap", (event) => {
  const tap = /** @type {CustomEvent} */ (event).detail;
  play(SOUND_OF_TAP[tap.type]);
  if (tap.type !== "roll") return;
  setTimeout(() => play(tap.face), 400);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  document.querySelector("#pinpon-die [data-face]")?.animate(TUMBLE, 450);
});

function findSoundSwitch() {
  const button = document.getElementById("pinpon-sound");
  if (button && button !== soundSwitch) attachSoundSwitch(button);
  soundSwitch = button;
}

document.addEventListener("table:render", (event) => {
  const { view, previous } = /** @type {CustomEvent} */ (event).detail;
  findSoundSwitch();
  if (soundSwitch && view.finished && previous?.finished === false)
    play(Object.keys(view.scene)[0]);
});
findSoundSwitch();
