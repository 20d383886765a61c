/** How a call travels to the game's Python. The rest of the page knows only this interface. */

import { httpTransport } from "./http.js";

/**
 * @typedef {object} Call
 * @property {string} method
 * @property {string} path a route with its query, such as "/api/daily?today=2025-01-31"
 * @property {string | ArrayBuffer | Blob} [body] JSON as text, or a file
 * @property {boolean} [fetchesFile] the answer is given as a `file`, which may be too large for text
 * @property {AbortSignal} [signal] abandons the call, which then rejects
 * @property {number} [patience] milliseconds after which a host that can be away is taken to be
 * @property {boolean} [outlivesPage] it should arrive even if the tab is closing
 */

/**
 * @typedef {object} Transport
 * @property {(call: Call) => Promise<{status: number, text: string, file?: Blob}>} send A refusal
 *   is a reply like any other; this rejects only if there is no reply.
 * @property {(call: Call) => AsyncIterable<string>} lines The whole lines of a streamed reply, as
 *   they come. They just end if the call is refused or breaks off.
 */

/**
 * Where the game's Python runs: on the server that the page came from, unless the app with no
 * server says otherwise before the page starts.
 * @type {{name: "server" | "app", transport: Transport}}
 */
export const host = { name: "server", transport: httpTransport };
