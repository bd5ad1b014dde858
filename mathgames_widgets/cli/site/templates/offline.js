// The service worker, for https. A build puts BUILD above this. Pages are fetched afresh
// when there is a network, and each names the packs of its own build, so builds never mix.

/** @type {{NAME: string, FILES: string[]}} */
const { NAME, FILES } = Reflect.get(self, "BUILD");
const worker = /** @type {any} */ (self);
const OURS = `mathgames ${worker.registration.scope} `;
const PATIENCE = 3000;

async function install() {
  const cache = await caches.open(OURS + NAME);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((key) => key.startsWith(OURS) && key !== OURS + NAME);
  await Promise.all(old.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} file */
async function answer(request, file) {
  const kept = await (await caches.open(OURS + NAME)).match(file);
  if (!kept) return fetch(request);
  if (file.includes("/packs/")) return kept;
  const fresh = fetch(file, { cache: "no-cache" }).then((page) =>
    page.ok && !page.redirected ? page : kept,
  );
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.catch(() => kept), slow]);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const file = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const ours = FILES.some((each) => new URL(each, location.href).href === file);
  if (ours) event.respondWith(answer(event.request, file));
};
