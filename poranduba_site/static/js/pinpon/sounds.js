// Pin Pon!'s sounds, made on the spot. They stay off until someone turns them on.

import { playTune } from "../sounds.js";

export { attachSoundSwitch } from "../sounds.js";

// Each note is [hertz, start, length], in seconds.
const TUNES = {
  roll: ["square", [[190, 0, 0.04], [240, 0.08, 0.04], [170, 0.17, 0.04], [300, 0.28, 0.06]]],
  bell: ["sine", [[1319, 0, 0.6], [1047, 0.35, 0.9]]],
  flame: ["sawtooth", [[110, 0, 0.15], [147, 0.1, 0.15], [98, 0.2, 0.3]]],
  wrong: ["triangle", [[233, 0, 0.12], [185, 0.16, 0.22]]],
  car: ["square", [[392, 0, 0.1], [392, 0.16, 0.16]]],
  won: ["triangle", [0, 1, 2, 3, 4, 5].map((beat) => [beat % 2 ? 659 : 880, beat * 0.4, 0.42])],
  lost: ["triangle", [[392, 0, 0.35], [330, 0.35, 0.35], [262, 0.7, 0.7]]],
};

export const play = (name) => playTune(TUNES[name]);
