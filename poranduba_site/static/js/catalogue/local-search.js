// The catalogue's search with no server: names, filters and order, but no query language.

import { nameFinder } from "./find-name.js";
import { fold } from "./names.js";

const MAX_LENGTH = 60;
const QUERY_SYNTAX = /[:<>=≥≤≠()"“”„«»]|(^|\s)-[^\s-]|(^|\s)(or|ou)\s|\s(or|ou)\s*$/i;

/** Whether only the server can answer this text. @param {string} query */
export const needsServer = (query) => query.length > MAX_LENGTH || QUERY_SYNTAX.test(query);

/**
 * @param {import("./card-data.js").CardData} data
 * @param {string} search The address's query string.
 * @returns {import("./card-data.js").Card[] | null} Null if it needs the server.
 */
export function searchLocally({ cards, orders }, search) {
  const parameters = new URLSearchParams(search);
  const query = parameters.get("q") ?? "";
  if (needsServer(query)) return null;
  const found = (fold(query) ? nameFinder(cards)(query) : cards).filter(({ facets }) =>
    Object.entries(facets).every(([name, held]) => {
      const chosen = parameters.getAll(name).filter(Boolean);
      return !chosen.length || chosen.some((value) => held.includes(value));
    }),
  );
  const order = parameters.get("order") ?? "";
  if (order === "relevance" || !Object.hasOwn(orders, order)) return found;
  return found.sort((a, b) => orders[order].indexOf(a.slug) - orders[order].indexOf(b.slug));
}
