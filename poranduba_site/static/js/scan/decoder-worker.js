// Finds QR codes off the page's thread. Only this worker runs WebAssembly, so no page's content
// security policy has to allow it.

import { BarcodeDetector, prepareZXingModule } from "../../vendor/barcode-detector/ponyfill.js";
import { cleaned, greyOf, halved, hasTransparency, unstreaked } from "./filters.js";

/** @typedef {{text: string, x: number, y: number, side: number}} Found In shares of the width. */

const LARGE_PIXELS = 4_000_000;
const [WHITE, BLACK] = [255, 0];
const wasm = new URL("../../vendor/zxing-wasm/zxing_reader.wasm", import.meta.url).href;

// Without `locateFile`, the library would fetch its WebAssembly from a CDN.
const loaded = prepareZXingModule({ overrides: { locateFile: () => wasm }, fireImmediately: true });
const detector = new BarcodeDetector({ formats: ["qr_code"] });

/** Adds the codes that `found` lacks. @param {import("./filters.js").Grey} grey @param {Found[]} found */
async function look({ shades, width, height }, found) {
  const picture = new ImageData(width, height);
  const pixels = new Uint32Array(picture.data.buffer);
  for (let at = 0; at < shades.length; at++) pixels[at] = 0xff000000 | (shades[at] * 0x010101);
  for (const { rawValue, cornerPoints } of await detector.detect(picture)) {
    const [near, , far] = cornerPoints;
    const [x, y] = [(near.x + far.x) / 2 / width, (near.y + far.y) / 2 / width];
    const side = Math.hypot(near.x - far.x, near.y - far.y) / Math.SQRT2 / width;
    if (found.some((it) => Math.hypot(it.x - x, it.y - y) < Math.max(it.side, side) / 2)) continue;
    found.push({ text: rawValue.replaceAll("\0", "\ufffd"), x, y, side });
  }
}

/** @param {ImageData} picture @param {number} paper @param {boolean} isFrame */
async function readOn(picture, paper, isFrame) {
  /** @type {Found[]} */
  const found = [];
  const grey = greyOf(picture, paper);
  await look(grey, found);
  if (isFrame && found.length) return found;
  // One code is nearly always one card held close, and its reader is waiting.
  const isOneCard = found.length === 1 && grey.shades.length > LARGE_PIXELS;
  const versions = isFrame ? unstreaked(grey) : cleaned(isOneCard ? halved(grey) : grey);
  for (const version of versions) await look(version, found);
  return found;
}

/** @param {{picture: ImageData, isFrame: boolean}} job */
async function read({ picture, isFrame }) {
  let found = await readOn(picture, WHITE, isFrame);
  if (!found.length && !isFrame && hasTransparency(picture)) {
    found = await readOn(picture, BLACK, false); // The code may be drawn in white.
  }
  return found.sort((a, b) => a.y - b.y || a.x - b.x).map(({ text }) => text);
}

loaded.then(
  () => postMessage(true),
  () => postMessage(false),
);

addEventListener("message", async ({ data: job, ports: [port] }) => {
  port.postMessage(await read(job).catch(() => null));
});
