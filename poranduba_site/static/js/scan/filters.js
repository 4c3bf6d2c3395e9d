// Grey pictures, cleaned for the decoder as `cards/scanning/decoding.py` cleans them.

/** @typedef {{shades: Uint8ClampedArray, width: number, height: number}} Grey */

const SMALL_PIXELS = 1_000_000;
const SMALLEST_SIDE = 64;

/** @param {Grey} like @param {(at: number) => number} shadeAt @returns {Grey} */
function painted({ width, height }, shadeAt) {
  const shades = new Uint8ClampedArray(width * height);
  for (let at = 0; at < shades.length; at++) shades[at] = shadeAt(at);
  return { shades, width, height };
}

/** @param {ImageData} picture @param {number} paper The shade behind what is transparent. */
export function greyOf({ data, width, height }, paper) {
  const shades = new Uint8ClampedArray(width * height);
  for (let at = 0, from = 0; at < shades.length; at++, from += 4) {
    const shade = (data[from] * 77 + data[from + 1] * 150 + data[from + 2] * 29) >> 8;
    shades[at] = paper + ((shade - paper) * data[from + 3]) / 255;
  }
  return { shades, width, height };
}

/** @param {ImageData} picture */
export function hasTransparency({ data }) {
  for (let at = 3; at < data.length; at += 4) if (data[at] < 255) return true;
  return false;
}

/** A running mean along each row, written as a column: twice over, a box blur. @param {Grey} grey @param {number} radius */
function blurredAcross({ shades, width, height }, radius) {
  const turned = new Uint8ClampedArray(shades.length);
  const share = 1 / (2 * radius + 1);
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let sum = shades[row] * (radius + 1);
    for (let x = 1; x <= radius; x++) sum += shades[row + Math.min(x, width - 1)];
    for (let x = 0; x < width; x++) {
      turned[x * height + y] = sum * share;
      sum += shades[row + Math.min(x + radius + 1, width - 1)];
      sum -= shades[row + Math.max(x - radius, 0)];
    }
  }
  return { shades: turned, width: height, height: width };
}

/** @param {Grey} grey @param {number} radius */
const blurred = (grey, radius) => blurredAcross(blurredAcross(grey, radius), radius);

/** @param {Grey} grey */
export function halved(grey) {
  const { shades } = grey;
  const [width, height] = [grey.width >> 1, grey.height >> 1];
  return painted({ shades, width, height }, (at) => {
    const top = Math.floor(at / width) * 2 * grey.width + (at % width) * 2;
    const bottom = top + grey.width;
    return (shades[top] + shades[top + 1] + shades[bottom] + shades[bottom + 1]) / 4;
  });
}

/** @param {Grey} grey */
function doubled({ shades, width, height }) {
  return painted({ shades, width: width * 2, height: height * 2 }, (at) => {
    return shades[(Math.floor(at / (width * 2)) >> 1) * width + ((at % (width * 2)) >> 1)];
  });
}

/** A blur wider than a printer's streak and narrower than a code's square mends it. @param {Grey} grey */
export function* unstreaked(grey) {
  for (let level = grey; Math.min(level.width, level.height) >= 2 * SMALLEST_SIDE; ) {
    level = halved(level);
    yield blurred(level, 1);
  }
}

/** Cleaned for dim light, for blur and for streaks. @param {Grey} photo */
export function* cleaned(photo) {
  const grey = photo.shades.length < SMALL_PIXELS ? doubled(photo) : photo;
  const smooth = blurred(grey, 1).shades;
  const light = blurred(grey, 24).shades;
  yield painted(grey, (at) => (smooth[at] - light[at]) * 4 + 128);
  const soft = blurred(blurred(grey, 4), 4).shades;
  yield painted(grey, (at) => smooth[at] + (smooth[at] - soft[at]) * 4);
  yield* unstreaked(grey);
}
