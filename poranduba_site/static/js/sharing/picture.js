// A result as a picture. It is drawn on the phone, so it needs no connection.

const WIDTH = 1080;
const MARGIN = 72;
const HEADER = 150;
const FOOTER = 130;
// The light theme's colours: the picture leaves the page, and the theme stays behind.
const PAPER = "#fbf3e2";
const INK = "#231a14";
const YELLOW = "#f6c324";
const FLAGS = ["#c2331b", YELLOW, "#1d7a4c", "#1668a8", "#a02068"];
const TITLE = { font: '800 88px "Alegreya Sans", sans-serif', height: 100 };
const TEXT = { font: '400 52px "Atkinson Hyperlegible", sans-serif', height: 74 };

/** @param {CanvasRenderingContext2D} pen @param {string} text @param {typeof TEXT} style */
function wrap(pen, text, style) {
  pen.font = style.font;
  return text.split("\n").flatMap((paragraph) => {
    /** @type {string[]} */
    const lines = [];
    for (const word of paragraph.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`;
      const fits = lines.length && pen.measureText(longer).width <= WIDTH - 2 * MARGIN;
      if (fits) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines.map((line) => ({ line, ...style }));
  });
}

/** @param {CanvasRenderingContext2D} pen */
function drawBunting(pen) {
  for (let at = 0; at * 90 < WIDTH; at++) {
    pen.fillStyle = FLAGS[at % FLAGS.length];
    pen.fill(new Path2D(`M${at * 90 + 9} 0h72v100l-36-30l-36 30z`));
  }
  pen.fillStyle = INK;
  pen.fillRect(0, 0, WIDTH, 8);
}

/** @param {string} title @param {string} text @returns {Promise<Blob>} */
export async function drawPicture(title, text) {
  await document.fonts.ready;
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const lines = [...wrap(pen, title, TITLE), ...(text === title ? [] : wrap(pen, text, TEXT))];
  canvas.width = WIDTH;
  canvas.height = lines.reduce((sum, { height }) => sum + height, HEADER + MARGIN + FOOTER);
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  drawBunting(pen);
  let y = HEADER;
  for (const { line, font, height } of lines) {
    y += height;
    pen.font = font;
    pen.fillText(line, MARGIN, y, WIDTH - 2 * MARGIN);
  }
  pen.fillRect(0, canvas.height - FOOTER, WIDTH, FOOTER);
  Object.assign(pen, { fillStyle: YELLOW, font: '800 64px "Alegreya Sans", sans-serif' });
  pen.fillText("Poranduba", MARGIN, canvas.height - 44);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture"))), "image/png");
  });
}
