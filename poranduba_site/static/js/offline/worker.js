// The service worker. /service-worker.js sets SETTINGS and imports this file.
// Pages and data come from the network first; a kept copy stands in only when that fails.

/**
 * @typedef {object} Stock What to keep, from `poranduba_site/offline/stock.py`.
 * @property {Record<string, string | null>} pages Each with its version; null is fetched each time.
 * @property {string[]} files
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{release: string, data: string[], standIns: [string, string][]}} */
const { release, data, standIns } = /** @type {any} */ (self).SETTINGS;

const FILES = `poranduba-${release}-public`;
const PAGES = `poranduba-${release}-personal`;
const STOCK = "/offline/stock.json";
const PING = "/offline/ping/";
const NO_CONNECTION = "/offline/";
const VERSION_HEADER = "X-Kept-Version";
const LINKED_FILE = /"(\/(?:static|art)\/[^"#\\ ]+)/g;
// Files, and the page that waits for them, queue for the pool of child processes.
const MAY_TAKE_MINUTES = /\.\w+$|^\/queue\//;
const PARALLEL_DOWNLOADS = 4;
const DOWNLOAD_MS = 60_000;
// How long we wait before a copy stands in. Once the network has failed, we expect less of it.
const PATIENCE_MS = { usual: 4000, afterFailure: 600, withNoCopy: 8000, secondTry: 30_000 };
const FAILURE_REMEMBERED_MS = 60_000;

let failedAt = 0;
let lastPageCopied = "";
let stocking = Promise.resolve();
let isStockingQueued = false;

const hasJustFailed = () => Date.now() - failedAt < FAILURE_REMEMBERED_MS;

/** @param {string} path @param {string} [cacheName] */
const kept = (path, cacheName = PAGES) => caches.match(path, { cacheName, ignoreVary: true });

// Keeping

/** @param {string} path */
async function download(path) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), DOWNLOAD_MS);
  try {
    // The header keeps the visitor's one-time messages out of the copy.
    const headers = { "X-Offline-Copy": "1" };
    const response = await fetch(path, { headers, signal: timeout.signal });
    if (response.status === 404 || response.status === 403) return null;
    if (!response.ok || response.redirected) throw new Error(`Could not keep ${path}`);
    const type = response.headers.get("Content-Type") ?? "";
    const ours = new Headers(response.headers);
    for (const name of ["Vary", "Content-Length", "Content-Encoding"]) ours.delete(name);
    return { body: await response.blob(), type, headers: ours };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} path */
async function keepFile(path) {
  if (await kept(path, FILES)) return;
  const file = await download(path);
  if (file) await (await caches.open(FILES)).put(path, new Response(file.body, file));
}

/** @param {string} path @param {string | null} version */
async function keepPage(path, version) {
  if (version && (await kept(path))?.headers.get(VERSION_HEADER) === version) return;
  const cache = await caches.open(PAGES);
  const page = await download(path);
  if (!page) return void (await cache.delete(path, { ignoreVary: true }));
  let text = await page.body.text();
  for (const file of new Set(Array.from(text.matchAll(LINKED_FILE), (match) => match[1]))) {
    await keepFile(file);
  }
  if (page.type.startsWith("text/html")) {
    text = text.replace("<html", "<html data-offline-copy data-offline");
  }
  page.headers.set(VERSION_HEADER, version ?? "");
  await cache.put(path, new Response(text, page));
}

/** @param {{state: "keeping" | "ready" | "failed", share?: number}} news */
async function tellPages(news) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    page.postMessage(news);
  }
}

/** The stock's own copy is stored last, so its presence says that everything is here. */
async function stockUp() {
  // Opened first: if signing out deletes this cache meanwhile, the stock goes with it.
  const cache = await caches.open(PAGES);
  const list = await download(STOCK);
  /** @type {Stock} */
  const stock = JSON.parse((await list?.body.text()) ?? "");
  const hasFiles = Boolean(await kept(STOCK));
  const jobs = [
    ...(hasFiles ? [] : stock.files).map((path) => () => keepFile(path)),
    ...Object.entries(stock.pages).map((page) => () => keepPage(...page)),
  ];
  const total = jobs.length;
  const work = async () => {
    for (let job = jobs.shift(); job; job = jobs.shift()) {
      await job();
      if (!hasFiles && jobs.length % 10 === 0) {
        tellPages({ state: "keeping", share: 1 - jobs.length / total });
      }
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  await cache.put(STOCK, new Response(JSON.stringify(stock)));
}

/** One at a time, and once more if asked meanwhile, since the visitor's values may have changed. */
function stockUpInTurn() {
  if (isStockingQueued) return stocking;
  isStockingQueued = true;
  stocking = stocking.then(() => {
    isStockingQueued = false;
    return stockUp().then(
      () => tellPages({ state: "ready" }),
      () => tellPages({ state: "failed" }),
    );
  });
  return stocking;
}

// Changing release

const olderCaches = async () => (await caches.keys()).filter((it) => it !== FILES && it !== PAGES);

/** If the new release cannot be fetched whole, this fails and the last one stays. */
async function install() {
  if ((await olderCaches()).length) await stockUp();
  await worker.skipWaiting();
}

async function activate() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

// Answering

/** @param {string} path */
async function copyOf(path) {
  const standIn = standIns.find(([pattern]) => new RegExp(pattern).test(path));
  return (await kept(path)) ?? (standIn && kept(path.replace(new RegExp(standIn[0]), standIn[1])));
}

/** Null if the site does not answer in time. @param {Request} request @param {number} [patience] */
async function fromNetwork(request, patience) {
  const timeout = new AbortController();
  const timer = patience && setTimeout(() => timeout.abort(), patience);
  const options = patience ? { signal: timeout.signal } : undefined;
  const response = await fetch(request, options).catch(() => null);
  clearTimeout(timer);
  failedAt = response ? 0 : Date.now();
  return response;
}

/** @param {Request} request @param {string} path */
async function freshOrCopy(request, path) {
  const copy = await copyOf(path);
  if (copy) {
    // Asking again shows that the copy would not do, and the site may only be slow.
    const usual = request.url === lastPageCopied ? PATIENCE_MS.secondTry : PATIENCE_MS.usual;
    const response = await fromNetwork(request, hasJustFailed() ? PATIENCE_MS.afterFailure : usual);
    const isAnswered = response && response.status < 500;
    if (request.mode === "navigate") lastPageCopied = isAnswered ? "" : request.url;
    return isAnswered ? response : copy;
  }
  const apology = request.mode === "navigate" && (await kept(NO_CONNECTION));
  const patience =
    apology && hasJustFailed() && !MAY_TAKE_MINUTES.test(path) ? PATIENCE_MS.withNoCopy : undefined;
  return (await fromNetwork(request, patience)) ?? (apology || Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => event.waitUntil(stockUpInTurn()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname: path, search } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate" || (data.includes(path) && !search)) {
    event.respondWith(freshOrCopy(request, path));
  } else if (path === PING) {
    event.respondWith(
      fromNetwork(request, PATIENCE_MS.withNoCopy).then((it) => it ?? Response.error()),
    );
  } else if (/^\/(static|art)\//.test(path)) {
    event.respondWith(kept(request.url, FILES).then((copy) => copy ?? fetch(request)));
  }
});
