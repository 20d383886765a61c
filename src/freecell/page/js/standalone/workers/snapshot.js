/**
 * A copy of Python's memory with the game's modules imported, from which a worker starts sooner.
 * It is too large to download, so each device makes its own. It lies in its release's cache, and
 * so goes when that does.
 */

import { hashOf } from "../saves/release-cache.js";

const NAME = "snapshot";
/** It must not take the room that the saved games may need. */
const LEAST_ROOM_BYTES = 200e6;

/** Half of the memory is empty, so only the blocks that hold something are kept. */
const BLOCK_BYTES = 16_384;

/**
 * Its size is known at once, so Pyodide can be set up while its content is read.
 * @typedef {object} Snapshot
 * @property {Uint8Array} memory
 * @property {Promise<boolean>} isRead false if it is damaged
 */

/**
 * A worker is named after its release's cache.
 * @returns {Promise<Snapshot | undefined>} nothing if it is missing or stale
 */
export async function readSnapshot() {
  try {
    const response = await caches.match(NAME, { cacheName: self.name });
    const layout = response?.headers.get("layout") ?? "";
    const { browser, bytes, blocks } = JSON.parse(layout);
    if (!response || browser !== navigator.userAgent) return undefined;
    const memory = new Uint8Array(bytes);
    const read = async () => {
      const content = new Uint8Array(await response.arrayBuffer());
      /** @type {number[]} */ (blocks).forEach((block, index) =>
        memory.set(blockOf(content, index), block * BLOCK_BYTES),
      );
      return (await checksum(layout, content)) === response.headers.get("checksum");
    };
    return { memory, isRead: read().catch(() => false) };
  } catch {
    return undefined;
  }
}

export async function hasRoomForSnapshot() {
  const { quota = 0, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage > LEAST_ROOM_BYTES && caches.has(self.name);
}

/** @param {Uint8Array<ArrayBuffer>} memory */
export async function keepSnapshot(memory) {
  const all = Array.from({ length: Math.ceil(memory.length / BLOCK_BYTES) }, (_, index) => index);
  const blocks = all.filter((block) => blockOf(memory, block).some(Boolean));
  const kept = new Blob(blocks.map((block) => blockOf(memory, block)));
  // Another version of the browser may support other parts of WebAssembly.
  const layout = JSON.stringify({ browser: navigator.userAgent, bytes: memory.length, blocks });
  const headers = { layout, checksum: await checksum(layout, await kept.arrayBuffer()) };
  await (await caches.open(self.name)).put(NAME, new Response(kept, { headers }));
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} index
 */
function blockOf(bytes, index) {
  return bytes.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);
}

/**
 * @param {string} layout
 * @param {BufferSource} content
 */
async function checksum(layout, content) {
  return (await hashOf(new TextEncoder().encode(layout))) + (await hashOf(content));
}
