// A live camera, with its lenses and its torch.

import { keepLens, lastLens } from "./memory.js";

/** @param {string | null} lens */
function openLens(lens) {
  const which = lens ? { deviceId: { exact: lens } } : { facingMode: "environment" };
  return navigator.mediaDevices.getUserMedia({ video: { ...which, width: { ideal: 1280 } } });
}

async function openStream() {
  const lens = lastLens();
  try {
    return await openLens(lens);
  } catch (error) {
    if (!lens || /** @type {Error} */ (error).name === "NotAllowedError") throw error;
    keepLens(null); // That lens is gone or busy.
    return openLens(null);
  }
}

export class Camera {
  /** @type {MediaStreamTrack | null} */
  track = null;
  /** @type {string[]} */
  lenses = [];
  #starts = 0;

  /** @param {HTMLVideoElement} video @param {() => void} onEnded When something else ends its track. */
  constructor(video, onEnded) {
    this.video = video;
    this.onEnded = onEnded;
  }

  /** False if it was stopped while the browser was still asking for permission. */
  async start() {
    this.stop();
    const start = this.#starts;
    const stream = await openStream();
    const [track] = stream.getVideoTracks();
    if (start !== this.#starts) {
      track.stop();
      return false;
    }
    this.track = track;
    track.addEventListener("ended", () => this.track === track && this.onEnded());
    this.video.srcObject = stream;
    this.video.hidden = false;
    this.video.play().catch(() => {});
    // Browsers list every lens only once one is open.
    const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
    this.lenses = devices.filter(({ kind }) => kind === "videoinput").map((it) => it.deviceId);
    return start === this.#starts;
  }

  stop() {
    this.#starts += 1;
    this.track?.stop();
    this.track = null;
    this.video.hidden = true;
  }

  /** Takes effect at the next start, and is remembered: a phone's first lens may not focus closely. */
  chooseNextLens() {
    const now = this.lenses.indexOf(this.track?.getSettings().deviceId ?? "");
    keepLens(this.lenses[(now + 1) % this.lenses.length]);
  }

  get hasTorch() {
    return Boolean(/** @type {any} */ (this.track?.getCapabilities?.())?.torch);
  }

  /** Whether it obeyed. @param {boolean} torch */
  async setTorch(torch) {
    const wish = /** @type {MediaTrackConstraintSet} */ ({ torch });
    const applied = this.track?.applyConstraints({ advanced: [wish] }).then(() => true);
    return (await applied?.catch(() => false)) ?? false;
  }
}
