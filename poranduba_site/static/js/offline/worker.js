// The service worker. /service-worker.js sets RELEASE and imports this file.
// Pages always come from the network first; a kept copy stands in only when that fails.
const PUBLIC = `poranduba-${RELEASE}-public`;
const PERSONAL = `poranduba-${RELEASE}-personal`;
const STOCK = "/offline/stock.json";
const SLOW_NETWORK_MS = 4000;
const LINKED_FILE = /"(\/(?:static|art)\/[^"#]+)/g;

const kept = (path) => caches.match(path, { ignoreVary: true, ignoreSearch: true });

async function keepFiles(paths) {
  const cache = await caches.open(PUBLIC);
  await Promise.all([...new Set(paths)].map(async (path) => (await cache.match(path, { ignoreVary: true })) ?? cache.add(path)));
}

async function keepPage(cacheName, path, options) {
  const cache = await caches.open(cacheName);
  const response = await fetch(path, options);
  if (response.status === 404) await cache.delete(path, { ignoreVary: true });
  if (!response.ok || response.redirected) return false;
  const html = await response.clone().text();
  await keepFiles(Array.from(html.matchAll(LINKED_FILE), (match) => match[1]));
  await cache.delete(path, { ignoreVary: true });
  await cache.put(path, response);
  return true;
}

async function stockUp(language) {
  // As a stranger, so that no kept page holds a name or a message.
  const options = { credentials: "omit", headers: { "Accept-Language": language } };
  const response = await fetch(STOCK, options);
  const stock = await response.clone().json();
  const cache = await caches.open(PUBLIC);
  const held = await cache.match(STOCK, { ignoreVary: true });
  if (held && (await held.json()).version === stock.version) return;
  await keepFiles(stock.files);
  let whole = true;
  for (const path of stock.pages) whole = (await keepPage(PUBLIC, path, options)) && whole;
  if (!whole) return;
  await cache.delete(STOCK, { ignoreVary: true });
  await cache.put(STOCK, response);
}

const olderCaches = async () => (await caches.keys()).filter((name) => name !== PUBLIC && name !== PERSONAL);

// What the last release kept is fetched anew before that release's caches go.
async function takeOver() {
  for (const name of await olderCaches()) {
    const cache = await caches.open(name);
    const stock = await cache.match(STOCK, { ignoreVary: true });
    if (stock) await stockUp(stock.headers.get("Content-Language"));
    if (!name.endsWith("-personal")) continue;
    for (const request of await cache.keys()) await keepPage(PERSONAL, request.url);
  }
  await skipWaiting();
}

async function pageOrCopy(request) {
  const path = new URL(request.url).pathname.replace(/^\/c\/([^/]+)\/?$/, "/cards/$1/");
  const fresh = fetch(request).catch(() => null);
  const copy = await kept(path);
  if (!copy) return (await fresh) ?? (await kept("/offline/")) ?? Response.error();
  const slow = new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK_MS));
  const response = await Promise.race([fresh, slow]);
  return response && response.status < 500 ? response : copy;
}

addEventListener("install", (event) => event.waitUntil(takeOver()));

addEventListener("activate", (event) => {
  event.waitUntil(olderCaches().then((names) => Promise.all(names.map((name) => caches.delete(name)))).then(() => clients.claim()));
});

addEventListener("message", (event) => {
  const { language, personalPages } = event.data;
  const work = [...personalPages.map((path) => keepPage(PERSONAL, path)), stockUp(language)];
  event.waitUntil(Promise.allSettled(work));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(pageOrCopy(request));
  else if (/^\/(static|art)\//.test(new URL(request.url).pathname)) {
    event.respondWith(kept(request).then((copy) => copy ?? fetch(request)));
  }
});
