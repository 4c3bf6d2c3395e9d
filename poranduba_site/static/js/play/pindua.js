// Turns taps on the suns into moves: one twice flips it, and two swap. The server judges them.

import { wantsMotion } from "./pace.js";
import { tell } from "./projector.js";

const TURN = [{ transform: "rotateY(90deg)" }, { transform: "none" }];
const MOVE_MS = 400;

const suns = () => [...document.querySelectorAll("[data-pindua] [data-place]")];
let chosen = null;

function choose(place) {
  chosen = place;
  suns().forEach((sun, at) => sun.setAttribute("aria-pressed", at === place));
  const help = document.querySelector("[data-pindua-help]");
  if (!help) return;
  const text = place === null ? help.dataset.idle : help.dataset.chosen;
  if (help.textContent !== text) help.textContent = text;
  document.querySelector("[data-pindua-cancel]").hidden = place === null;
  document.querySelector("[data-pindua-flip-all]").hidden = place !== null;
}

function move(action) {
  choose(null);
  tell("play:move", { action });
}

function cancel() {
  suns()[chosen]?.focus();
  choose(null);
}

function tapSun(place) {
  if (chosen === null) choose(place);
  else if (chosen === place) move(`flip:${place}`);
  else move(`swap:${Math.min(chosen, place)}:${Math.max(chosen, place)}`);
}

function showMove(action) {
  const [verb, ...places] = action.split(":");
  const moved = verb === "flip-all" ? suns() : places.map((place) => suns()[place]);
  moved.forEach((sun, order) => {
    if (verb !== "swap") return sun.animate(TURN, { duration: MOVE_MS, delay: order * 50, fill: "backwards" });
    const distance = moved[1 - order].offsetLeft - sun.offsetLeft;
    const path = [`${distance}px 0`, `${distance / 2}px ${order ? 24 : -24}px`, "0 0"];
    return sun.animate({ translate: path, zIndex: [1, 1] }, { duration: MOVE_MS * 1.4, easing: "ease-in-out" });
  });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-pindua] button:not([aria-disabled])");
  if (button?.dataset.place) tapSun(Number(button.dataset.place));
  else if (button?.matches("[data-pindua-flip-all]")) move("flip-all");
  else if (button?.matches("[data-pindua-cancel]")) cancel();
});

document.addEventListener("keydown", (event) => {
  const place = suns().indexOf(event.target);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (event.key === "Escape") cancel();
  else if (place >= 0 && step) suns()[place + step]?.focus();
});

document.addEventListener("play:render", ({ detail: { canAct, events } }) => {
  const moved = events.find((event) => event.type === "moved");
  choose(canAct && !moved ? chosen : null);
  if (moved && wantsMotion()) showMove(moved.action);
});
