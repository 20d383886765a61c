/**
 * A copy of Python's memory with the game's modules imported, from which a worker starts sooner.
 * It is too large to download, so each device makes its own. It lies in its release's cache, and
 * so goes when that does.
 */

import { hashOf } from "../saves/release-cache.js";

const NAME = "snapshot";
/** It must not take the room that the saved games may need. */
const LEAST_ROOM_BYTES = 200e6;

/**
 * A worker is named after its release's cache.
 * @returns {Promise<ArrayBuffer | undefined>} nothing if it is missing, stale or damaged
 */
export async function readSnapshot() {
  try {
    const response = await caches.match(NAME, { cacheName: self.name });
    if (response?.headers.get("browser") !== navigator.userAgent) return undefined;
    const content = await response.arrayBuffer();
    return (await hashOf(content)) === response.headers.get("hash") ? content : undefined;
  } catch {
    return undefined;
  }
}

export async function hasRoomForSnapshot() {
  const { quota = 0, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage > LEAST_ROOM_BYTES && caches.has(self.name);
}

/** @param {Uint8Array<ArrayBuffer>} content */
export async function keepSnapshot(content) {
  // Another version of the browser may support other parts of WebAssembly.
  const headers = { browser: navigator.userAgent, hash: await hashOf(content) };
  await (await caches.open(self.name)).put(NAME, new Response(content, { headers }));
}
