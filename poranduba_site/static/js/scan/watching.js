// Looks at a camera's frames until one shows a code.

import { readFrame, sendFrame } from "./reading.js";

const PAUSE_MS = 100;
// The server sees a frame now and then, or as often as it can while the phone has no decoder.
const SERVER_PAUSE_MS = { secondTry: 3000, onlyReader: 250, afterTrouble: 2000 };

/**
 * @param {HTMLVideoElement} video
 * @param {() => boolean} isRunning
 * @param {(trouble: string | null) => void} onTrouble Told when neither reader works.
 * @returns {Promise<import("./addresses.js").Code[] | null>} Null if the camera stops first.
 */
export async function firstCodes(video, isRunning, onTrouble) {
  /** @type {import("./addresses.js").Code[]} */
  let fromServer = [];
  /** @type {string | null} */
  let trouble = null;
  let isAsking = false;
  let askedAt = performance.now();

  // Never awaited: a stalled request must not hold up the phone's own reading.
  async function askServer() {
    isAsking = true;
    try {
      fromServer = await sendFrame(video);
      trouble = null;
    } catch (error) {
      trouble = /** @type {Error} */ (error).message;
    }
    askedAt = performance.now();
    isAsking = false;
  }

  while (isRunning()) {
    if (video.videoWidth) {
      const seen = await readFrame(video);
      if (!isRunning()) break;
      if (seen?.length) return seen;
      if (fromServer.length) return fromServer;
      onTrouble(seen ? null : trouble);
      const pause = SERVER_PAUSE_MS[seen ? "secondTry" : trouble ? "afterTrouble" : "onlyReader"];
      if (!isAsking && performance.now() - askedAt > pause) askServer();
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  return null;
}
