// A player's field and Challenge, as in `companion/screens/poranduba/tracker_fields.py`.

import { range } from "../sheet.js";
import { modeOf } from "./rules.js";
import { asPrinted, challengeOf } from "./table-cards.js";

/**
 * @typedef {import("../sheet.js").Setup} Setup
 * @typedef {import("./table-cards.js").State} State
 */

/** @param {any} filter @param {any} card */
function matches(filter, card) {
  const isWithin = (/** @type {string} */ name) =>
    card[name] >= (filter[`min_${name}`] ?? 0) && card[name] <= (filter[`max_${name}`] ?? Infinity);
  return filter.slugs.includes(card.slug) && isWithin("strength") && isWithin("health");
}

/** Each card as many times as that kind of Challenge counts it. @param {Setup} setup @param {any[]} cards @param {string} kind */
function countedIn({ data }, cards, kind) {
  return cards.flatMap((card) => {
    const { times = 1, only_in: onlyIn, beside } = data.cards[card.slug].partnership ?? {};
    const hasPartner = !beside || cards.some((other) => other !== card && matches(beside, other));
    return hasPartner && (onlyIn ?? kind) === kind ? range(times).map(() => card) : card;
  });
}

/** @param {Setup} setup @param {any[]} cards */
function totalsOf(setup, cards) {
  const counted = countedIn(setup, cards, "toil");
  const elements = [...new Set(counted.map((card) => card.element))].filter(Boolean).sort();
  return {
    strength: countedIn(setup, cards, "combat").reduce((sum, card) => sum + card.strength, 0),
    health: countedIn(setup, cards, "endurance").reduce((sum, card) => sum + card.health, 0),
    elements: elements.map((element) => ({
      element,
      count: counted.filter((card) => card.element === element).length,
    })),
  };
}

/** @param {Setup} setup @param {State} state @param {number} player @param {number} seat */
function prospect(setup, state, player, seat) {
  const slug = challengeOf(setup, state, seat);
  if (!slug) return [];
  const shown = asPrinted(setup, state, slug);
  const places = range(Math.max(setup.data.element_choices, shown.elements.length));
  return {
    ...shown,
    at_partner: seat !== player,
    kind_is: { [shown.kind]: true },
    price: places.map((at) => ({ place: at + 1, chosen: { [shown.elements[at] ?? ""]: true } })),
    advice_piece: `prospect:${player}:${seat === player ? "own" : "partner"}:${slug}`,
  };
}

/** @param {Setup} setup @param {string[][]} decks @param {number} player */
function tilesOf({ options: { deck_of_seat: boxes }, data }, decks, player) {
  const shared = decks.filter((_, seat) => boxes[seat] === boxes[player]);
  const slugs = [decks[player], ...shared].find((deck) => deck?.length) ?? [];
  const cards = slugs.flatMap((slug) => data.cards[slug] ?? []);
  const ordered = [...cards.filter((it) => it.stays), ...cards.filter((it) => it.shown.kind)];
  return ordered.map(({ shown: { slug, card_name, picture, kind } }) => ({
    slugs: [slug],
    card_name,
    picture,
    kind,
  }));
}

/** @param {import("../sheet.js").Position} position @param {number} player */
export function presentField({ setup, state, decks }, player) {
  const tiles = tilesOf(setup, decks, player);
  /** @type {State["fields"][number]} */
  const field = state.fields[player];
  const cards = field.map(({ id, slug, spent }) => ({
    ...asPrinted(setup, state, slug),
    card: id,
    spent,
  }));
  const [boxes, partner] = [setup.options.deck_of_seat, modeOf(setup).partner[player] ?? player];
  const faced = boxes[partner] === boxes[player] ? [player] : [player, partner];
  const prospects = faced.flatMap((seat) => prospect(setup, state, player, seat));
  const unpaid = state.unpaid?.[player];
  return {
    paused: state.paused[player],
    cards,
    others: setup.names.map((name, to) => ({ to, name })).filter(({ to }) => to !== player),
    totals: cards.length ? totalsOf(setup, cards) : null,
    tiles,
    has_tiles: tiles.length > 0,
    has_guesses: cards.some((card) => Object.keys(card.guessed).length),
    prospects,
    challenge: prospects.find((each) => !each.at_partner) ?? null,
    unpaid: unpaid ? setup.data.cards[unpaid].shown.card_name : null,
    pieces: Object.fromEntries(
      ["cautions", "unpaid", "search"].map((it) => [it, `${it}:${player}`]),
    ),
  };
}
