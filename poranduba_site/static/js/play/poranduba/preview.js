// The panel beside a wide table, which shows the card that was last pointed at.

import { element, find } from "../../dom.js";
import { nameOf, writtenOn } from "./pieces.js";

/** The id of the piece on show. */
let showing = "";

const panel = () => find(document, "[data-preview]");

/** @param {HTMLElement} piece */
export function show(piece) {
  if (!panel().offsetParent) return;
  showing = piece.id;
  panel().replaceChildren(element("b", {}, nameOf(piece)), ...writtenOn(piece, "about"));
}

export function clear() {
  showing = "";
  panel().replaceChildren();
}

/** What a card would add changes with every move, and the card itself may have gone. */
export function refresh() {
  const piece = document.getElementById(showing);
  clear();
  if (piece) show(piece);
}
