// "My decks" from what the phone holds, whenever the site's own list may be behind it.

import { element, find, setChildren } from "../dom.js";
import { gettext } from "../i18n.js";
import * as outbox from "../offline/outbox.js";
import { isSize, judge } from "./limits.js";
import { currentRules } from "./rule-data.js";
import * as decks from "./stored-decks.js";
import { badge, icon } from "./verdict-view.js";

/** @param {decks.Deck} deck @param {import("./rule-data.js").RuleData} rules */
function tile(deck, rules) {
  const verdict = judge(rules.limits, deck.cards);
  const title = decks.titleOf(deck);
  const piles = verdict.checks.filter(({ limit }) => isSize(limit));
  const sizes = piles.map(({ found, limit }) => `${found}/${limit.atMost}`).join(" · ");
  const edit = {
    class: "button button--icon deck-tile__edit",
    href: decks.addressOf(deck, "build/"),
    "aria-label": gettext("Edit %(name)s", { name: title }),
  };
  const badges = [
    badge(rules, verdict),
    element("span", { class: "badge badge--plain" }, sizes),
    deck.isSent
      ? ""
      : element("span", { class: "badge badge--warn" }, icon("unsent"), gettext("Not sent yet")),
  ];
  return element(
    "li",
    { class: "deck-tile" },
    element(
      "div",
      { class: "deck-tile__cover" },
      ...cover(deck.cards, piles[0].cards, rules.pictures),
    ),
    element(
      "div",
      { class: "deck-tile__words" },
      element("h3", {}, element("a", { href: decks.addressOf(deck) }, title)),
      element("p", { class: "cluster" }, ...badges),
    ),
    element("a", edit, icon("edit")),
  );
}

/** @param {import("./limits.js").Counts} cards @param {string[]} slugs @param {Record<string, string>} pictures */
function cover(cards, slugs, pictures) {
  return slugs
    .sort((a, b) => cards[b] - cards[a])
    .slice(0, 3)
    .map((slug) => element("img", { class: "card-picture", src: pictures[slug], alt: "" }));
}

async function takeOver() {
  const [rules] = await Promise.all([currentRules(), decks.loadDecks()]);
  if (!rules) return;
  const list = find(document, "[data-decks-on-phone]");
  const draw = () => {
    const stored = decks.storedDecks();
    setChildren(list, ...stored.map((deck) => tile(deck, rules)));
    list.hidden = !stored.length;
    find(document, "[data-ways-in]").hidden = !stored.length;
    find(document, "[data-no-decks]").hidden = stored.length > 0;
    document.querySelector("[data-decks-on-site]")?.remove();
  };
  decks.watchDecks(draw);
  draw();
}

const isCopy = document.documentElement.hasAttribute("data-offline-copy");
if (isCopy || outbox.waiting("deck").length || outbox.refused("deck").length) takeOver();
