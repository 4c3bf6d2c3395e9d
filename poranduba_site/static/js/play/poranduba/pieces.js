// Finding and copying the cards that the server laid on the table.

export const idOf = (piece) => Number(piece.dataset.piece);
export const nameOf = (piece) => piece.querySelector(".card-face__name").textContent;

export function neighbour(piece, step) {
  const row = [...piece.closest("[data-row]").querySelectorAll("[data-piece]")];
  return row[row.indexOf(piece) + step];
}

// A face shows more of its text the wider it is drawn, so a copy is all that a close look needs.
export function showFace(piece, holder) {
  holder.replaceChildren(piece.querySelector(".card-face").cloneNode(true));
}
