// The service worker. The network comes first, so a new build shows at once, and the copy serves
// when there is none. It is copied to the site's root, with the build's name and the front
// page's files put in.

const scope = /** @type {any} */ (self);
const PREFIX = `paradigms ${scope.registration.scope} `;
const CACHE = `${PREFIX}BUILD`;
const FRONT_PAGE = ["index.html", "FRONT_FRAMES"];

scope.addEventListener("install", (/** @type {any} */ event) => {
  scope.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add("offline.html")));
});

/** It may stand in for a page in any folder, so its link home is made whole. */
async function offlinePage() {
  const text = await (await caches.match("offline.html"))?.text();
  const page = text?.replace('href="index.html"', `href="${scope.registration.scope}index.html"`);
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

scope.addEventListener("activate", (/** @type {any} */ event) => {
  const dropOld = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await scope.clients.claim();
  };
  event.waitUntil(dropOld());
});

scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const address = request.url.replace(/\/([?#].*)?$/, "/index.html");
  const fromCopy = () => caches.match(address, { ignoreSearch: true, ignoreVary: true });
  const online = async () => {
    // What is under live-…/ never changes, so the copy is as good as the network.
    const copy = request.url.includes("/live-") && (await fromCopy());
    return copy || fetch(request);
  };
  const offline = async () =>
    (await fromCopy()) ?? (request.mode === "navigate" ? offlinePage() : Response.error());
  event.respondWith(online().catch(offline));
});

// A page lists what it uses. `runtime` lists Python, the data and the fonts.
scope.addEventListener("message", (/** @type {any} */ event) => {
  const { addresses, runtime } = event.data;
  const keep = async () => {
    const cache = await caches.open(CACHE);
    const names = runtime ? await (await fetch(runtime)).json() : [];
    const shared = names.map((/** @type {string} */ name) => new URL(name, runtime).href);
    const front = runtime ? FRONT_PAGE.map((name) => new URL(name, location.href).href) : [];
    for (const each of new Set([...addresses, ...shared, ...front])) {
      const address = each.replace(/\/([?#].*)?$/, "/index.html");
      if (!address.startsWith("http") || (await cache.match(address))) continue;
      // The browser may still hold an older build's page.
      await cache.add(
        new Request(address, { cache: each.includes("/live-") ? "default" : "no-cache" }),
      );
    }
    event.source.postMessage("kept");
  };
  event.waitUntil(keep());
});
