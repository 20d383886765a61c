/** Calls over HTTP, to the server that the page came from. */

/** @import {Call, Transport} from "./transport.js" */
import { language } from "../language/locale.js";

const PATIENCE_MS = 45_000;

/** @type {Transport} */
export const httpTransport = {
  async send({ signal, patience = PATIENCE_MS, ...call }) {
    const sending = new AbortController();
    const abandon = () => sending.abort();
    const timer = setTimeout(abandon, patience);
    signal?.addEventListener("abort", abandon);
    try {
      const response = await request({ ...call, signal: sending.signal });
      if (call.fetchesFile && response.ok)
        return { status: response.status, text: "", file: await response.blob() };
      const text = await response.text();
      // The key was renewed. In place of this page, the server now offers a field for the new link.
      if (response.status === 403 && text.includes('"no_key"')) location.reload();
      return { status: response.status, text };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
    }
  },

  async *lines(call) {
    try {
      const { ok, body } = await request(call);
      if (ok && body) yield* linesOf(body);
    } catch (error) {
      // A TypeError is how fetch reports a failure of the network.
      if (!(error instanceof TypeError)) throw error;
    }
  },
};

/** @param {Call} call */
function request({ method, path, body, signal, outlivesPage }) {
  const type = typeof body === "string" ? "application/json" : "application/octet-stream";
  // Relative to the page, which may be served under a sub-path.
  return fetch(`.${path}`, {
    method,
    headers: { "accept-language": language, ...(body !== undefined && { "content-type": type }) },
    body,
    cache: "no-store",
    keepalive: outlivesPage,
    signal,
  });
}

/** @param {NonNullable<Response["body"]>} body */
async function* linesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}
