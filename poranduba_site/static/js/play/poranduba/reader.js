// A close look at one card: its text, its story, and what playing it would do.
//
// It opens in the place of the hand, so the field and the Challenge stay in view. A card of a pile
// is read on a sheet, above the pile's own.

import { element, find, findAll, setChildren, setText } from "../../dom.js";
import { nameOf, neighbour, writtenOn } from "./pieces.js";

/** The id of the piece on show. */
let reading = "";
/** @type {Map<string, string[]>} */
const stories = new Map();

const dialog = () => /** @type {HTMLDialogElement} */ (document.getElementById("reader"));
/** @param {string} name */
const part = (name) => find(dialog(), `[data-${name}]`);
const story = () => /** @type {HTMLDetailsElement} */ (part("story"));
const firstButton = () => part("move").querySelector("button") ?? part("leave");

export const current = () => document.getElementById(reading);
export const isOpen = () => dialog().open;

/** @param {HTMLElement} piece */
export function read(piece) {
  const isOnASheet = Boolean(piece.closest("dialog"));
  if (isOnASheet !== dialog().classList.contains("sheet")) dialog().close();
  dialog().classList.toggle("sheet", isOnASheet);
  // Never shorter than the dock that it covers, so that the table does not jump.
  if (!isOpen())
    dialog().style.setProperty("--covered", `${find(document, "#dock").clientHeight}px`);
  show(piece);
  story().open = false;
  if (!isOpen() && isOnASheet) dialog().showModal();
  else if (!isOpen()) dialog().show();
  firstButton().focus({ preventScroll: true });
}

/** @param {number} step */
export function turn(step) {
  const shown = current();
  const piece = shown && neighbour(shown, step);
  if (!piece) return;
  const hadFocus = part("move").contains(document.activeElement);
  show(piece);
  if (hadFocus) firstButton().focus({ preventScroll: true });
  if (story().open) showStory();
}

export function refresh() {
  const piece = current();
  if (!isOpen()) return;
  if (piece) showAbout(piece);
  else dialog().close();
}

export const close = () => dialog().close();

export function clear() {
  close();
  for (const name of ["name", "about-card", "move", "story-text"]) part(name).replaceChildren();
  part("correct").removeAttribute("href");
}

/** @param {HTMLElement} piece */
function show(piece) {
  reading = piece.id;
  setText(part("name"), nameOf(piece));
  showAbout(piece);
  part("body").scrollTop = 0;
  const back = new URLSearchParams({ next: location.pathname });
  part("correct").setAttribute("href", `${addressOf("correctAddress", piece)}?${back}`);
  for (const button of findAll(dialog(), "[data-turn]")) {
    button.setAttribute("aria-disabled", String(!neighbour(piece, Number(button.dataset.turn))));
  }
}

/** @param {HTMLElement} piece */
function showAbout(piece) {
  setChildren(part("about-card"), ...writtenOn(piece, "about"));
  setChildren(part("move"), ...writtenOn(piece, "move"));
}

/** @param {string} name @param {HTMLElement} piece */
function addressOf(name, piece) {
  return (dialog().dataset[name] ?? "").replace("SLUG", piece.dataset.slug ?? "");
}

/** @param {string} address @returns {Promise<string[]>} */
async function fetchStory(address) {
  const response = await fetch(address, {
    headers: { Accept: "application/json", "Accept-Language": document.documentElement.lang },
  });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return (await response.json()).story?.paragraphs ?? [part("story-text").dataset.none];
}

async function showStory() {
  const piece = current();
  if (!piece) return;
  const address = addressOf("storyAddress", piece);
  const text = part("story-text");
  /** @param {(string | undefined)[]} paragraphs */
  const write = (paragraphs) => {
    if (current()?.dataset.slug !== piece.dataset.slug) return;
    text.replaceChildren(...paragraphs.map((words) => element("p", {}, words ?? "")));
  };
  try {
    if (!stories.has(address)) {
      write([text.dataset.loading]);
      stories.set(address, await fetchStory(address));
    }
    write(stories.get(address) ?? []);
    part("body").scrollTop = story().offsetTop;
  } catch {
    write([text.dataset.failed]);
  }
}

story().addEventListener("toggle", () => story().open && showStory());
dialog().addEventListener("close", () => {
  const focused = document.activeElement;
  const wasInside = focused === document.body || dialog().contains(focused);
  if (!isOpen() && wasInside) current()?.focus({ preventScroll: true });
});
