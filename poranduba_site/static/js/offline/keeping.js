// The page's side of the service worker, which browsers allow on HTTPS and localhost.

const STOCK = "/offline/stock.json";

export const canKeep = "serviceWorker" in navigator;
export const savesData = Boolean(/** @type {any} */ (navigator).connection?.saveData);

/** Has the worker fetch whatever is missing or out of date. */
export async function keepForOffline() {
  if (!canKeep) return;
  if (!(await navigator.serviceWorker.register("/service-worker.js"))) throw new Error("Refused");
  (await navigator.serviceWorker.ready).active?.postMessage({});
}

/**
 * The list of what is kept, once all of it is.
 * @returns {Promise<{standIns: [string, string][]} | null>}
 */
export async function keptStock() {
  if (!canKeep) return null;
  const copy = await caches.match(STOCK, { ignoreVary: true }).catch(() => null);
  return copy ? copy.json() : null;
}

/** After a change that the kept pages show. It never starts the first download. */
export async function refreshKept() {
  if (await keptStock()) navigator.serviceWorker.controller?.postMessage({});
}

async function pageCaches() {
  return canKeep ? (await caches.keys()).filter((name) => name.endsWith("-personal")) : [];
}

export async function keptPaths() {
  const opened = await Promise.all((await pageCaches()).map((name) => caches.open(name)));
  const requests = await Promise.all(opened.map((cache) => cache.keys()));
  return new Set(requests.flat().map(({ url }) => new URL(url).pathname));
}

export async function forgetKeptPages() {
  for (const name of await pageCaches()) await caches.delete(name);
}
