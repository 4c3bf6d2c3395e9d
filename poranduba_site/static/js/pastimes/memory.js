// Turns the cards that the server laid out. Nothing is timed: a miss stays up until the next tap.
const game = document.getElementById("memory");
const board = game.querySelector(".memory-board");
const cards = [...board.children];
const news = document.getElementById("memory-news");
const STORAGE_KEY = "memory-game";

const found = new Set();
const taps = [];
let turned = [];
let tries = 0;

function say(phrase, values) {
  return game.dataset[phrase].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function turn(card) {
  const { slug, name } = card.dataset;
  if (found.has(slug) || (turned.length === 1 && turned[0] === card)) return;
  taps.push(cards.indexOf(card));
  turned = turned.length === 1 ? [turned[0], card] : [card];
  let outcome = "first";
  if (turned.length === 2) {
    tries += 1;
    outcome = turned[0].dataset.slug === slug ? "match" : "miss";
    if (outcome === "match") found.add(slug);
  }
  news.textContent = say(isWon() ? "won" : outcome, { name, tries });
}

function isWon() {
  return found.size * 2 === cards.length;
}

function show() {
  cards.forEach((card, index) => {
    const paired = found.has(card.dataset.slug);
    const state = paired ? "paired" : turned.includes(card) ? "up" : "down";
    card.dataset.state = state;
    card.setAttribute("aria-label", say(state, { place: index + 1, name: card.dataset.name }));
    card.setAttribute("aria-disabled", paired);
  });
  for (const story of game.querySelectorAll("[data-story]")) story.hidden = !found.has(story.dataset.story);
  document.getElementById("memory-stories").hidden = found.size === 0;
  document.getElementById("memory-pairs").textContent = found.size;
  document.getElementById("memory-tries").textContent = tries;
  game.classList.toggle("memory--won", isWon());
}

// The taps are kept for this tab, so that going off to read a story does not lose the game.
function save() {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ address: game.dataset.address, taps }));
  } catch {
    // Without storage the game still plays; it only starts over on a reload.
  }
}

function savedTaps() {
  try {
    const saved = JSON.parse(sessionStorage.getItem(STORAGE_KEY));
    return saved.address === game.dataset.address ? saved.taps.filter((place) => cards[place]) : [];
  } catch {
    return [];
  }
}

board.addEventListener("click", (event) => {
  const card = event.target.closest("button");
  if (!card) return;
  turn(card);
  show();
  save();
});

board.addEventListener("keydown", (event) => {
  const columns = cards.filter((card) => card.offsetTop === cards[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  cards[cards.indexOf(event.target) + step]?.focus();
});

for (const place of savedTaps()) turn(cards[place]);
show();
