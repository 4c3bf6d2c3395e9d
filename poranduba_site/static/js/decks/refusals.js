// When the site will not take a deck's changes, they stay on screen with two ways out.

import { find, setText } from "../dom.js";
import * as outbox from "../offline/outbox.js";
import { knownRules } from "./rule-data.js";
import { startDeck } from "./starting.js";
import { storedDeck } from "./stored-decks.js";
import { isConflict } from "./word-saving.js";

/** Runs `refused_changes.html`. Returns a function that redraws it. @param {string} id */
export function startRefusals(id) {
  const notice = find(document, "[data-refused]");
  const dismiss = () => outbox.dismiss(outbox.refused("deck", id));
  find(notice, "[data-discard-changes]").addEventListener("click", dismiss);
  find(notice, "[data-save-as-new]").addEventListener("click", () => {
    const { name = "", notes = "", cards = {} } = storedDeck(id) ?? {};
    const known = Object.entries(cards).filter(([slug]) => knownRules()?.names[slug]);
    startDeck({ name, notes, cards: Object.fromEntries(known) }, dismiss);
  });
  return () => {
    const refusal = outbox.refused("deck", id).find((it) => !isConflict(it));
    notice.hidden = !refusal;
    setText(find(notice, "[data-reason]"), refusal?.message ?? "");
  };
}
