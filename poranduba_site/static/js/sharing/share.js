// Runs components/share.html: the phone's share sheet where there is one, else our dialog.

import { toast } from "../feedback.js";
import { gettext } from "../i18n.js";
import { ignoreSecondTap } from "../second-tap.js";
import { showingProgress } from "../waiting.js";
import { drawPicture } from "./picture.js";

// A browser opens its sheet only soon after the tap, so a slow picture is not waited for.
const PICTURE_WAIT_MS = 2500;

/** @type {Map<string, Promise<File | null>>} */
const pictures = new Map();

/** @param {HTMLDialogElement} dialog */
function pictureOf(dialog) {
  const { picture, title = "", text = "" } = dialog.dataset;
  if (!picture && !("drawPicture" in dialog.dataset)) return Promise.resolve(null);
  const key = picture ?? `${title}\n${text}`;
  const file =
    pictures.get(key) ??
    (picture ? fetchPicture(picture) : drawPicture(title, text)).then(
      (blob) => new File([blob], `poranduba.${blob.type.split("/")[1]}`, { type: blob.type }),
      () => {
        pictures.delete(key);
        return null;
      },
    );
  pictures.set(key, file);
  return file;
}

/** @param {string} address */
async function fetchPicture(address) {
  const response = await showingProgress(() => fetch(address));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.blob();
}

/**
 * False when the browser refused. Closing its sheet counts as done.
 * @param {HTMLDialogElement} dialog @param {File | null} picture
 */
async function shareNatively({ dataset: { title, text, link } }, picture) {
  const files = picture && navigator.canShare?.({ files: [picture] }) ? [picture] : undefined;
  try {
    await navigator.share({ title, text, ...(link && { url: link }), ...(files && { files }) });
    return true;
  } catch (error) {
    return /** @type {Error} */ (error).name === "AbortError";
  }
}

/** @param {HTMLDialogElement} dialog */
function open(dialog) {
  // A script may have changed the text since the page was drawn, as a tracker does for a result.
  const message = [dialog.dataset.text, dialog.dataset.link].filter(Boolean).join("\n");
  const whatsApp = dialog.querySelector("[data-whatsapp]");
  whatsApp?.setAttribute("href", `https://wa.me/?text=${encodeURIComponent(message)}`);
  dialog.querySelector(`#${dialog.id}-text`)?.setAttribute("value", message.replace(/\n/g, " "));
  ignoreSecondTap();
  if (!dialog.open) dialog.showModal();
}

/** @param {HTMLDialogElement} dialog */
async function start(dialog) {
  if (!navigator.share || "explains" in dialog.dataset) return open(dialog);
  /** @type {Promise<"late">} */
  const timeout = new Promise((resolve) => setTimeout(resolve, PICTURE_WAIT_MS, "late"));
  const picture = await Promise.race([pictureOf(dialog), timeout]);
  if (picture === "late" || !(await shareNatively(dialog, picture))) open(dialog);
}

/** @param {HTMLDialogElement} dialog */
async function send(dialog) {
  if (await shareNatively(dialog, await pictureOf(dialog))) dialog.close();
  else toast(gettext("Not sent. Tap again, or choose another way."));
}

/** @param {HTMLDialogElement} dialog */
async function saveDrawnPicture(dialog) {
  const file = await pictureOf(dialog);
  if (!file) return;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
}

/** @param {Element} button @param {() => Promise<void>} action */
async function whileBusy(button, action) {
  if (button.getAttribute("aria-busy") === "true") return;
  button.setAttribute("aria-busy", "true");
  await action().finally(() => button.removeAttribute("aria-busy"));
}

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest(
    "[data-share], [data-share-natively], [data-draw-picture] [data-save-picture]",
  );
  const dialog = button?.matches("[data-share]")
    ? document.querySelector(button.getAttribute("href") ?? "")
    : button?.closest("dialog");
  if (!button || !(dialog instanceof HTMLDialogElement)) return;
  event.preventDefault();
  if (button.matches("[data-share]")) whileBusy(button, () => start(dialog));
  else if (button.matches("[data-share-natively]")) whileBusy(button, () => send(dialog));
  else whileBusy(button, () => saveDrawnPicture(dialog));
});

document.documentElement.classList.toggle("can-share", Boolean(navigator.share));
