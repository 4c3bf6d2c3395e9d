// The sounds that every played game shares. The server names one for an event.

import { playTune } from "../sounds.js";

/** Notes of one length, one after another. @param {number} length @param {number[]} hertz */
const run = (length, ...hertz) => hertz.map((note, at) => [note, at * length, length * 1.5]);

/** @type {Record<string, import("../sounds.js").Tune>} */
const TUNES = {
  card: ["triangle", run(0.05, 330, 247)],
  coin: ["sine", run(0.07, 1568, 2093, 1568, 2093)],
  point: ["triangle", run(0.11, 523, 659, 784)],
  miss: ["triangle", run(0.18, 294, 233)],
  turn: ["sine", run(0.14, 659, 880)],
  end: ["triangle", run(0.16, 392, 523, 659, 523, 784)],
};

/** @param {string} name */
export function playSound(name) {
  if (!document.querySelector("[data-own-sounds]")) playTune(TUNES[name]);
}
