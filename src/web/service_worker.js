// Keeps one whole version of the site, so that the game starts offline. Every file but the page
// is in a folder named after its version, so two versions can never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const version = "{{version}}";
const files = "{{files}}".split(" ");
const longestWaitMs = 3000;

// Other sites on the same host, even other copies of the game, share the list of caches.
const { scope } = worker.registration;
const family = `yesterself ${scope} `;
const cacheName = family + version;

async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(version)) {
    throw new Error("The host is between two versions.");
  }
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((name) => `${version}/${name}`));
  await cache.put(scope, page);
  await worker.skipWaiting();
}

/** A game has all its files moments after it starts, so the old version can go at once. */
async function forgetOtherVersions() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== cacheName,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * The host's page if it comes in good time, so that a new version starts on the next visit.
 * @param {Request} request
 */
async function newestPage(request) {
  const kept = await caches.match(scope, { cacheName });
  if (!kept) return fetch(request);
  try {
    const signal = AbortSignal.timeout(longestWaitMs);
    const page = await fetch(scope, { cache: "no-cache", signal });
    return page.ok && !page.redirected ? new Response(await page.blob()) : kept;
  } catch {
    return kept;
  }
}

/**
 * A language's files are kept from when they are first used.
 * @param {Request} request
 */
async function keptFile(request) {
  const kept = await caches.match(request, { cacheName, ignoreVary: true });
  if (kept) return kept;
  const fresh = await fetch(request);
  const copy = fresh.clone();
  if (fresh.ok) void caches.open(cacheName).then((cache) => cache.put(request, copy));
  return fresh;
}

worker.addEventListener("install", (event) => {
  event.waitUntil(install());
});

// Those that the first visit fetched, before there was a worker to see it.
worker.addEventListener("message", (event) => {
  event.waitUntil(keptFile(new Request(String(event.data))));
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(forgetOtherVersions());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(newestPage(event.request));
  } else if (address.startsWith(`${scope}${version}/`)) {
    event.respondWith(keptFile(event.request));
  }
});
