/** The cache in which the browser keeps one release's files. The page and its workers share it. */

/** Put into the cache after its last file. */
const WHOLE = "whole";

/**
 * @param {string} address the app's own
 * @param {string} [release] without it, what the names of all this app's caches begin with
 */
export function cacheOf(address, release = "") {
  return `freecell-coach ${address} ${release}`;
}

/**
 * Another app on the same site may have cleared it.
 * @param {string} cacheName
 */
export async function isWhole(cacheName) {
  return Boolean(await caches.match(WHOLE, { cacheName }).catch(() => null));
}

/** @param {Cache} cache */
export function markWhole(cache) {
  return cache.put(WHOLE, new Response());
}

/** @param {BufferSource} content */
export async function hashOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
