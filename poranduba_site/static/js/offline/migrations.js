// How what an older release stored in the browser becomes today's format.
//
// A key carries its format's number ("poranduba.v1.outbox.…"), and release 0.1.0's keys have none.
// So each value is upgraded by itself, even one that an old tab writes after the others were.

/**
 * @typedef {[key: string, value: any]} Item
 * @typedef {(key: string, value: any) => Item | null} Migration Null leaves a foreign key alone,
 *   and a null value deletes the item.
 */

/** @type {Migration} */
function fromDeckTap(key, tap) {
  const id = `${tap.stream}-${tap.number}`;
  // They had no time. Their numbers keep them in order, and ahead of anything newer.
  const entry = { id, kind: "deck", subject: key.split(":")[1], at: tap.number, says: "" };
  return [`outbox.${id}`, { ...entry, data: { tap } }];
}

/** @type {Migration} */
function fromTableTap(_key, { id, table, at, tap, says, message }) {
  const entry = { id, kind: "table", subject: table, at, data: tap, says };
  return message ? [`refused.${id}`, { ...entry, message }] : [`outbox.${id}`, entry];
}

/** @type {Record<string, Migration>} */
const RELEASE_KEYS = {
  "deck-tap:": fromDeckTap,
  "poranduba.tap.": fromTableTap,
  "poranduba.refused.": fromTableTap,
  // A copy of the server's HTML for a board.
  "poranduba.table.": (key) => [key, null],
};

/** @type {Migration} */
function fromRelease(key, value) {
  const prefix = Object.keys(RELEASE_KEYS).find((start) => key.startsWith(start));
  return prefix ? RELEASE_KEYS[prefix](key, value) : null;
}

/** Step n takes format n to format n + 1. Add steps; never edit one. */
const MIGRATIONS = [fromRelease];

export const KEY_PREFIX = `poranduba.v${MIGRATIONS.length}.`;

/**
 * An item in today's format. Null if it is current already, from a newer release, or not ours.
 * @param {string} storedKey @param {() => any} read @returns {Item | null}
 */
export function upgraded(storedKey, read, migrations = MIGRATIONS) {
  const [, format = 0, key = storedKey] = storedKey.match(/^poranduba\.v(\d+)\.(.*)$/s) ?? [];
  const steps = migrations.slice(Number(format));
  if (!steps.length) return null;
  /** @type {Item | null} */
  let item = [key, read()];
  if (item[1] === null) return null;
  for (const step of steps) if (item && item[1] !== null) item = step(...item);
  return item;
}
