// Keeps one whole version of the bundle for use offline. The site builder puts
// two constants above this line: VERSION, and FILES with each file's hash.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;

// Sites share an origin's caches, so ours carry the folder in their name.
const prefix = `fizzbuzz ${scope} `;
const cacheName = prefix + VERSION;

/**
 * Fetches a file of this version. The hash makes any other version fail, so
 * the HTTP cache is safe to try first.
 * @param {string} name
 */
async function fetchExactly(name) {
  const integrity = FILES[name];
  const response = await fetch(name, { integrity }).catch(() => fetch(name, { integrity, cache: "reload" }));
  // A copy, since a redirected response may not answer a navigation.
  return new Response(await response.blob(), {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
  });
}

/**
 * Returns the code of the language that a file is for, in any version: de for de.3f2a.json. Other files have none.
 * @param {string} name or address
 */
const languageOf = (name) => /([^/.]+)[^/]*\.json$/.exec(name)?.[1];

/**
 * The page works without a language, and without its manifest and icons, which some servers do not serve.
 * @param {string} name
 */
const isOptional = (name) => /\.(json|webmanifest|png|svg)$/.test(name);

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/** Lists the languages that this version or an earlier one has kept. */
async function keptLanguages() {
  const files = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  return files.flat().flatMap((file) => languageOf(file.url) ?? []);
}

/**
 * Caches the files that are missing: all that the page needs and every language that was kept, or none if
 * any of those fails. A language is kept once the page has asked for it. English always is, for its number words.
 * @param {string} [asked] the name of a language's file
 */
async function fill(asked = "") {
  const kept = await keptLanguages();
  const wanted = [undefined, "en", languageOf(asked), ...kept];
  const names = /** @type {string[]} */ ([]);
  for (const name of Object.keys(FILES)) {
    if (wanted.includes(languageOf(name)) && !(await caches.match(name, { cacheName }))) names.push(name);
  }
  const mayFail = (/** @type {string} */ name) => isOptional(name) && !kept.includes(languageOf(name) ?? "");
  const responses = await Promise.all(
    names.map((name) => (mayFail(name) ? fetchExactly(name).catch(() => undefined) : fetchExactly(name))),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(responses.map((response, i) => response && cache.put(names[i], response)));
}

async function activate() {
  await fill().catch(() => {}); // The old version may have kept a language since this one was installed.
  const old = (await ownCaches()).filter((name) => name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

// If a needed file fails, this version is not installed and the old one stays.
worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  // A new version waits until the user presses Update.
  if (event.data === "update") worker.skipWaiting();
  // Each visit asks for this. If it fails, the next one tries again.
  if (event.data === "fill" || event.data.keep) event.waitUntil(fill(event.data.keep).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(scope.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(scope) && Object.hasOwn(FILES, name)) {
    event.respondWith(caches.match(name, { cacheName }).then((cached) => cached ?? fetch(event.request)));
  }
});
