/** Keeps one whole release, and serves the app from it. The build fills in which. */

/** @import {DownloadNews} from "./messages.js" */
import { cacheOf, hashOf, isWhole, markWhole } from "../saves/release-cache.js";

/**
 * @typedef {object} ReleaseFile
 * @property {string} path
 * @property {number} size
 * @property {string} hash
 * @property {boolean} isExact false for a file that a host may change with no harm, such as an icon
 * @property {string | null} language such a file is kept only once its language is used
 */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
/** @type {{name: string, page: string, offlinePage: string, files: ReleaseFile[]}} */
const release = JSON.parse("THE RELEASE");

const STALLED_MS = 30_000;
const AT_ONCE = 4;
const ADDRESS = new URL(scope.registration.scope).pathname;
const CACHE = cacheOf(ADDRESS, release.name);
const HTML = { headers: { "content-type": "text/html; charset=utf-8" } };

/** The host has no such file, or not this release's. Asking again would not help. */
class Altered extends Error {}

/** @type {Promise<unknown> | null} */
let filling = null;
/** Those that pages have said that they show. @type {Set<string | null>} */
const languages = new Set([null]);

// A newer release waits until it is whole. The first begins at once, and the page has it filled.
scope.addEventListener("install", (event) => scope.registration.active && event.waitUntil(fill()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) => {
  if (event.data === "begin") scope.skipWaiting();
  if (event.data.language) languages.add(event.data.language);
  if (event.data === "fill") event.waitUntil((filling ??= fillAndTell()));
});
scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin) return;
  const file = release.files.find(({ path }) => pathname === ADDRESS + path);
  if (file) event.respondWith(serve(file, event.request));
  else if (pathname === ADDRESS || pathname === `${ADDRESS}index.html`)
    event.respondWith(servePage());
});

async function fillAndTell() {
  const channel = new BroadcastChannel(`download of ${ADDRESS}`);
  /** @type {(news: DownloadNews) => void} */
  const tell = (news) => channel.postMessage(news);
  try {
    await fill(tell);
    tell("ready");
  } catch (error) {
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    // not translated: codes
    tell(error instanceof Altered ? "altered" : isFull ? "no room" : "broken");
  }
  filling = null;
}

/**
 * Fetch each file that neither an earlier try nor an earlier release has left here.
 * @param {(fraction: number) => void} [onProgress]
 */
async function fill(onProgress) {
  const inUse = new Set([...languages, ...(await languagesKept())]);
  await keep(
    release.files.filter(({ language }) => inUse.has(language)),
    onProgress,
  );
  await markWhole(await caches.open(CACHE));
}

/** By this release or an earlier one, so that an update leaves the player's language offline. */
async function languagesKept() {
  const found = release.files.map(async ({ path, language }) =>
    language && (await caches.match(ADDRESS + path, { ignoreSearch: true })) ? language : null,
  );
  return Promise.all(found);
}

/**
 * @param {ReleaseFile[]} files
 * @param {(fraction: number) => void} [onProgress]
 */
async function keep(files, onProgress = () => {}) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => onProgress(Math.min(1, (arrived += bytes) / total));
  const wanted = files.toSorted((one, other) => one.size - other.size);
  const cache = await caches.open(CACHE);
  const keepEach = async () => {
    for (let file = wanted.pop(); file; file = wanted.pop()) {
      const kept = await caches.match(addressOf(file));
      if (kept) count(file.size);
      await cache.put(addressOf(file), kept ?? (await download(file, count)));
    }
  };
  // Settled, so that one file's failure does not throw away those that are on their way.
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, keepEach));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) throw failure.reason;
}

async function activate() {
  // They are listed oldest first. A later one is of a release that is still arriving.
  await caches.open(CACHE);
  const ours = (await caches.keys()).filter((name) => name.startsWith(cacheOf(ADDRESS)));
  await Promise.all(ours.slice(0, ours.indexOf(CACHE)).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** Until the release is whole, the game is played from the host, whichever release that has. */
async function servePage() {
  if (await isWhole(CACHE)) return new Response(release.page, HTML);
  try {
    // By name, since some hosts serve nothing for a folder.
    const response = await fetch(`${ADDRESS}index.html`, { cache: "no-cache" });
    return new Response(await response.text(), { ...HTML, status: response.status });
  } catch {
    return new Response(release.offlinePage, HTML);
  }
}

/**
 * @param {ReleaseFile} file
 * @param {Request} request
 */
async function serve(file, request) {
  const fromCache = () => caches.match(addressOf(file), { cacheName: CACHE });
  const [whole, kept] = await Promise.all([isWhole(CACHE), fromCache()]);
  if (!whole || kept || !file.language) return (whole && kept) || fetch(request);
  // The host may have a newer release by now, whose sentences are better than none.
  await keep(release.files.filter(({ language }) => language === file.language)).catch(() => {});
  return (await fromCache()) ?? fetch(request);
}

/**
 * Rejects unless what arrives is this release's file, whole.
 * @param {ReleaseFile} file
 * @param {(bytes: number) => void} onBytes
 */
async function download(file, onBytes) {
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
  if (response.status >= 500) throw new Error(`${file.path}: ${response.status}`);
  if (file.isExact && (await hashOf(content)) !== file.hash) throw new Altered(file.path);
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return new Response(content, { headers, status: response.status });
}

/**
 * The hash keeps any cache on the way from answering with another release's file.
 * @param {ReleaseFile} file
 */
function addressOf({ path, hash }) {
  return `${ADDRESS}${path}?${hash.slice(0, 16)}`;
}
