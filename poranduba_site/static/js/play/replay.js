// Steps through a finished game.

import { toast, words } from "../feedback.js";
import { request } from "../tables/live.js";
import { morph } from "../tables/morph.js";
import { attachPaceChoice, pace } from "./pace.js";
import { Projector, tell } from "./projector.js";

const SHORTEST_STEP_MS = 500;

const root = document.querySelector("[data-replay]");
const slider = root.querySelector("[name=step]");
const autoplay = root.querySelector("[data-autoplay]");
const projector = new Projector(root);
let latestAsked = 0;

const isPlaying = () => autoplay.getAttribute("aria-pressed") === "true";
const setPlaying = (on) => autoplay.setAttribute("aria-pressed", on);

function withStep(address, step) {
  const url = new URL(address);
  url.searchParams.set("step", step);
  return url;
}

async function go(step, { paced = false } = {}) {
  const asked = ++latestAsked;
  slider.value = step;
  const address = withStep(location.href, slider.value);
  const { status, body } = await request(`${root.dataset.stepUrl}${address.search}${paced ? "&paced" : ""}`);
  await projector.finish();
  if (asked !== latestAsked) return;
  if (status !== 200) {
    setPlaying(false);
    toast(body?.message ?? words.offline);
    return;
  }
  history.replaceState(null, "", address);
  for (const link of root.querySelectorAll("[data-eyes]")) link.href = withStep(link.href, body.step);
  root.querySelector("[data-step-number]").textContent = body.step;
  morph(root.querySelector("[data-side-region]"), body.side);
  const rest = new Promise((resolve) => setTimeout(resolve, SHORTEST_STEP_MS * pace()));
  await projector.show(body.frames);
  if (asked !== latestAsked) return;
  projector.caption.textContent = body.latest;
  await rest;
  if (body.step === body.last) setPlaying(false);
  if (isPlaying() && asked === latestAsked) go(body.step + 1, { paced: true });
}

function stepBy(steps) {
  setPlaying(false);
  const step = slider.valueAsNumber + steps;
  if (step >= 0 && step <= Number(slider.max)) go(step, { paced: steps > 0 });
}

for (const link of root.querySelectorAll("[data-step-by]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    stepBy(Number(link.dataset.stepBy));
  });
}
slider.addEventListener("change", () => stepBy(0));
autoplay.addEventListener("click", () => {
  setPlaying(!isPlaying());
  if (isPlaying()) go(slider.value === slider.max ? 0 : slider.valueAsNumber + 1, { paced: true });
});

attachPaceChoice();
tell("play:render", { canAct: false, events: [] });
