// Sounds made on the spot. They stay off until someone turns them on, in any game.

// Pin Pon! was the first game with sound, and browsers still hold the choice under its name.
const STORED_CHOICE = "pinpon-sound";

/** @typedef {[OscillatorType, number[][]]} Tune A wave, and notes as [hertz, start, length] in seconds. */

/** @type {AudioContext | undefined} */
let audio;
/** @type {HTMLElement[]} */
const switches = [];
let wanted = false;
try {
  wanted = localStorage.getItem(STORED_CHOICE) === "true";
} catch {
  // Then it is off.
}

/** @param {Tune | undefined} tune */
export function playTune(tune) {
  if (!wanted || !tune) return;
  audio ??= new AudioContext();
  audio.resume();
  const [type, notes] = tune;
  for (const [frequency, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.01, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

function showChoice() {
  for (const button of switches) button.setAttribute("aria-pressed", String(wanted));
}

/** @param {HTMLElement} button */
export function attachSoundSwitch(button) {
  switches.push(button);
  showChoice();
  button.addEventListener("click", () => {
    wanted = !wanted;
    showChoice();
    playTune(["sine", [[1319, 0, 0.6]]]);
    try {
      localStorage.setItem(STORED_CHOICE, String(wanted));
    } catch {
      // The choice then lasts as long as the page.
    }
  });
}
