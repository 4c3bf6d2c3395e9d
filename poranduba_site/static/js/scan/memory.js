// What this browser remembers of its scans. Scanning works without it when storage is off.

/** @typedef {import("./addresses.js").Code} Code */
/** @typedef {{route?: string, path?: string | null, codes?: Code[]}} LastScan */

const RECENT_CARDS = 12;

/** @param {"localStorage" | "sessionStorage"} storage @param {string} key */
function read(storage, key) {
  try {
    return JSON.parse(globalThis[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {"localStorage" | "sessionStorage"} storage @param {string} key @param {unknown} value */
function write(storage, key, value) {
  try {
    globalThis[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Full or switched off.
  }
}

/** @returns {{name: string, path: string}[]} */
export const recentCards = () => read("localStorage", "recent-scans") ?? [];
export const forgetCards = () => write("localStorage", "recent-scans", []);

/** @returns {LastScan | null} */
export const lastScan = () => read("sessionStorage", "last-scan");
/** @param {LastScan | null} scan */
export const keepLastScan = (scan) => write("sessionStorage", "last-scan", scan);

/** @returns {string | null} */
export const lastLens = () => read("localStorage", "scanner-lens");
/** @param {string | null} lens */
export const keepLens = (lens) => write("localStorage", "scanner-lens", lens);

/** Notes the scan, and opens its page if it holds a single code of ours. @param {Code[]} codes @param {string} route */
export function openIfSingle(codes, route) {
  const cards = [...codes.filter((code) => code.slug), ...recentCards()];
  const byPath = new Map(cards.map(({ name, path }) => [path, { name, path }]));
  write("localStorage", "recent-scans", [...byPath.values()].slice(0, RECENT_CARDS));

  const path = codes.length === 1 ? codes[0].path : null;
  keepLastScan({ route, path });
  if (path) location.assign(path);
  return Boolean(path);
}
