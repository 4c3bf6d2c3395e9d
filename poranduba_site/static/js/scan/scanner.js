// Runs cards/scan/scanner.html: the camera where it is allowed, else a photo and the reason.
import { Camera } from "./camera.js";
import { readPhoto } from "./reading.js";

// `onCodes(codes, route)` gets the API's `codes`, perhaps none, and "camera" or "photo".
export function attachScanner(root, onCodes) {
  const words = root.dataset;
  const camera = new Camera(root.querySelector("video"));
  const status = root.querySelector("[role=status]");
  const again = root.querySelector("[data-start]");
  let cameraWorks = Boolean(navigator.mediaDevices?.getUserMedia);

  function say(text, busy = false) {
    if (status.textContent !== text) status.textContent = text;
    root.querySelector(".spinner").hidden = !busy;
  }

  function fallBackToPhoto(reason) {
    cameraWorks = false;
    root.querySelector("[data-take]").classList.add("button--primary");
    say(reason);
  }

  function stop() {
    camera.stop();
    again.hidden = !cameraWorks;
    if (cameraWorks) say("");
  }

  async function start() {
    again.hidden = true;
    if (!navigator.mediaDevices?.getUserMedia) {
      return fallBackToPhoto(isSecureContext ? words.noCamera : words.insecure);
    }
    say(words.starting, true);
    try {
      if (!(await camera.start())) return;
    } catch (error) {
      return fallBackToPhoto(error.name === "NotAllowedError" ? words.refused : words.noCamera);
    }
    say(words.aiming);
    const codes = await camera.firstCodes((trouble) => say(trouble ?? words.aiming));
    if (!codes) return;
    stop();
    navigator.vibrate?.(40);
    onCodes(codes, "camera");
  }

  again.addEventListener("click", start);
  root.addEventListener("change", async ({ target: input }) => {
    const [file] = input.files;
    if (!file) return;
    stop();
    say(words.reading, true);
    try {
      const codes = await readPhoto(file);
      say("");
      onCodes(codes, "photo");
    } catch (error) {
      say(error.message);
    }
    input.value = "";
  });
  addEventListener("pagehide", stop);
  return { start, stop };
}
