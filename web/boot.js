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

// The prerendered grid is the default one, so a link with settings hides it. So does Back, for a mystery's sake.
root.toggleAttribute("data-link", loadedBy === "back_forward" || names.split(" ").some((name) => query.has(name)));
const forPupils = query.has("round") || (query.has("pupil") && query.get("pupil") !== "0");
root.toggleAttribute("data-bare", forPupils || query.get("big") === "1" || query.get("view") === "present");
root.dataset.theme = query.get("theme") ?? "";
addEventListener("pagehide", () => {
  root.toggleAttribute("data-link", true);
  root.removeAttribute("data-ready");
});

/** @param {string} tag such as de-AT */
const languageOf = (tag) => /^[a-z]*/.exec(tag.toLowerCase())?.[0];

/**
 * Returns the code of the file for a tag, as say.Find does: its own, or its language's, or another region's.
 * @param {string | null} text
 */
function findLanguage(text) {
  const tag = /[a-z]+(-[a-z0-9]+)*/.exec(text?.toLowerCase() ?? "")?.[0] ?? "";
  const codes = Object.keys(fileNames);
  return codes.find((code) => code.toLowerCase() === tag) ?? codes.find((code) => languageOf(code) === languageOf(tag));
}

/** Returns the language that was last chosen in the menu, if the browser has kept it. */
function chosenLanguage() {
  try {
    return new URLSearchParams(localStorage.getItem("fizzbuzz language") ?? "").get("lang");
  } catch {
    return null; // Storage is blocked.
  }
}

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
root.dataset.usual = [chosenLanguage(), ...navigator.languages].map(findLanguage).find(Boolean) ?? "en";
root.lang = findLanguage(query.get("lang")) ?? root.dataset.usual;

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
  // A new version that is on its way must keep it too.
  navigator.serviceWorker?.ready.then(({ active, waiting, installing }) => {
    for (const worker of [active, waiting, installing]) worker?.postMessage({ keep: fileNames[code] });
  });
}

/**
 * Waits for a language's file. The program calls this too.
 * @param {string} code
 * @returns {Promise<string>} no text if there is none to be had
 */
async function languageFile(code) {
  if (!comingFiles.has(code)) comingFiles.set(code, fetchLanguage(code));
  await comingFiles.get(code)?.catch(() => comingFiles.delete(code));
  return languageFiles.get(code) ?? "";
}

/** @param {string} english */
const say = (english) => JSON.parse(languageFiles.get(root.lang) ?? "{}").sentences?.[english] ?? english;

/** Gives the start-up messages their language, if the browser can run this much. */
async function translateMessages() {
  if (root.lang !== "en" && !(await languageFile(root.lang))) root.lang = "en";
  byId("status").ariaLabel = say("App status");
  byId("loading").ariaLabel = say("Loading the controls");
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

/** Clears away the two things that go-app dies of as it starts. */
function prepare() {
  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      void window[name].length;
    } catch {
      // Storage is blocked. The app works without it, so an empty one will do.
      Object.defineProperty(window, name, { value: { length: 0, key: () => null, getItem: () => null } });
    }
  }
  // Go cannot parse a fragment such as #100%, and the app has no use for one.
  if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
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

/**
 * Says how far the download has got, and offers Reload if no more comes.
 * @param {number} share from 0 to 1
 */
function showProgress(share) {
  byId("loading").style.setProperty("--done", String(share));
  byId("loading").ariaValueNow = String(Math.floor(100 * share));
  translated.then(() => {
    const percent = new Intl.NumberFormat(wholeTag(root.lang), { style: "percent" }).format(share);
    byId("loading-text").textContent = say("Loading… {percent}").replace("{percent}", percent);
  });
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

/** Installs the service worker, and offers each new version that it finds. */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  const current = await workers.register("sw.js");
  current.active?.postMessage("fill"); // a browser may clear the cache and keep the worker
  const update = () => {
    if (!current.waiting) return location.reload(); // another tab has let it in
    workers.addEventListener("controllerchange", () => location.reload());
    current.waiting.postMessage("update");
  };
  const offer = () => {
    if (current.waiting && current.active) notify("status", "A new version is ready.", "Update", update);
  };
  const watch = () => current.installing?.addEventListener("statechange", offer);
  current.addEventListener("updatefound", watch);
  watch();
  offer();
  const check = () => void (document.hidden || current.update().catch(() => {})); // it fails offline
  document.addEventListener("visibilitychange", check);
  check();
}

addEventListener("DOMContentLoaded", start);
