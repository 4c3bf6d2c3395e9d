// The rules of deck building for this visitor's cards, with the icons that are still unsent.

import { request } from "../offline/http.js";
import * as outbox from "../offline/outbox.js";
import * as store from "../offline/store.js";
import { withIcons } from "./limits.js";

/**
 * @typedef {object} RuleData From `decks/rule_data.py`.
 * @property {number} madeAt By the server's clock.
 * @property {import("./limits.js").Limit[]} limits
 * @property {Record<string, {icons: string[], confirmed: boolean}>} siteIcons What the site has,
 *   for each card that holds values of the visitor's own.
 * @property {import("./deck-code.js").CodeFormat} code
 * @property {Record<string, string>} names
 * @property {Record<string, string>} standings
 * @property {Record<string, string>} pictures
 */

export const RULES_URL = "/decks/rules.json";
const KEY = "deck-rules";

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {RuleData | null} */
let newest = store.get(KEY);

/** A kept copy may be older than what a send has since brought. @param {RuleData | null} rules */
export function adoptRules(rules) {
  if (!rules || (newest && newest.madeAt >= rules.madeAt)) return;
  newest = rules;
  store.put(KEY, rules);
}

/** The newest that this browser has seen. */
export function knownRules() {
  if (!newest) return null;
  /** @type {Map<string, {icons: string[], confirmed: boolean} | undefined>} */
  const unsent = new Map();
  for (const { data } of outbox.waiting("card")) {
    const { slug, fields, drop } = data;
    if (fields?.icons) unsent.set(slug, { icons: fields.icons, confirmed: true });
    else if (drop && (!drop.length || drop.includes("icons")))
      unsent.set(slug, newest.siteIcons[slug]);
  }
  let { limits } = newest;
  for (const [slug, card] of unsent) {
    if (card) limits = withIcons(limits, slug, card.icons, card.confirmed);
  }
  return { ...newest, limits };
}

/** Asks the site once for each page. Null if the rules have never reached this browser. */
export async function currentRules() {
  loading ??= request(RULES_URL).then(({ status, body }) => status === 200 && adoptRules(body));
  await loading;
  if (!newest) loading = undefined;
  return knownRules();
}

export async function currentLimits() {
  return (await currentRules())?.limits ?? null;
}

store.watch(KEY, () => adoptRules(store.get(KEY)));
