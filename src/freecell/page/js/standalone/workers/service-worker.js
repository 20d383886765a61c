/** Keeps one whole release, and serves the app from it. The build fills in which. */

/** @import {DownloadNews} from "./messages.js" */
/** @typedef {{path: string, size: number, hash: string}} ReleaseFile */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
/** @type {{name: string, page: string, files: ReleaseFile[]}} */
const release = JSON.parse("THE RELEASE");

const STALLED_MS = 30_000;
const AT_ONCE = 4;
const ADDRESS = new URL(scope.registration.scope).pathname;
const CACHES = `freecell-coach ${ADDRESS} `;
const CACHE = CACHES + release.name;

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", ({ data }) => data === "begin" && scope.skipWaiting());
scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin) return;
  const file = release.files.find(({ path }) => pathname === ADDRESS + path);
  if (file) event.respondWith(serve(file));
  else if (pathname === ADDRESS || pathname === `${ADDRESS}index.html`) {
    const headers = { "content-type": "text/html; charset=utf-8" };
    event.respondWith(new Response(release.page, { headers }));
  }
});

/** Fetch each file that neither an earlier try nor an earlier release has left here. */
async function install() {
  const channel = new BroadcastChannel(`download of ${ADDRESS}`);
  /** @type {(news: DownloadNews) => void} */
  const tell = (news) => channel.postMessage(news);
  const total = release.files.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => tell((arrived += bytes) / total);
  const wanted = release.files.toSorted((one, other) => one.size - other.size);
  const keepEach = async () => {
    const cache = await caches.open(CACHE);
    for (let file = wanted.pop(); file; file = wanted.pop()) {
      const kept = await caches.match(addressOf(file));
      if (kept) count(file.size);
      await cache.put(addressOf(file), kept ?? (await download(file, count)));
    }
  };
  // Settled, so that one file's failure does not throw away those that are on their way.
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, keepEach));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (!failure) return;
  // not translated: codes
  tell(failure.reason?.name === "QuotaExceededError" ? "no room" : "broken");
  throw failure.reason;
}

async function activate() {
  // They are listed oldest first. A later one is of a release that is still arriving.
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHES));
  await Promise.all(ours.slice(0, ours.indexOf(CACHE)).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {ReleaseFile} file */
async function serve(file) {
  return (await caches.match(addressOf(file), { cacheName: CACHE })) ?? download(file);
}

/**
 * Rejects unless what arrives is this release's file, whole.
 * @param {ReleaseFile} file
 * @param {(bytes: number) => void} [onBytes]
 */
async function download(file, onBytes = () => {}) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let timer = watch();
  const response = await fetch(addressOf(file), { cache: "no-cache", signal: stalled.signal });
  const counting = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = watch();
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const content = await new Response(response.body?.pipeThrough(counting)).arrayBuffer();
  clearTimeout(timer);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== file.hash) throw new Error(`${file.path} is not of release ${release.name}.`);
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return new Response(content, { headers });
}

/**
 * The hash keeps any cache on the way from answering with another release's file.
 * @param {ReleaseFile} file
 */
function addressOf({ path, hash }) {
  return `${ADDRESS}${path}?${hash.slice(0, 16)}`;
}
