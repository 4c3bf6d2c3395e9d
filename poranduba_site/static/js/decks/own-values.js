// A player's own card values, entered with or without a connection.

import { isFinal, request } from "../offline/http.js";
import { refreshKept } from "../offline/keeping.js";
import * as outbox from "../offline/outbox.js";
import { adoptRules, RULES_URL } from "./rule-data.js";

const BATCH = 10;

/** @param {string} slug @param {Record<string, unknown>} fields @param {string} says */
export function setOwnValues(slug, fields, says) {
  return outbox.add("card", "own", { slug, fields }, says);
}

/**
 * Back to the site's values, for the named fields or else for the whole card.
 * @param {string} slug @param {string[]} [fields]
 */
export function dropOwnValues(slug, fields = [], says = slug) {
  return outbox.add("card", "own", { slug, drop: fields }, says);
}

/** @param {outbox.Entry} entry */
function sendOne({ data: { slug, fields, drop = [] } }) {
  const url = `/api/v1/my-cards/${encodeURIComponent(slug)}/`;
  if (fields) return request(url, { method: "PUT", body: fields, asVisitor: true });
  const query = new URLSearchParams(drop.map((/** @type {string} */ name) => ["field", name]));
  return request(`${url}?${query}`, { method: "DELETE", asVisitor: true });
}

/** @param {outbox.Entry[]} entries */
export async function send(entries) {
  const taken = [];
  for (const entry of entries.slice(0, BATCH)) {
    // Another tab may have sent this one and a later one, which a repeat would overwrite.
    if (!outbox.waiting("card").some(({ id }) => id === entry.id)) continue;
    const answer = await sendOne(entry);
    if (isFinal(answer) && answer.status !== 403) outbox.refuse(entry, answer.body);
    else if (answer.status === 200 || answer.status === 204) taken.push(entry);
    else return answer;
  }
  // Until the phone has limits that hold these values, the entries stand in for them.
  // The query keeps the service worker from answering with its copy.
  const answer = await request(`${RULES_URL}?fresh`);
  if (answer.status !== 200) return answer;
  adoptRules(answer.body);
  for (const entry of taken) outbox.settle(entry);
  refreshKept();
  return answer;
}
