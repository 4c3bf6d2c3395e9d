// Finds cards by name, forgiving typos. A differential test holds it to `CardIndex.suggest`.

import { fold, squeeze, stem } from "./names.js";

/** @typedef {{words: string[], names: string[]}} Names A card's folded words and squeezed names. */

const MAX_NAME_LENGTH = 60;
const SCORES = { whole: 100, singular: 90, prefix: 80, typo: 40, unfinished: 16, inside: 15 };
const BONUS = { wholeName: 1000, startOfName: 200 };
const SOUNDS = Object.entries({
  ch: "x",
  ss: "s",
  ci: "si",
  ce: "se",
  z: "s",
  y: "i",
  k: "c",
  rr: "r",
});

/** @param {string} word */
const sound = (word) => SOUNDS.reduce((rest, [from, to]) => rest.replaceAll(from, to), word);

/** @param {string} text @param {number} length In characters, not UTF-16 units. */
const start = (text, length) => [...text].slice(0, length).join("");

/** Optimal string alignment: a swap of neighbours is one edit. @param {string[]} texts */
function distance(...texts) {
  const [a, b] = texts.map((text) => [...text]);
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? rows[i - 2][j - 2] + 1 : changed;
      row.push(Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, changed, swapped));
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** @param {string} word @param {Names} card */
function asTyped(word, { words, names }) {
  if (words.includes(word)) return SCORES.whole;
  if (word.endsWith("s") && words.map(stem).includes(stem(word))) return SCORES.singular;
  if (words.some((known) => known.startsWith(word))) return SCORES.prefix;
  return [...word].length >= 3 && names.some((name) => name.includes(word)) ? SCORES.inside : 0;
}

/** @param {string} word @param {Names} card */
function mistyped(word, { words, names }) {
  const { length } = [...word];
  if (length < 4 || /^\p{Nd}+$/u.test(word)) return 0;
  const heard = sound(word);
  const typos = Math.min(...words.map((known) => distance(heard, sound(known))));
  const near = typos <= (length < 7 ? 1 : 2) ? SCORES.typo / (1 + typos) : 0;
  // A name that is still being typed may already hold its typo.
  const starts = names.map((name) => start(sound(name), [...heard].length));
  const isUnfinished = length > 4 && starts.some((it) => distance(heard, it) <= 1);
  return Math.max(near, isUnfinished ? SCORES.unfinished : 0);
}

/** @param {string} typed @param {Names} card */
function bonus(typed, { names }) {
  if (names.includes(typed)) return BONUS.wholeName;
  return names.some((name) => name.startsWith(typed)) ? BONUS.startOfName : 0;
}

/**
 * @template {{name: string, spellings: string[]}} Named
 * @param {Named[]} cards
 * @returns {(typed: string) => Named[]} Best first; none for an empty text.
 */
export function nameFinder(cards) {
  const index = cards.map(({ name, spellings }) => {
    const names = [name, ...spellings].map(squeeze);
    return { names, words: [...fold([name, ...spellings].join(" ")).split(" "), ...names] };
  });
  /** @param {string} word */
  function scoresOf(word) {
    const scores = index.map((card) => asTyped(word, card));
    return scores.some(Boolean) ? scores : index.map((card) => mistyped(word, card));
  }
  return (typed) => {
    const folded = start(fold(start(typed, MAX_NAME_LENGTH)), MAX_NAME_LENGTH).trim();
    if (!folded) return [];
    const byWord = folded.split(" ").map(scoresOf);
    const whole = squeeze(folded);
    return cards
      .map((card, at) => ({ card, at }))
      .filter(({ at }) => byWord.every((scores) => scores[at]))
      .map(({ card, at }) => {
        const score = byWord.reduce((sum, scores) => sum + scores[at], 0);
        return { card, score: score + bonus(whole, index[at]) };
      })
      .sort((a, b) => b.score - a.score)
      .map(({ card }) => card);
  };
}
