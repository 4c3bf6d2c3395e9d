// Asks our server what a picture or a text holds. Each function gives the API's `codes`, or
// throws an Error whose message is fit to show.
import { words } from "../feedback.js";
import { post } from "../requests.js";

const SHRINK_ABOVE_BYTES = 1.5 * 1024 * 1024;
// At twelve megapixels each code of a whole deck on the table still has pixels to spare.
const ENOUGH_PIXELS = 12_600_000;

async function ask(body) {
  const response = await post("/api/v1/scan/", body).catch(() => {
    throw new Error(words.offline);
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.message ?? words.failed);
  return answer.codes;
}

function withImage(blob, fields = {}) {
  const form = new FormData();
  form.set("image", blob, "photo");
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

export function jpegOf(source, width, height, quality) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
}

async function shrunk(file) {
  if (file.size <= SHRINK_ABOVE_BYTES) return null;
  // Most browsers cannot open HEIC; the server can.
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return null;
  const scale = Math.min(1, Math.sqrt(ENOUGH_PIXELS / (bitmap.width * bitmap.height)));
  const blob = await jpegOf(bitmap, Math.round(bitmap.width * scale), Math.round(bitmap.height * scale), 0.85);
  bitmap.close();
  return blob && blob.size < file.size / 2 ? blob : null;
}

export async function readPhoto(file) {
  const smaller = await shrunk(file);
  const codes = smaller ? await ask(withImage(smaller)) : [];
  return codes.length ? codes : ask(withImage(file));
}

export const readFrame = (blob) => ask(withImage(blob, { frame: true }));
export const readText = (text) => ask({ text });
