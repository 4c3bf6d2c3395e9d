// The builder's search box: narrows the cards on offer, and takes entries such as "3 boit" + Enter.
import { announce, toast, words } from "../feedback.js";
import { findCards } from "./finding.js";

const TYPING_PAUSE_MS = 120;
const hasKeyboard = matchMedia("(pointer: fine)");

// `enter` hears (card, {copies, change}) for each entry.
export function startCardFinder(root, offers, enter) {
  const form = root.querySelector("[data-find]");
  const box = form.elements.q;
  const list = root.querySelector("[data-offers]");
  const deck = new URLSearchParams(location.search).get("deck");
  let latest = { query: null };
  let timer;
  let chosen = null;
  let entries = Promise.resolve();

  function choose(row) {
    chosen?.classList.remove("is-chosen");
    chosen = row ?? null;
    chosen?.classList.add("is-chosen");
  }

  function show(found) {
    const rows = found.cards.map((card) => offers.get(card)).filter(Boolean);
    for (const row of offers.values()) row.hidden = !rows.includes(row);
    list.prepend(...rows);
    const error = root.querySelector("[data-search-error]");
    Object.assign(error, { textContent: found.error, hidden: !found.error });
    root.querySelector("[data-none-found]").hidden = Boolean(rows.length || found.error);
    choose(box.value.trim() ? rows[0] : null);
    list.parentElement.scrollTop = 0;
    if (root.querySelector("#cards").getBoundingClientRect().top < 0) root.querySelector("#cards").scrollIntoView();
  }

  function search() {
    clearTimeout(timer);
    const query = String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value)));
    if (query === latest.query) return latest.answer;
    const answer = findCards(form.dataset.find, query)
      .then((found) => {
        if (latest.answer === answer) {
          show(found);
          latest.shown = true;
          const address = new URLSearchParams(query);
          if (deck) address.set("deck", deck);
          history.replaceState(null, "", String(address) ? `?${address}` : location.pathname);
        }
        return found;
      })
      .catch(() => {
        latest = { query: null };
        toast(words.offline);
        return null;
      });
    latest = { query, answer };
    return answer;
  }

  // The box empties at once, so that the next entry can be typed while this one is looked up.
  function submit() {
    const typed = box.value;
    if (!typed.trim() && !chosen) return;
    const answer = search();
    const picked = latest.shown ? chosen?.dataset.card : undefined;
    if (hasKeyboard.matches) box.value = "";
    entries = entries.then(async () => {
      const found = await answer;
      const card = picked ?? found?.cards[0];
      const counted = found && (found.copies ?? found.change) !== null;
      if (found && card && (counted || hasKeyboard.matches)) {
        enter(card, counted ? found : { copies: null, change: 1 });
        if (box.value === typed) box.value = "";
        search();
      } else if (hasKeyboard.matches) {
        if (box.value) toast(`“${typed}”: ${found?.error || root.querySelector("[data-none-found]").textContent}`);
        else box.value = typed;
        search();
      } else {
        // On a phone, Enter after a plain search only puts the keyboard away.
        box.blur();
      }
    });
  }

  function move(step) {
    const rows = [...list.querySelectorAll("[data-card]:not([hidden])")];
    choose(rows[Math.min(rows.length - 1, Math.max(0, rows.indexOf(chosen) + step))]);
    chosen?.scrollIntoView({ block: "nearest" });
    if (chosen) announce(`${chosen.dataset.name}. ${chosen.querySelector("[data-warning]").textContent}`);
  }

  form.addEventListener("input", (event) => {
    clearTimeout(timer);
    timer = setTimeout(search, event.target === box ? TYPING_PAUSE_MS : 0);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  box.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    move(step);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, textarea")) return;
    event.preventDefault();
    box.select();
  });
  if (hasKeyboard.matches && !location.hash) box.focus({ preventScroll: true });
}
