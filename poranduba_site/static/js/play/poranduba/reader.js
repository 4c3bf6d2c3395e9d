// A close look at one card: its text, its story, and what can be done with it now.
import { nameOf, neighbour, showFace } from "./pieces.js";

let reading = null; // the id of the piece on show
const stories = new Map();

const part = (name) => document.querySelector(`#reader [data-${name}]`);
const dialog = () => document.getElementById("reader");
const current = () => document.getElementById(reading);

export const isOpen = () => Boolean(dialog()?.open);

export function read(piece) {
  show(piece);
  part("story").open = false;
  dialog().showModal();
  dialog().querySelector("[name=action]")?.focus({ preventScroll: true });
}

export function turn(step) {
  const piece = neighbour(current(), step);
  if (!piece) return;
  const hadFocus = part("about-card").contains(document.activeElement);
  show(piece);
  if (hadFocus) (dialog().querySelector("[name=action]") ?? part("close")).focus({ preventScroll: true });
  if (part("story").open) showStory();
}

export function refresh() {
  if (!isOpen()) return;
  if (current()) showAbout(current());
  else dialog().close();
}

export function clear() {
  dialog().close();
  for (const name of ["name", "face", "about-card", "story-text"]) part(name).replaceChildren();
}

function show(piece) {
  reading = piece.id;
  part("name").textContent = nameOf(piece);
  showFace(piece, part("face"));
  showAbout(piece);
  for (const button of dialog().querySelectorAll("[data-turn]")) {
    button.setAttribute("aria-disabled", !neighbour(piece, Number(button.dataset.turn)));
  }
}

function showAbout(piece) {
  const about = document.querySelector(`[data-about="${piece.id}"]`)?.innerHTML ?? "";
  // Replacing an unchanged button would take it from under a finger.
  if (part("about-card").innerHTML !== about) part("about-card").innerHTML = about;
}

async function fetchStory(slug) {
  const response = await fetch(dialog().dataset.storyAddress.replace("SLUG", slug), {
    headers: { Accept: "application/json", "Accept-Language": document.documentElement.lang },
  });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return (await response.json()).story?.paragraphs ?? [part("story-text").dataset.none];
}

async function showStory() {
  const { slug } = current().dataset;
  const text = part("story-text");
  const write = (paragraphs) => {
    if (current()?.dataset.slug !== slug) return;
    text.replaceChildren(...paragraphs.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  };
  try {
    if (!stories.has(slug)) {
      write([text.dataset.loading]);
      stories.set(slug, await fetchStory(slug));
    }
    write(stories.get(slug));
    part("story").scrollIntoView({ block: "start" });
  } catch {
    write([text.dataset.failed]);
  }
}

// The toggle event does not bubble.
document.addEventListener("toggle", ({ target }) => target.matches("[data-story][open]") && showStory(), true);
