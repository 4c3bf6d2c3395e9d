// How names are compared. A differential test holds this to `cards/names.py`.

const APOSTROPHES = /['`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032\uff07]/g;
/** @type {[RegExp, string][]} */
const TO_STEM = [
  [/(..)[oa]es$/u, "$1ao"],
  [/ns$/, "m"],
  [/(..)s$/u, "$1"],
  [/([rz])e$/, "$1"],
  [/i?l$/, "i"],
];

/** Without accents, case or apostrophes; other punctuation becomes a space. @param {string} text */
export function fold(text) {
  return text
    .replace(APOSTROPHES, "")
    .normalize("NFKD")
    .replace(/[\p{Mn}\p{Cf}]/gu, "")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replaceAll("ς", "σ")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** @param {string} text */
export const squeeze = (text) => fold(text).replaceAll(" ", "");

/** What a folded Portuguese word shares with its plural. @param {string} word */
export const stem = (word) =>
  TO_STEM.reduce((rest, [ending, to]) => rest.replace(ending, to), word);
