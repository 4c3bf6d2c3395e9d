// What a picture holds. The phone reads it first, and the server is the second try.

import { cardData } from "../catalogue/card-data.js";
import { words } from "../feedback.js";
import { isOffline, suspectOffline } from "../offline/connection.js";
import { request } from "../offline/http.js";
import { post } from "../requests.js";
import { showingProgress } from "../waiting.js";
import { recognise, unknownCode } from "./addresses.js";
import { decode, decoderWithin, loadDecoder } from "./decoder.js";
import { frameOf, jpegOf, openPhoto, pixelsOf } from "./pictures.js";

/** @typedef {import("./addresses.js").Code} Code */

const API = "/api/v1/scan/";
const SHRINK_ABOVE_BYTES = 1.5 * 1024 * 1024;
// At twelve megapixels each code of a whole deck on the table still has pixels to spare.
const PIXELS = { photo: 12_600_000, frame: 1_000_000, sentFrame: 520_000 };
const PATIENCE_MS = { decoder: 20_000, photo: 45_000, frame: 8000 };

class NoConnectionError extends Error {}

/** Starts fetching what reading needs, while the person is still aiming. */
export function prepareToRead() {
  loadDecoder();
  cardData();
}

/** @param {string} text @returns {Promise<Code>} */
async function askAbout(text) {
  const answer = isOffline() ? null : await request(API, { body: { text } });
  if (answer?.status === 200) return { ...answer.body.codes[0], text };
  const unchecked = answer?.status !== 400;
  if (unchecked) suspectOffline();
  return { ...unknownCode(text), unchecked };
}

/** @param {string[]} texts @returns {Promise<Code[]>} */
async function readTexts(texts) {
  const data = await cardData();
  const codes = new Map();
  for (const text of new Set(texts)) {
    codes.set(text, (data && recognise(data, text)) || askAbout(text));
  }
  return Promise.all(texts.map((text) => codes.get(text)));
}

/** @param {Blob} image @param {"photo" | "frame"} kind @returns {Promise<Code[]>} */
async function send(image, kind) {
  if (isOffline()) throw new NoConnectionError(words.offline);
  const form = new FormData();
  form.set("image", image, "photo");
  if (kind === "frame") form.set("frame", "true");
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), PATIENCE_MS[kind]);
  const response = await post(API, form, { signal: timeout.signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (!response) {
    suspectOffline();
    throw new NoConnectionError(words.offline);
  }
  if (!response.ok || !answer?.codes) throw new Error(answer?.message ?? words.failed);
  return answer.codes;
}

/** A heavy photo goes as a lighter JPEG first. @param {Blob} file @param {import("./pictures.js").Picture | null} photo */
async function sendPhoto(file, photo) {
  const isHeavy = photo && file.size > SHRINK_ABOVE_BYTES && !isOffline();
  const jpeg = isHeavy ? await jpegOf(photo, PIXELS.photo, 0.85) : null;
  const codes = jpeg && jpeg.size < file.size / 2 ? await send(jpeg, "photo") : [];
  return codes.length ? codes : send(file, "photo");
}

/** One entry for each code, perhaps none. An error's message is fit to show. @param {Blob} file @returns {Promise<Code[]>} */
export async function readPhoto(file) {
  prepareToRead();
  const photo = await openPhoto(file);
  const decoder = photo && (await decoderWithin(PATIENCE_MS.decoder));
  const pixels = photo && decoder && pixelsOf(photo, PIXELS.photo);
  const texts = decoder && pixels && (await decode(decoder, pixels, false));
  if (texts?.length) return readTexts(texts);
  try {
    return await showingProgress(() => sendPhoto(file, photo));
  } catch (error) {
    if (texts && error instanceof NoConnectionError) return [];
    throw error;
  }
}

/** Null while the phone has no decoder. @param {HTMLVideoElement} video @returns {Promise<Code[] | null>} */
export async function readFrame(video) {
  const decoder = await decoderWithin(0);
  const pixels = decoder && pixelsOf(frameOf(video), PIXELS.frame);
  const texts = decoder && pixels && (await decode(decoder, pixels, true));
  return texts?.length ? readTexts(texts) : texts && [];
}

/** @param {HTMLVideoElement} video */
export async function sendFrame(video) {
  const jpeg = await jpegOf(frameOf(video), PIXELS.sentFrame, 0.7);
  return jpeg ? send(jpeg, "frame") : [];
}
