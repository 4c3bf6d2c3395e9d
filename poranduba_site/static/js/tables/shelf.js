// JSON in localStorage, or in memory where the browser refuses to store it.

const unstored = new Map();

function stored(action) {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

/** Returns whether the value will outlive the page. */
export function put(key, value) {
  const kept = stored((storage) => storage.setItem(key, JSON.stringify(value)) ?? true) === true;
  if (kept) unstored.delete(key);
  else unstored.set(key, value);
  return kept;
}

export function get(key) {
  return unstored.get(key) ?? stored((storage) => JSON.parse(storage.getItem(key)));
}

export function remove(key) {
  unstored.delete(key);
  stored((storage) => storage.removeItem(key));
}

export function keysUnder(prefix) {
  const keys = new Set([...(stored(Object.keys) ?? []), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

export function valuesUnder(prefix) {
  return keysUnder(prefix).map(get).filter(Boolean);
}
