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
const FILES = JSON.parse("$files").filter((/** @type {string} */ file) =>
  FOLDERS.includes(file.split("/")[1]),
);

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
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
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
