// A live camera. The browser's own detector reads it where there is one; elsewhere, as on the
// iPhone, small frames go to our server, one at a time.
import { jpegOf, readFrame, readText } from "./reading.js";

const FRAME_SIDE = 960;
const PAUSE_MILLISECONDS = { browser: 100, server: 250, trouble: 2000 };

async function browserDetector() {
  const formats = (await globalThis.BarcodeDetector?.getSupportedFormats()) ?? [];
  return formats.includes("qr_code") ? new BarcodeDetector({ formats: ["qr_code"] }) : null;
}

async function askServer(video) {
  const scale = Math.min(1, FRAME_SIDE / Math.max(video.videoWidth, video.videoHeight));
  return readFrame(await jpegOf(video, video.videoWidth * scale, video.videoHeight * scale, 0.7));
}

export class Camera {
  #stream = null;
  #detector = null;
  #starts = 0;

  constructor(video) {
    this.video = video;
  }

  // False if it was stopped while the browser was still asking for permission.
  async start() {
    this.stop();
    const start = this.#starts;
    const stream = await navigator.mediaDevices.getUserMedia({
      video: { facingMode: "environment", width: { ideal: 1280 } },
    });
    if (start !== this.#starts) {
      stream.getTracks().forEach((track) => track.stop());
      return false;
    }
    this.video.srcObject = this.#stream = stream;
    this.video.hidden = false;
    this.#detector = await browserDetector();
    await this.video.play().catch(() => {});
    return true;
  }

  stop() {
    this.#starts += 1;
    this.#stream?.getTracks().forEach((track) => track.stop());
    this.#stream = null;
    this.video.hidden = true;
  }

  // The first codes in view, or null if the camera is stopped before any is seen.
  async firstCodes(onTrouble) {
    const stream = this.#stream;
    while (stream && stream === this.#stream) {
      let pause = PAUSE_MILLISECONDS[this.#detector ? "browser" : "server"];
      try {
        const codes = document.hidden || !this.video.videoWidth ? [] : await this.#look();
        if (stream !== this.#stream) break;
        if (codes.length) return codes;
        onTrouble(null);
      } catch (error) {
        onTrouble(error.message);
        pause = PAUSE_MILLISECONDS.trouble;
      }
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    return null;
  }

  async #look() {
    const seen = await this.#detector?.detect(this.video).catch(() => (this.#detector = null));
    if (!seen) return askServer(this.video);
    return (await Promise.all(seen.map((code) => readText(code.rawValue)))).flat();
  }
}
