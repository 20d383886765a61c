/** A worker that does one search at a time. */

/** @import {PyProxy} from "pyodide/ffi" */
/** @import {FromSearcher, ToSearcher} from "./messages.js" */
import { startInWorker } from "./python.js";
import { readSnapshot } from "./snapshot.js";

/** @type {(message: FromSearcher) => void} */
const post = (message) => postMessage(message);

/**
 * Without shared memory, which needs special headers, this is all that a busy worker can see.
 * @param {string} ticket an address that the page revokes to stop the search
 */
function isWanted(ticket) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", ticket, false);
    request.send();
  } catch {
    return false;
  }
  return request.status === 200;
}

/** @type {(kind: string, pickled: PyProxy) => void} */
const report = (kind, pickled) => post({ type: "report", kind, pickled: pickled.toJs() });

const pyodide = await startInWorker({ snapshot: readSnapshot() });
const searching = pyodide.pyimport("freecell.worker.searching").Searching();
const { _module: emscripten } = /** @type {{_module: {HEAPU8: Uint8Array}}} */ (
  /** @type {unknown} */ (pyodide)
);
const sayIdle = () => post({ type: "idle", bytes: emscripten.HEAPU8.length });

onmessage = (/** @type {MessageEvent<ToSearcher>} */ { data }) => {
  const job = pyodide.toPy(data.job);
  searching.carry_out(job, report, () => isWanted(data.ticket));
  job.destroy();
  sayIdle();
};
sayIdle();
