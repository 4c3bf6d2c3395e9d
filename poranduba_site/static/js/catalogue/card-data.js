// The cards as data, from `cards/views/card_data.py`. With no connection, the kept copy answers.

/**
 * @typedef {object} Card
 * @property {string} slug
 * @property {string} name
 * @property {string[]} spellings
 * @property {string} url
 * @property {string} picture
 * @property {boolean} playable False for a card that has a story but no values.
 * @property {boolean} in_box
 * @property {string | null} category
 * @property {string | null} element
 * @property {boolean} master
 * @property {number | null} strength
 * @property {number | null} health
 * @property {string[]} icons
 * @property {boolean} normal
 * @property {string | null} challenge_kind
 * @property {string[]} provisional
 * @property {string} type_line
 * @property {any} record
 * @property {string} face HTML.
 * @property {string} tile HTML.
 * @property {Record<string, string[]>} facets By filter, the values that keep this card.
 */

/**
 * @typedef {object} CardData
 * @property {number} revision
 * @property {string} own_digest
 * @property {string} language
 * @property {Card[]} cards
 * @property {Record<string, string[]>} orders
 * @property {{host: string, pages: Record<string, string>}} publisher
 * @property {Record<string, string>} tied
 * @property {{kind: string, pattern: string, path: string}[]} code_routes
 */

const TIMEOUT_MS = 15_000;

/** @type {Promise<CardData | null> | null} */
let asked = null;

async function download() {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch("/cards/data.json", { signal: timeout.signal });
    if (response.ok) return await response.json();
  } catch {
    // The next call tries again.
  } finally {
    clearTimeout(timer);
  }
  forgetCardData();
  return null;
}

/** Null if neither the site nor a kept copy answers. @returns {Promise<CardData | null>} */
export function cardData() {
  asked ??= download();
  return asked;
}

/** For when the visitor's own values may have changed. */
export function forgetCardData() {
  asked = null;
}

globalThis.window?.addEventListener("pageshow", (event) => event.persisted && forgetCardData());
