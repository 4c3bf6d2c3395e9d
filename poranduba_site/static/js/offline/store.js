// What this browser keeps: JSON in localStorage, or in memory where it refuses to store it.

import { KEY_PREFIX, upgraded } from "./migrations.js";

/** @type {Map<string, any>} */
const inMemory = new Map();
/** @type {{prefix: string, listener: (key: string) => void}[]} */
const watchers = [];

/**
 * Storage may be full or switched off, and a value may be damaged.
 * @template T @param {(storage: Storage) => T} action
 */
function attempt(action) {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

/** @param {string} key */
function tell(key) {
  for (const { prefix, listener } of watchers) if (key.startsWith(prefix)) listener(key);
}

/** Returns whether the value will outlive the page. @param {string} key @param {any} value */
export function put(key, value) {
  const text = JSON.stringify(value);
  const kept = attempt((storage) => storage.setItem(KEY_PREFIX + key, text)) !== null;
  if (kept) inMemory.delete(key);
  else inMemory.set(key, text);
  tell(key);
  return kept;
}

/** @param {string} key @returns {any} */
export function get(key) {
  if (inMemory.has(key)) return JSON.parse(inMemory.get(key));
  return attempt((storage) => JSON.parse(storage.getItem(KEY_PREFIX + key) ?? "null"));
}

/** @param {string} key */
export function remove(key) {
  inMemory.delete(key);
  attempt((storage) => storage.removeItem(KEY_PREFIX + key));
  tell(key);
}

/** @param {string} prefix */
export function keys(prefix) {
  const stored = (attempt(Object.keys) ?? [])
    .filter((key) => key.startsWith(KEY_PREFIX))
    .map((key) => key.slice(KEY_PREFIX.length));
  return [...new Set([...stored, ...inMemory.keys()])].filter((key) => key.startsWith(prefix));
}

/** @param {string} prefix @returns {any[]} */
export function values(prefix) {
  return keys(prefix).map(get).filter(Boolean);
}

/**
 * Hear of each change under a prefix, made in this tab or in another.
 * @param {string} prefix @param {(key: string) => void} listener
 */
export function watch(prefix, listener) {
  watchers.push({ prefix, listener });
}

/** @param {string} storedKey */
function migrate(storedKey) {
  attempt((storage) => {
    const item = upgraded(storedKey, () => JSON.parse(storage.getItem(storedKey) ?? ""));
    if (item && (item[1] === null || put(...item))) storage.removeItem(storedKey);
  });
}

for (const storedKey of attempt(Object.keys) ?? []) migrate(storedKey);

globalThis.addEventListener?.("storage", (event) => {
  const { key } = /** @type {StorageEvent} */ (event);
  if (key?.startsWith(KEY_PREFIX)) tell(key.slice(KEY_PREFIX.length));
});
