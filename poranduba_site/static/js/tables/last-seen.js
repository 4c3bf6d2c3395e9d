// The newest snapshot of each recent table, for a page that reopens from a cache while offline.

import * as shelf from "./shelf.js";

const PREFIX = "poranduba.table.";
const TABLES_KEPT = 5;

export const lastSeen = (tableId) => shelf.get(PREFIX + tableId);

export function remember(tableId, snapshot) {
  const isNew = !lastSeen(tableId);
  shelf.put(PREFIX + tableId, snapshot);
  if (!isNew) return;
  const savedAt = (key) => shelf.get(key)?.now ?? 0;
  const newestFirst = shelf.keysUnder(PREFIX).sort((a, b) => savedAt(b) - savedAt(a));
  newestFirst.slice(TABLES_KEPT).forEach(shelf.remove);
}
