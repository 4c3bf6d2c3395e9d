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
