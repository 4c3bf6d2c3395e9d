// The builder's search with no server: a name, perhaps led by a count, and a quick filter.
// It mirrors `decks/entry.py` and the builder's `find`, and a differential test holds it to them.

import { nameFinder } from "../catalogue/find-name.js";
import { needsServer } from "../catalogue/local-search.js";
import { fold } from "../catalogue/names.js";
import { gettext } from "../i18n.js";

/**
 * @typedef {object} Finding
 * @property {string[]} cards
 * @property {number | null} copies That many in all, as in "3 boit".
 * @property {number | null} change That many more or fewer, as in "-1 boit".
 * @property {string} error
 */

const COUNTED = /^\s*([+-]?)([0-9]{1,2})(?:\s*[x×])?\s+(\S.*)$/i;

/**
 * @param {import("../catalogue/card-data.js").Card[]} known
 * @param {string} typed @param {string} only
 * @returns {Finding}
 */
export function findOnPhone(known, typed, only) {
  const [, sign, digits, query = typed] = typed.match(COUNTED) ?? [];
  const count = digits ? Number(sign + digits) : null;
  const entry = { copies: sign ? null : count, change: sign ? count : null };
  if (needsServer(query)) {
    const error = gettext("This search needs a connection. A card’s name works without one.");
    return { ...entry, cards: [], error };
  }
  const playable = known.filter((card) => card.playable);
  const named = fold(query) ? nameFinder(playable)(query) : playable;
  const kept = named.filter(({ facets, category, normal }) =>
    ["", category, ...facets.element, normal ? "normal" : ""].includes(only),
  );
  return { ...entry, cards: kept.map(({ slug }) => slug), error: "" };
}
