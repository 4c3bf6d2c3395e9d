// Pin Pon!'s sounds, and its cars turning over.

import { attachSoundSwitch, play } from "../pinpon/sounds.js";
import { wantsMotion } from "./pace.js";

const DIE_LANDS_MS = 500;
const TURN_OVER = [{ transform: "rotateX(90deg)", backgroundColor: "#e9e4ea" }, { transform: "none" }];

document.addEventListener("play:beat", ({ detail: { event } }) => {
  if (event.type !== "rolled") return;
  play("roll");
  setTimeout(() => play(event.face), DIE_LANDS_MS);
});

document.addEventListener("play:render", ({ detail: { events } }) => {
  for (const event of events) {
    if (event.type === "game_ended") play(event.winners.length ? "won" : "lost");
    if (event.type !== "cleared") continue;
    play("car");
    if (wantsMotion()) document.getElementById(`pinpon-place-${event.place}`).animate(TURN_OVER, 400);
  }
});

attachSoundSwitch(document.getElementById("pinpon-sound"));

// A child who cannot read learns nothing from the server's refusal, so a wrong tap is shown instead.
const WRONG_TAP_MS = 1200;
let clearing = null;

function clearMarks() {
  for (const marked of document.querySelectorAll("[data-wrong], [data-right]")) {
    marked.removeAttribute("data-wrong");
    marked.removeAttribute("data-right");
  }
}

document.addEventListener("click", (event) => {
  const tapped = event.target.closest("#pinpon-road > button:enabled:not(.is-choice), #pinpon-rolled");
  if (!tapped) return;
  event.preventDefault();
  clearMarks();
  tapped.setAttribute("data-wrong", "");
  for (const right of document.querySelectorAll(".is-choice, #pinpon-roll:enabled")) right.setAttribute("data-right", "");
  play("wrong");
  clearTimeout(clearing);
  clearing = setTimeout(clearMarks, WRONG_TAP_MS);
});
