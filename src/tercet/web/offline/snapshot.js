// Python's memory once the rules are imported. Kept from one visit, it spares the next most of the
// start. It is made here, as it would nearly double the download. Where a browser keeps nothing,
// as over plain HTTP, every start is a whole one.

const CACHE = `tercet-snapshot:${new URL("../../../", import.meta.url)}`;

/** A snapshot fits one build, one browser and one language. @param {string} language */
const key = (language) =>
  `${import.meta.url}?${new URLSearchParams({ language, browser: navigator.userAgent })}`;

/** @param {string} language */
export async function keptSnapshot(language) {
  try {
    const kept = await caches.match(key(language), { cacheName: CACHE });
    return kept && new Uint8Array(await kept.arrayBuffer());
  } catch {
    return undefined;
  }
}

/** Only the newest is kept. @param {string} language @param {BodyInit} memory */
export async function keepSnapshot(language, memory) {
  await forgetSnapshot();
  const keeping = globalThis.caches?.open(CACHE);
  await keeping?.then((cache) => cache.put(key(language), new Response(memory))).catch(() => {});
}

export const forgetSnapshot = async () => globalThis.caches?.delete(CACHE).catch(() => {});
