// Runs cards/scan/scanner.html: the camera where it is allowed, else a photo and the reason.

import { Camera } from "./camera.js";
import { prepareToRead, readPhoto } from "./reading.js";
import { firstCodes } from "./watching.js";

const RESTART_MS = 500;

/**
 * The camera stops at the first codes that it sees; call `start` again for the next card.
 *
 * @param {HTMLElement} root
 * @param {(codes: import("./addresses.js").Code[], route: "camera" | "photo") => void} onCodes
 *   A photo may give none.
 */
export function attachScanner(root, onCodes) {
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (root.querySelector(selector));
  const words = /** @type {Record<string, string>} */ (root.dataset);
  const [again, lens, torch] = ["[data-start]", "[data-lens]", "[data-torch]"].map(part);
  const video = /** @type {HTMLVideoElement} */ (part("video"));
  const camera = new Camera(video, () => {
    release();
    say(words.starting, true);
    setTimeout(resume, RESTART_MS);
  });
  let cameraWorks = Boolean(navigator.mediaDevices?.getUserMedia);
  // Wanted lasts while the page is hidden or another app has the camera; running does not.
  let isWanted = false;
  let isRunning = false;
  let isReadingPhoto = false;
  let photos = 0;

  /** @param {string} text */
  function say(text, busy = false) {
    const status = part("[role=status]");
    if (status.textContent !== text) status.textContent = text;
    part(".spinner").hidden = !busy;
  }

  /** @param {string} reason */
  function fallBackToPhoto(reason) {
    cameraWorks = false;
    part("[data-take]").classList.add("button--primary");
    say(reason);
  }

  function release() {
    isRunning = false;
    camera.stop();
    lens.hidden = torch.hidden = true;
  }

  function stop() {
    isWanted = false;
    release();
    again.hidden = !cameraWorks;
    if (cameraWorks) say("");
  }

  async function run() {
    isRunning = true;
    again.hidden = true;
    say(words.starting, true);
    try {
      if (!(await camera.start())) return;
    } catch (error) {
      release();
      // A camera that another app holds is worth a new try on return; a refusal is not.
      const isRefused = /** @type {Error} */ (error).name === "NotAllowedError";
      if (isRefused) isWanted = false;
      return fallBackToPhoto(isRefused ? words.refused : words.noCamera);
    }
    cameraWorks = true;
    part("[data-take]").classList.remove("button--primary");
    lens.hidden = camera.lenses.length < 2;
    torch.hidden = !camera.hasTorch;
    torch.setAttribute("aria-pressed", "false");
    say(words.aiming);
    const { track } = camera;
    const codes = await firstCodes(
      video,
      () => camera.track === track,
      (trouble) => say(trouble ?? words.aiming),
    );
    if (!codes) return;
    stop();
    navigator.vibrate?.(40);
    onCodes(codes, "camera");
  }

  function resume() {
    if (isWanted && !isRunning && !document.hidden) run();
  }

  function start() {
    if (isReadingPhoto) return;
    prepareToRead();
    if (!navigator.mediaDevices?.getUserMedia) {
      return fallBackToPhoto(isSecureContext ? words.noCamera : words.insecure);
    }
    isWanted = true;
    resume();
  }

  async function readChosenPhoto() {
    const input = [...root.querySelectorAll("input")].find((it) => it.files?.length);
    const file = input?.files?.[0];
    if (!input || !file) return;
    input.value = "";
    const turn = ++photos;
    isReadingPhoto = true;
    stop();
    say(words.reading, true);
    const codes = await readPhoto(file).catch((/** @type {Error} */ error) => error);
    if (turn !== photos) return;
    isReadingPhoto = false;
    say(codes instanceof Error ? codes.message : "");
    if (!(codes instanceof Error)) onCodes(codes, "photo");
  }

  again.addEventListener("click", start);
  lens.addEventListener("click", () => {
    if (!camera.track) return;
    camera.chooseNextLens();
    run();
  });
  torch.addEventListener("click", async () => {
    const isLit = torch.getAttribute("aria-pressed") !== "true";
    if (await camera.setTorch(isLit)) torch.setAttribute("aria-pressed", String(isLit));
  });
  root.addEventListener("change", readChosenPhoto);
  readChosenPhoto(); // On a slow network, a photo may be chosen before this script arrives.
  document.addEventListener("visibilitychange", () => (document.hidden ? release() : resume()));
  addEventListener("pagehide", release);
  addEventListener("pageshow", resume);
  return { start, stop };
}
