// Pin Pon!'s sounds, made on the spot. They stay off until someone turns them on.

const STORED_CHOICE = "pinpon-sound";

// Each note is [hertz, start, length], in seconds.
const TUNES = {
  roll: ["square", [[190, 0, 0.04], [240, 0.08, 0.04], [170, 0.17, 0.04], [300, 0.28, 0.06]]],
  bell: ["sine", [[1319, 0, 0.6], [1047, 0.35, 0.9]]],
  flame: ["sawtooth", [[110, 0, 0.15], [147, 0.1, 0.15], [98, 0.2, 0.3]]],
  car: ["square", [[392, 0, 0.1], [392, 0.16, 0.16]]],
  won: ["triangle", [0, 1, 2, 3, 4, 5].map((beat) => [beat % 2 ? 659 : 880, beat * 0.4, 0.42])],
  lost: ["triangle", [[392, 0, 0.35], [330, 0.35, 0.35], [262, 0.7, 0.7]]],
};

let audio;
let wanted = false;

export function play(name) {
  if (!wanted || !TUNES[name]) return;
  audio ??= new AudioContext();
  audio.resume();
  const [type, notes] = TUNES[name];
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

/** Makes `button` the switch, and remembers its position where the browser allows. */
export function attachSoundSwitch(button) {
  function turn(on) {
    wanted = on;
    button.setAttribute("aria-pressed", String(on));
  }

  button.addEventListener("click", () => {
    turn(!wanted);
    play("bell");
    try {
      localStorage.setItem(STORED_CHOICE, String(wanted));
    } catch {
      // The choice then lasts as long as the page.
    }
  });
  try {
    turn(localStorage.getItem(STORED_CHOICE) === "true");
  } catch {
    turn(false);
  }
}
