// Check my icons: one card after another, until the deck's verdict is certain.
// Each answer goes to the outbox and is judged on the phone, so no step waits for the network.

import { find, findAll } from "../dom.js";
import { announce, toast } from "../feedback.js";
import { gettext, ngettext } from "../i18n.js";
import { request } from "../offline/http.js";
import * as outbox from "../offline/outbox.js";
import { attachScanner } from "../scan/scanner.js";
import { decode, encode } from "./deck-code.js";
import { showEnding } from "./icon-ending.js";
import { IconSession } from "./icon-session.js";
import { setOwnValues } from "./own-values.js";
import { currentRules, knownRules } from "./rule-data.js";
import { addressOf, findDeck, storedDeck } from "./stored-decks.js";

// An answer stays on screen this long and takes no tap, so a double tap cannot answer the next.
const PAUSE_MS = 450;

const root = /** @type {HTMLElement} */ (document.querySelector("[data-icon-check]"));
const dialog = /** @type {HTMLDialogElement} */ (root.querySelector("dialog"));
const picker = /** @type {HTMLSelectElement} */ (root.querySelector("select"));
const asked = new URLSearchParams(location.search);
/** @param {string} selector */
const one = (selector) => find(root, selector);
/** @param {string} selector */
const all = (selector) => findAll(root, selector);

/** @type {IconSession} */
let session;
/** @type {Record<string, string>} */
let names = {};
/** @type {Record<string, string>} */
let pictures = {};
/** The card on screen, which another tab's answers must not change. @type {string | null} */
let shown = null;
/** The first of two icons, once "Two icons" is on. @type {string[] | null} */
let picked = null;
let isPaused = false;
let atStart = 0;
let answered = 0;
/** Set while the cards come from the live camera. @type {string | null} */
let lastScanned = null;

/** @param {string} step */
function showStep(step) {
  for (const part of all("[data-step]")) part.hidden = part.dataset.step !== step;
}

function showProgress() {
  const { standing, restsOn } = session.verdict;
  const left = restsOn.length;
  one("[data-progress]").hidden = false;
  for (const badge of all("[data-standing]")) badge.hidden = badge.dataset.standing !== standing;
  one("[data-left]").textContent = left
    ? ngettext("%(count)s card to check", "%(count)s cards to check", left)
    : "";
  Object.assign(one("progress"), {
    max: atStart || 1,
    value: left ? atStart - left : atStart || 1,
  });
}

/** @param {string[] | null} icons */
function markIcons(icons) {
  for (const button of all("[data-icon]")) {
    const { icon = "" } = button.dataset;
    const isOn = icon ? icons?.includes(icon) : icons?.length === 0 && !picked;
    button.setAttribute("aria-pressed", String(Boolean(isOn)));
  }
  one("[data-two]").setAttribute("aria-pressed", String(Boolean(picked)));
}

function showQuestion() {
  if (!shown) return;
  const copies = ngettext("{count} copy.", "{count} copies.", session.cards[shown]);
  let question = gettext("Which icon is printed on yours?");
  if (picked)
    question = picked.length ? gettext("Now the second.") : gettext("Tap the first icon.");
  one("[data-question]").textContent = picked ? question : `${copies} ${question}`;
  markIcons(picked ?? session.iconsOf(shown));
}

function showNext() {
  shown = session.current;
  picked = null;
  showProgress();
  for (const button of all("[data-previous]"))
    button.toggleAttribute("disabled", !session.canGoBack);
  showStep(shown ? "asking" : "ended");
  if (!shown) return showEnding(root, session, names);
  one("[data-current]").dataset.current = shown;
  one("[data-current] h2").textContent = names[shown];
  one("[data-current] img").setAttribute("src", pictures[shown]);
  showQuestion();
  announce(`${names[shown]}. ${one("[data-left]").textContent}`);
}

/** @param {() => void} then */
function pause(then) {
  const buttons = all("[data-step] :is(button, a)");
  isPaused = true;
  for (const button of buttons) button.setAttribute("aria-disabled", "true");
  setTimeout(() => {
    isPaused = false;
    for (const button of buttons) button.removeAttribute("aria-disabled");
    then();
  }, PAUSE_MS);
}

/** @param {string} slug */
function turnTo(slug) {
  session.choose(slug);
  showNext();
  pause(() => {});
}

/** @param {string} slug @param {string[]} icons */
function answer(slug, icons) {
  setOwnValues(slug, { icons }, gettext("The icons of {card}", { card: names[slug] }));
  answered += 1;
  session.pass(slug);
  markIcons(icons);
  showProgress();
  showSaving();
  pause(() => {
    showNext();
    if (shown && lastScanned === slug) openScanner();
  });
}

/** @param {string} slug @param {string} icon */
function tapIcon(slug, icon) {
  if (!icon) picked = null;
  if (!picked) return answer(slug, icon ? [icon] : []);
  if (picked.length && picked[0] !== icon) return answer(slug, [picked[0], icon]);
  picked = [icon];
  showQuestion();
}

function showSaving() {
  const refusal = outbox.refused("card").at(-1);
  let text = answered ? gettext("Saved for all your decks and games.") : "";
  if (refusal) text = `${gettext("Not saved:")} ${refusal.says}. ${refusal.message ?? ""}`;
  else if (outbox.waiting("card").length) {
    const isStuck = outbox.trouble("card", "own");
    text = isStuck
      ? gettext("Kept on this phone until there is a connection.")
      : gettext("Saving…");
  }
  one("[data-saving]").textContent = text;
}

const scanner = attachScanner(one("[data-scanner]"), (codes, route) => {
  const fresh = codes.filter(({ slug }) => route !== "camera" || slug !== lastScanned);
  const slug = fresh.find((code) => session.checkable.includes(code.slug ?? ""))?.slug;
  if (slug) {
    dialog.close();
    lastScanned = route === "camera" ? slug : null;
    return turnTo(slug);
  }
  const [other] = fresh;
  if (other?.slug)
    toast(gettext("This deck does not need {card} checked.", { card: other.name ?? other.slug }));
  else if (other || !codes.length) toast(gettext("No card of this deck was found there."));
  if (route === "camera") setTimeout(() => dialog.open && scanner.start(), PAUSE_MS);
});

function openScanner() {
  const open = session.open;
  const byName = session.checkable.sort((a, b) => names[a].localeCompare(names[b], "pt"));
  const options = byName.map(
    (slug) => new Option(names[slug] + (open.includes(slug) ? "" : " ✓"), slug),
  );
  picker.replaceChildren(new Option(gettext("Choose a card…"), ""), ...options);
  dialog.showModal();
  scanner.start();
}

/** @param {() => void} move */
function moveAndPause(move) {
  move();
  showNext();
  pause(() => {});
}

/** @type {Record<string, (button: HTMLElement) => void>} */
const actions = {
  "[data-icon]": ({ dataset }) => shown && tapIcon(shown, dataset.icon ?? ""),
  "[data-two]": () => {
    picked = picked ? null : [];
    showQuestion();
    pause(() => {});
  },
  "[data-previous]": () => moveAndPause(() => session.goBack()),
  "[data-skip]": () => moveAndPause(() => shown && session.pass(shown)),
  "[data-resume]": () => moveAndPause(() => session.resume()),
  "[data-again]": ({ dataset }) => turnTo(dataset.again ?? ""),
  "[data-scan]": openScanner,
};

/** The next page is drawn by the site, so it should first have the answers. @param {Event} event */
async function leave(event) {
  event.preventDefault();
  document.documentElement.classList.add("busy");
  await outbox.flush();
  document.documentElement.classList.remove("busy");
  const deck = storedDeck(asked.get("deck") ?? "");
  const isSent = Boolean(deck?.isSent) && !outbox.waiting("card").length;
  const page = asked.get("next")?.includes("/build/") ? "build/" : "";
  location.assign(
    deck ? addressOf({ ...deck, isSent }, page) : (one("[data-leave]").dataset.to ?? ""),
  );
}

root.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (!session || target.closest("dialog")) return;
  if (isPaused && target.closest("[data-step]")) return event.preventDefault();
  if (target.closest("[data-leave]")) return leave(event);
  for (const [selector, act] of Object.entries(actions)) {
    const button = target.closest(selector);
    if (button instanceof HTMLElement) act(button);
  }
});

picker.addEventListener("change", () => {
  dialog.close();
  lastScanned = null;
  if (picker.value) turnTo(picker.value);
});
dialog.addEventListener("close", () => scanner.stop());

/** @param {import("./rule-data.js").RuleData} rules */
async function askedDeck(rules) {
  const id = asked.get("deck") ?? "";
  if (!id) {
    const cards = decode(rules.code, asked.get("code") ?? "");
    return cards && { cards, url: `/decks/code/${encode(rules.code, cards)}/` };
  }
  const url = `/decks/${encodeURIComponent(id)}/`;
  const own = await findDeck(id);
  if (own) return { cards: own.cards, url };
  const { status, body } = await request(`/api/v1${url}`);
  return status === 200 ? { cards: body.cards, url } : null;
}

async function start() {
  const rules = await currentRules();
  const deck = rules && (await askedDeck(rules));
  if (!rules || !deck) {
    one("[data-failure]").textContent = gettext(
      "We could not open this deck. It may be private or deleted, or need a connection.",
    );
    return showStep("failed");
  }
  ({ names, pictures } = rules);
  session = new IconSession(deck.cards, () => (knownRules() ?? rules).limits);
  atStart = session.verdict.restsOn.length;
  one("[data-leave]").dataset.to = deck.url;
  for (const link of all("[data-leave]")) link.setAttribute("href", deck.url);
  outbox.watch(() => {
    showSaving();
    showProgress();
  });
  showSaving();
  showNext();
}

start();
