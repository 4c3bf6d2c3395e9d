// Choosing on the cards. The server lists every legal answer; this shows the one that was tapped.
import { announce } from "../../feedback.js";
import { idOf, nameOf } from "./pieces.js";

let moment = null;
let choice = null; // {name, terms, chosen: Set of ids, last: id of the piece last tapped}

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pickerNamed = (name) => document.querySelector(`[data-picker="${name}"]`);
const idsIn = (text) => text.split(",").filter(Boolean).map(Number);
const termsOf = (picker) => JSON.parse(picker.dataset.terms);
// A card on a pile's sheet is only there to be read.
const piecesOnTable = () => all("[data-piece]").filter((piece) => !piece.closest("dialog"));

function begin(picker) {
  choice = picker && { name: picker.dataset.picker, terms: picker.dataset.terms, chosen: new Set(termsOf(picker).preset) };
}

export function refresh(newMoment) {
  const picker = choice && newMoment === moment ? pickerNamed(choice.name) : null;
  if (!picker) begin(document.querySelector("[data-picker][data-required]"));
  else if (picker.dataset.terms !== choice.terms) begin(picker); // a hint chose other cards
  const isNew = newMoment !== moment;
  moment = newMoment;
  paint();
  scrollToTheAction();
  if (isNew && choice) document.querySelector(".piece--pickable")?.scrollIntoView({ block: "nearest" });
}

// A cloth too tall for the screen scrolls, and the dock's height changes with each question.
export function scrollToTheAction(piece) {
  const cloth = document.getElementById("cloth");
  const isWatchingFarSide = cloth.querySelector(".cloth__far .plate__name--on-turn") && !choice && !document.querySelector("#reader[open]");
  cloth.scrollTop = isWatchingFarSide ? 0 : cloth.scrollHeight;
  // Whoever is reading a card of the far side wants that side kept where it was.
  piece?.scrollIntoView({ block: "nearest" });
}

export function open(name) {
  begin(pickerNamed(name));
  paint();
  scrollToTheAction();
  pickerNamed(name).querySelector("[data-picker-title]").focus({ preventScroll: true });
  announceReckoning();
}

export function cancel() {
  if (!choice) return;
  const { name } = choice;
  if (pickerNamed(name).hasAttribute("data-required")) choice.chosen.clear();
  else choice = null;
  paint();
  scrollToTheAction();
  if (choice) return;
  (document.getElementById(`open-${name}`) ?? document.querySelector("[data-main-moves] button")).focus();
}

// Says whether there was a picker that could be left.
export function leave() {
  const isOptional = Boolean(choice) && !pickerNamed(choice.name).hasAttribute("data-required");
  if (isOptional) cancel();
  return isOptional;
}

// Says whether the tap was a choice.
export function toggle(piece) {
  if (!piece.classList.contains("piece--pickable")) return false;
  const { chosen } = choice;
  if (!chosen.delete(idOf(piece))) {
    if (JSON.parse(choice.terms).most === 1) chosen.clear();
    chosen.add(idOf(piece));
  }
  choice.last = piece.id;
  paint();
  announceReckoning();
  return true;
}

export const lastTapped = () => document.getElementById(choice.last);

function paint() {
  const picker = choice && pickerNamed(choice.name);
  const terms = picker ? termsOf(picker) : { cards: [], counts: {} };
  for (const other of all("[data-picker]")) other.classList.toggle("picker--open", other === picker);
  const table = document.querySelector("[data-festa]");
  table.classList.toggle("festa--picking", terms.cards.length > 0);
  table.classList.toggle("festa--aside", Boolean(picker) && !picker.hasAttribute("data-required"));
  table.classList.toggle("festa--hand-idle", !all("#hand [data-piece]").some((piece) => terms.cards.includes(idOf(piece))));

  const atRisk = picker ? paintPicker(picker, terms) : [];
  for (const piece of piecesOnTable()) {
    const id = idOf(piece);
    const pickable = terms.cards.includes(id);
    piece.classList.toggle("piece--pickable", pickable);
    piece.classList.toggle("piece--at-risk", atRisk.includes(id));
    if (pickable) piece.setAttribute("aria-pressed", choice.chosen.has(id));
    else piece.removeAttribute("aria-pressed");
  }
}

// Gives the cards that the matching answer puts at stake.
function paintPicker(picker, terms) {
  const { chosen } = choice;
  const matching = all("[data-answer]", picker).filter((answer) => {
    const cards = idsIn(answer.dataset.answer);
    return cards.length === chosen.size && cards.every((card) => chosen.has(card));
  });
  const shown = matching.length ? matching : all("[data-unmatched]", picker);
  for (const answer of all(".picker__answer", picker)) answer.classList.toggle("picker__answer--shown", shown.includes(answer));

  const total = picker.querySelector("[data-total]");
  if (total) total.textContent = [...chosen].reduce((sum, card) => sum + (terms.counts[card] ?? 0), 0);
  const readLast = picker.querySelector("[data-read-last]");
  if (readLast && lastTapped()) {
    readLast.hidden = false;
    readLast.querySelector("[data-last-name]").textContent = nameOf(lastTapped());
  } else if (readLast) readLast.hidden = true;
  return matching.flatMap((answer) => idsIn(answer.dataset.atRisk));
}

function announceReckoning() {
  const lines = all("[data-tally], .picker__answer--shown [data-stakes]", pickerNamed(choice.name));
  if (lines.length) announce(lines.map((line) => line.textContent.trim()).join(". "));
}
