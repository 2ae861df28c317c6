// Keeps one release of the site, whole, for use without a network. A new release takes its place
// only when every one of its files has come. site.json and its files are settings.js's to keep.
import release from "site-release";

/** @type {any} TypeScript cannot hold a service worker's types beside a page's. */
const worker = self;
const { scope } = worker.registration;
const prefix = `ladder ${scope} `;
const cacheName = prefix + release.name;

/**
 * @param {string} name
 * @param {string} integrity
 */
async function download(name, integrity) {
  // A name that is checked against its contents cannot be stale in the browser's own cache.
  const response = await fetch(name, { integrity, cache: integrity ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  // A copy, as a page may not be given a response that was redirected.
  return { name, response: new Response(await response.blob(), response) };
}

async function install() {
  const names = Object.entries({ "index.html": "", ...release.integrity });
  const files = await Promise.all(names.map(([name, integrity]) => download(name, integrity)));
  const index = await files[0].response.clone().text();
  if (!index.includes(release.script)) throw new Error("index.html is another release's");
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
  await worker.skipWaiting();
}

async function dropOthers() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {any} event */
function respond(event) {
  const { origin, pathname } = new URL(event.request.url);
  const name = (origin + pathname).replace(scope, "") || "index.html";
  if (name !== "index.html" && !Object.hasOwn(release.integrity, name)) return;
  event.respondWith(
    caches
      .match(name, { cacheName, ignoreVary: true })
      .then((kept) => kept ?? fetch(event.request)),
  );
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOthers());
worker.onfetch = respond;
