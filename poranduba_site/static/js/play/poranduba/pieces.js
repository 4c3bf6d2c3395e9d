// Finding the cards that the server laid on the table, and what it wrote about each.

import { find, findAll } from "../../dom.js";

/** @param {HTMLElement} piece */
export const idOf = (piece) => Number(piece.dataset.piece);

/** @param {HTMLElement} piece */
export const nameOf = (piece) => find(piece, ".piece__name").textContent ?? "";

/** @param {HTMLElement} piece @param {number} step @returns {HTMLElement | undefined} */
export function neighbour(piece, step) {
  const row = findAll(piece.closest("[data-row]") ?? piece, "[data-piece]");
  return row[row.indexOf(piece) + step];
}

/** A copy of one part of its template. @param {HTMLElement} piece @param {"about" | "move"} part */
export function writtenOn(piece, part) {
  const template = /** @type {HTMLTemplateElement} */ (
    find(document, `[data-about="${piece.id}"]`)
  );
  return findAll(document.importNode(template.content, true), `[data-part=${part}] > *`);
}
