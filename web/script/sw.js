// The service worker: one cache per release, filled whole or not at all.
// The build puts RELEASE (see worker-globals.d.ts) in front of this file.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = service.registration.scope;
// Other apps, and other copies of this one, may share the origin.
const CACHE_PREFIX = `lockstep ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE.version;
const PAGE = "index.html";

/** @param {string} name */
async function fetchFile(name) {
  const integrity = RELEASE.files[name];
  const response = await fetch(name, { integrity, cache: integrity ? "no-cache" : "reload" });
  const body = await response.blob();
  // A host that is halfway through a deployment can still send the last release's page.
  if (!response.ok || (name === PAGE && !(await body.text()).includes(RELEASE.folder))) {
    throw new Error(`${name} is missing or from another release`);
  }
  // A new response, since one that was redirected may not answer a navigation.
  return { name, response: new Response(body, { headers: response.headers }) };
}

async function fillCache() {
  const files = await Promise.all(Object.keys(RELEASE.files).map(fetchFile));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
}

/** Another app on the origin may have deleted the cache. */
async function refillCache() {
  const kept = await (await caches.open(CACHE)).keys();
  if (kept.length < Object.keys(RELEASE.files).length) {
    await fillCache();
  }
}

/** An older release stays while another tab may be running it, and a newer one while it waits. */
async function deleteOtherReleases() {
  const names = await caches.keys();
  const tabs = await service.clients.matchAll();
  if (tabs.length <= 1 && !service.registration.installing && !service.registration.waiting) {
    const others = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function answer(name, request) {
  // An app folder is named by its contents, so whichever release holds it is right.
  const where = name.startsWith("app-") ? {} : { cacheName: CACHE };
  const kept = await caches.match(name, { ...where, ignoreVary: true }).catch(() => undefined);
  return kept ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(fillCache()));

// The first visit, too, must find the worker's files once the connection is gone.
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));

service.addEventListener("message", (event) => {
  if (event.data === "take-over") {
    event.waitUntil(service.skipWaiting());
  } else if (event.data === "check-copy") {
    event.waitUntil(refillCache().then(deleteOtherReleases).then(() => event.source?.postMessage("ready")));
  }
});

service.addEventListener("fetch", (event) => {
  // Chat apps add query strings.
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const name = address.slice(SCOPE.length) || PAGE;
  const isOurs = address.startsWith(SCOPE) && (Object.hasOwn(RELEASE.files, name) || name.startsWith("app-"));
  if (isOurs && event.request.method === "GET") {
    event.respondWith(answer(name, event.request));
  }
});
