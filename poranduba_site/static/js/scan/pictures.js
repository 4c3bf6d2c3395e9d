// A photo or a camera's frame, as pixels for the phone's decoder or as a JPEG for the server's.

/** @typedef {{source: CanvasImageSource, width: number, height: number}} Picture */

const MAX_PIXELS = 100_000_000;

/** Null if this browser cannot open it, as most cannot HEIC. @param {Blob} file @returns {Promise<Picture | null>} */
export async function openPhoto(file) {
  const source = new Image();
  const opened = new Promise((resolve) => {
    source.onload = source.onerror = resolve;
  });
  source.src = URL.createObjectURL(file);
  await opened;
  URL.revokeObjectURL(source.src);
  const { naturalWidth: width, naturalHeight: height } = source;
  return width && height && width * height <= MAX_PIXELS ? { source, width, height } : null;
}

/** @param {HTMLVideoElement} video @returns {Picture} */
export const frameOf = (video) => ({
  source: video,
  width: video.videoWidth,
  height: video.videoHeight,
});

/** @param {Picture} picture @param {number} maxPixels @param {string} paper */
function drawn({ source, width, height }, maxPixels, paper) {
  const scale = Math.min(1, Math.sqrt(maxPixels / (width * height)));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No canvas");
  context.fillStyle = paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return context;
}

/** Null if the browser has no room for it. @param {Picture} picture @param {number} maxPixels */
export function pixelsOf(picture, maxPixels) {
  try {
    const context = drawn(picture, maxPixels, "transparent");
    const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    context.canvas.width = 0; // Safari frees a canvas late, and then refuses to make another.
    return pixels;
  } catch {
    return null;
  }
}

/** @param {Picture} picture @param {number} maxPixels @param {number} quality @returns {Promise<Blob | null>} */
export function jpegOf(picture, maxPixels, quality) {
  return new Promise((resolve) => {
    drawn(picture, maxPixels, "white").canvas.toBlob(resolve, "image/jpeg", quality);
  }).catch(() => null);
}
