// Stands in for sw.js under live reloading, where a release cached earlier would hide each edit.

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await retiring.registration.unregister();
  const tabs = await retiring.clients.matchAll({ type: "window" });
  // An address without its fragment is loaded afresh, where the same one would only scroll.
  await Promise.all(tabs.map((tab) => tab.navigate(retiring.registration.scope)));
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
