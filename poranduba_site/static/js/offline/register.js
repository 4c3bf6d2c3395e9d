// Where browsers allow it (HTTPS or localhost), keeps the stories and this tracker for offline use.
async function keepForOffline() {
  const isTracker = document.getElementById("table-snapshot") !== null;
  // Someone who only scanned a card should pay for that story, not for all of them.
  const isStory = /^\/cards\/[^/]+\/$/.test(location.pathname);
  if (isStory || (navigator.connection?.saveData && !isTracker)) return;
  await navigator.serviceWorker.register("/service-worker.js");
  const { active } = await navigator.serviceWorker.ready;
  const personalPages = isTracker ? [location.pathname, "/track/"] : [];
  active.postMessage({ language: document.documentElement.lang, personalPages });
}

async function forgetPersonalPages() {
  for (const name of await caches.keys()) if (name.endsWith("-personal")) await caches.delete(name);
}

if (navigator.serviceWorker) {
  addEventListener("load", () => keepForOffline().catch(() => {}));
  document.addEventListener("submit", ({ target: form }) => {
    if (form.matches("[data-signs-out]")) forgetPersonalPages();
  });
}
