// Answers the builder's search box: by the site if it is quick to answer, and else by the phone.

import { cardData } from "../catalogue/card-data.js";
import { isOffline, suspectOffline } from "../offline/connection.js";
import { NO_ANSWER, request } from "../offline/http.js";

const PATIENCE_MS = 2500;

/**
 * Rejects if neither can.
 * @param {string} url @param {string} query The search form, as a query string.
 * @returns {Promise<import("./entry.js").Finding>}
 */
export async function findCards(url, query) {
  const asked = isOffline() ? Promise.resolve(NO_ANSWER) : request(`${url}?${query}`);
  const soon = await Promise.race([asked, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  if (soon?.status === 200) return soon.body;
  suspectOffline();
  const [data, { findOnPhone }] = await Promise.all([cardData(), import("./entry.js")]);
  const form = new URLSearchParams(query);
  const found = data && findOnPhone(data.cards, form.get("q") ?? "", form.get("only") ?? "");
  if (found?.cards.length) return found;
  // A slow site may still know better: it also searches the cards' text.
  const { status, body } = await asked;
  if (status === 200) return body;
  if (found) return found;
  throw new Error("No connection");
}
