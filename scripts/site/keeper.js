// The site's service worker. It keeps one whole version for offline use. Every file but the page
// has the version in its path, so a tab that is still on the one before never gets a newer file.

const CACHE = `tercet ${registration.scope} $version`;
// Of the languages' folders, only English and the reader's are kept.
const FOLDERS = [
  undefined,
  "static",
  "python",
  "en",
  new URLSearchParams(location.search).get("lang"),
];
/** @param {unknown[]} folders */
const filesIn = (folders) =>
  JSON.parse("$files").filter((/** @type {string} */ file) => folders.includes(file.split("/")[1]));

/** The reader of photographs is large, so it is kept only on a device that has used it. */
async function keepCamera() {
  const cache = await caches.open(CACHE);
  if (await cache.match("camera-kept")) return;
  await cache.addAll(filesIn(["camera"]));
  await cache.put("camera-kept", new Response());
}

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(filesIn(FOLDERS));
  if (await caches.match("camera-kept")) await keepCamera();
  const page = await fetch("index.html", { cache: "reload" });
  const text = await page.text();
  if (!text.includes("$version")) throw new Error("The host is between two versions.");
  await cache.put("index.html", new Response(text, { headers: { "Content-Type": "text/html" } }));
  await skipWaiting();
}

async function tidy() {
  const ours = (await caches.keys()).filter((key) => key.split(" ")[1] === registration.scope);
  const older = ours.filter((key) => key !== CACHE).slice(0, -1);
  await Promise.all([...older.map((key) => caches.delete(key)), clients.claim()]);
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  const isPage = path === "" || path === "index.html";
  const kept = await (isPage ? cache.match("index.html") : caches.match(request));
  if (kept) return kept;
  const response = await fetch(request);
  if (response.status === 200 && path.endsWith(".pdf")) await cache.put(request, response.clone());
  return response;
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(tidy()));
addEventListener("message", (event) => event.waitUntil(keepCamera()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
