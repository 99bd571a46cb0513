// Starts the Go program, and says what happened if it cannot. It stands in for
// go-app's app.js, and is inlined in the page so that it runs before the first
// paint.
"use strict";

const root = document.documentElement;
const { wasm = "", wasmSize, runtime = "", names = "" } = root.dataset;
/** The name of each language's file, by its code. */
const fileNames = /** @type {Record<string, string>} */ (JSON.parse(root.dataset.languageFiles ?? "{}"));

const query = new URLSearchParams(location.search.toLowerCase().replace(/amp(;|%3b)/g, ""));
const loadedBy = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]).type;

/**
 * Returns what was last chosen in the menu, if the browser has kept it.
 * @param {string} key in the storage, which holds a link
 * @param {string} name in that link
 */
function chosen(key, name) {
  try {
    return new URLSearchParams(localStorage.getItem(key) ?? "").get(name);
  } catch {
    return null; // Storage is blocked.
  }
}

// The prerendered grid is the default one, so a link with settings hides it. So does Back, for a mystery's sake.
root.toggleAttribute("data-link", loadedBy === "back_forward" || names.split(" ").some((name) => query.has(name)));
const forPupils = query.has("round") || (query.has("pupil") && query.get("pupil") !== "0");
root.toggleAttribute("data-bare", forPupils || query.get("big") === "1" || query.get("view") === "present");
root.dataset.theme = query.get("theme") ?? chosen("fizzbuzz theme", "theme") ?? "";
addEventListener("pagehide", () => {
  root.toggleAttribute("data-link", true);
  root.removeAttribute("data-ready");
});

/** @param {string} tag such as de-AT */
const languageOf = (tag) => /^[a-z]*/.exec(tag.toLowerCase())?.[0];

/**
 * Returns the code of a file in a tag's language. This is only a head start: the program chooses the language.
 * @param {string | null} tag
 */
const guessLanguage = (tag) => Object.keys(fileNames).find((code) => languageOf(code) === languageOf(tag ?? ""));

/**
 * Returns the browser's own tag for a language, such as es-MX for es, or else the code. The program calls this too.
 * @param {string} code
 */
function wholeTag(code) {
  const own = navigator.languages.find((tag) => languageOf(tag) === languageOf(code));
  try {
    return Intl.getCanonicalLocales(own?.includes("-") ? own : code)[0];
  } catch {
    return code; // Some systems give a tag that is not well formed.
  }
}

// The link's language wins, then the menu's last choice, then the browser's.
const wantedTags = [query.get("lang"), chosen("fizzbuzz language", "lang"), ...navigator.languages];
root.lang = wantedTags.map(guessLanguage).find(Boolean) ?? "en";

/** The files that have come, and those that are on their way, by their codes. */
const languageFiles = /** @type {Map<string, string>} */ (new Map());
const comingFiles = /** @type {Map<string, Promise<void>>} */ (new Map());

/**
 * Fetches a language's file, and has it kept for use offline.
 * @param {string} code
 */
async function fetchLanguage(code) {
  const file = await (await fetch(fileNames[code], { signal: AbortSignal.timeout(6000) })).json();
  if (!file.name) throw new Error("this is no language"); // a web filter's answer, say
  languageFiles.set(code, JSON.stringify(file));
  keepLanguages();
}

/**
 * Waits for a language's file. The program calls this too.
 * @param {string} code
 * @returns {Promise<string>} no text if there is none to be had
 */
async function languageFile(code) {
  if (!comingFiles.has(code)) comingFiles.set(code, fetchLanguage(code));
  await comingFiles.get(code)?.catch(() => {
    comingFiles.delete(code);
    offerUpdate(); // A new version may have replaced the file.
    lookForUpdate();
  });
  return languageFiles.get(code) ?? "";
}

/** @param {string} english */
const say = (english) => JSON.parse(languageFiles.get(root.lang) ?? "{}").sentences?.[english] ?? english;

/** Gives the start-up messages their language, if the browser can run this much. */
async function translateMessages() {
  if (root.lang !== "en" && !(await languageFile(root.lang))) root.lang = "en";
  byId("status").setAttribute("aria-label", say("App status"));
  byId("loading").setAttribute("aria-label", say("Loading the controls"));
  const tooOld = document.getElementById("too-old");
  if (tooOld) tooOld.textContent = say(tooOld.textContent);
}

// A mystery's link is remembered at once, since Back may come before the program does.
const isMystery = query.has("mystery") || query.get("task") === "guess";
if (loadedBy === "navigate" && isMystery && !query.has("lesson") && !forPupils) {
  try {
    sessionStorage.setItem("fizzbuzz mystery", location.search.slice(1));
  } catch {
    // The program keeps it in memory.
  }
}

// The first frame has only the grid to lay out; the controls come in the next.
root.toggleAttribute("data-first-frame", true);
addEventListener("DOMContentLoaded", () =>
  requestAnimationFrame(() => setTimeout(() => root.removeAttribute("data-first-frame"))),
);

// A browser would leave the page to show a dropped file.
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(name, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Shows a message with one thing to do about it. It takes both in English.
 * @param {"alert" | "status"} role
 * @param {string} text
 * @param {string} label
 * @param {() => void} action
 */
function notify(role, text, label, action) {
  byId("notice").hidden = false;
  byId("notice").setAttribute("role", role);
  byId("notice-text").textContent = say(text);
  Object.assign(byId("notice-button"), { textContent: say(label), onclick: action });
  const onclick = () => (byId("notice").hidden = true);
  Object.assign(byId("notice-later"), { textContent: say("Later"), hidden: role === "alert", onclick });
}

/** Settles once the start-up messages can be said in the page's language. */
let translated = Promise.resolve();

/** @param {string} english */
async function fail(english) {
  endStall();
  root.removeAttribute("data-ready");
  root.setAttribute("data-failed", "");
  document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
  document.querySelectorAll("fieldset").forEach((controls) => (controls.disabled = true));
  await translated;
  notify("alert", english, "Reload", () => location.reload());
}

/** Clears away what the program would trip over as it starts. */
function prepare() {
  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      void window[name];
    } catch {
      // Storage is blocked, and Go cannot recover from reading such a property. An empty stand-in will do.
      Object.defineProperty(window, name, { value: { getItem: () => null } });
    }
  }
  // go-app takes the body's first element for the app, and a host or an extension may have put another there.
  document.body.prepend(/** @type {Element} */ (document.querySelector(".app.view-grid")));
  // Go cannot parse a fragment such as #100%, and the app has no use for one.
  if (location.href.includes("#")) history.replaceState(null, "", location.href.split("#")[0]);
}

let refused = false;

/** How many milliseconds may pass with nothing downloaded before Reload is offered. */
const patience = 8000;
let stallTimer = 0;

/** Takes back the offer to reload, and stops waiting to make one. */
function endStall() {
  clearTimeout(stallTimer);
  byId("notice").hidden = true;
}

/** @param {number} share from 0 to 1 */
function sayProgress(share) {
  const percent = new Intl.NumberFormat(wholeTag(root.lang), { style: "percent" }).format(share);
  byId("loading-text").textContent = say("Loading… {percent}").replace("{percent}", percent);
}

/**
 * Shows how far the download has got, and offers Reload if no more comes.
 * @param {number} share from 0 to 1
 */
function showProgress(share) {
  byId("loading").style.setProperty("--done", String(share));
  byId("loading").setAttribute("aria-valuenow", String(Math.floor(100 * share)));
  // Only a page with no frame shows the words. The first use of Intl is slow, and would hold up the first paint.
  if (root.hasAttribute("data-bare")) translated.then(() => sayProgress(share));
  endStall();
  const offerReload = () => notify("alert", "Nothing has come for a while.", "Reload", () => location.reload());
  stallTimer = setTimeout(offerReload, patience);
}

/** Fetches the WebAssembly, unpacking it and moving the progress bar as it comes. */
async function download() {
  const response = await fetch(wasm);
  refused = response.status === 403;
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  let loaded = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      loaded += chunk.length;
      if (!root.hasAttribute("data-failed")) showProgress(loaded / Number(wasmSize));
      controller.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

async function start() {
  byId("not-started").remove();
  translated = translateMessages();
  if (root.hasAttribute("data-too-old")) return; // too-old.js says so
  if (location.protocol === "file:") {
    return fail(
      "Browsers will not run this page from a file. Put its folder on a web server, or run “fizzbuzz serve”.",
    );
  }
  if (typeof WebAssembly !== "object") {
    return fail("The controls need WebAssembly, which this browser lacks or has switched off. Try a current browser.");
  }
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }),
  );
  showProgress(0);
  let go, instance;
  try {
    const loadRuntime = new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src: runtime, onload, onerror }));
    });
    const [module] = await Promise.all([WebAssembly.compileStreaming(download()), loadRuntime]);
    endStall();
    go = new Go();
    instance = await WebAssembly.instantiate(module, go.importObject);
  } catch {
    const again = await fetch(runtime).catch(() => undefined);
    if (refused || again?.status === 403) {
      return fail("The app’s download was refused. A web filter may be blocking it: ask whoever runs the network.");
    }
    return fail("The app could not be downloaded. Check the connection, then reload.");
  }
  keepOffline().catch(() => {}); // private windows and some frames have no service workers
  const stopped = () => fail("The app has stopped. Reload to carry on: the address has kept your settings.");
  go.exit = stopped;
  // A few megabytes more, for fewer pauses in a drag; but not five times a class's files.
  go.env = { GOGC: "400", GOMEMLIMIT: "160MiB" };
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && stopped());
  try {
    prepare();
    await go.run(instance);
  } finally {
    stopped();
  }
}

/** This site's own service worker. The browser's `ready` may be that of another site on the origin. */
let registration = /** @type {ServiceWorkerRegistration | undefined} */ (undefined);

/** Has the languages that have come kept for use offline, also by a new version that is on its way. */
function keepLanguages() {
  if (!registration?.active) return;
  for (const worker of [registration.active, registration.waiting, registration.installing]) {
    for (const code of languageFiles.keys()) worker?.postMessage({ keep: fileNames[code] });
  }
}

function update() {
  if (!registration?.waiting) return location.reload(); // Another tab has let it in.
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("update");
}

function offerUpdate() {
  if (registration?.waiting && registration.active) notify("status", "A new version is ready.", "Update", update);
}

function lookForUpdate() {
  if (!document.hidden) registration?.update().catch(() => {}); // It fails offline.
}

/** Installs the service worker, and offers each new version that it finds. */
async function keepOffline() {
  registration = await navigator.serviceWorker.register("sw.js");
  registration.active?.postMessage("fill"); // A browser may clear the cache and keep the worker.
  const follow = () => {
    keepLanguages();
    offerUpdate();
  };
  const watch = () => registration?.installing?.addEventListener("statechange", follow);
  registration.addEventListener("updatefound", watch);
  watch();
  follow();
  document.addEventListener("visibilitychange", lookForUpdate);
  lookForUpdate();
}

// Until this line has run, the page says that it has not started.
root.toggleAttribute("data-booted", true);
addEventListener("DOMContentLoaded", start);
