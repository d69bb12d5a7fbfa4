// Hands out what offline.js has put in the cache. It is the same for every version, so it never has to change mid-game.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const base = service.registration.scope;

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const key = request.mode === "navigate" && address === `${base}index.html` ? base : address;
  const cached = await caches
    .match(key, { cacheName: `deceivers ${new URL(base).pathname}` })
    .catch(() => undefined);
  return cached ?? fetch(request);
}

service.addEventListener("install", () => service.skipWaiting());
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));
service.addEventListener("fetch", (event) => {
  // Downloads ask for the network by name, and need no detour.
  const download = event.request.mode !== "navigate" && event.request.destination === "";
  if (!download) event.respondWith(answer(event.request));
});
