// What this browser remembers of its scans. Scanning works without it when storage is off.
const RECENT_CARDS = 12;

function read(storage, key) {
  try {
    return JSON.parse(globalThis[storage].getItem(key));
  } catch {
    return null;
  }
}

function write(storage, key, value) {
  try {
    globalThis[storage].setItem(key, JSON.stringify(value));
  } catch {}
}

export const recentCards = () => read("localStorage", "recent-scans") ?? [];
export const forgetCards = () => write("localStorage", "recent-scans", []);
export const lastScan = () => read("sessionStorage", "last-scan");
export const keepLastScan = (scan) => write("sessionStorage", "last-scan", scan);

// Notes the scan and opens its page if it holds a single code of ours. Says whether it did.
export function openIfSingle(codes, route) {
  const cards = [...codes.filter((code) => code.kind === "card"), ...recentCards()];
  const byPath = new Map(cards.map(({ name, path }) => [path, { name, path }]));
  write("localStorage", "recent-scans", [...byPath.values()].slice(0, RECENT_CARDS));

  const path = codes.length === 1 ? codes[0].path : null;
  keepLastScan({ route, path });
  if (path) location.assign(path);
  return Boolean(path);
}
