// Draws a QR code on the phone.

const QUIET_ZONE = 4;
const PIXELS_PER_MODULE = 8;

/**
 * The canvas stays hidden if the text is too long, or the install lacks the library.
 * @param {HTMLElement} target A canvas. @param {string} text
 */
export async function drawQrCode(target, text) {
  const canvas = /** @type {HTMLCanvasElement} */ (target);
  try {
    const { encode } = await import("../../vendor/uqr/index.js");
    const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
    canvas.width = size * PIXELS_PER_MODULE;
    canvas.height = canvas.width;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.scale(PIXELS_PER_MODULE, PIXELS_PER_MODULE);
    for (const [y, row] of data.entries()) {
      for (const [x, isDark] of row.entries()) {
        pen.fillStyle = isDark ? "#000" : "#fff";
        pen.fillRect(x, y, 1, 1);
      }
    }
    canvas.hidden = false;
  } catch {
    canvas.hidden = true;
  }
}
