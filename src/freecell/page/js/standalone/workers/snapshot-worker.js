/** A worker that makes the snapshot, and ends. If it fails, the next visit just starts slowly. */

import { startInWorker } from "./python.js";
import { hasRoomForSnapshot, keepSnapshot } from "./snapshot.js";

try {
  if (await hasRoomForSnapshot()) {
    const pyodide = await startInWorker({ forSnapshot: true });
    // not translated: Python
    pyodide.runPython("import freecell.worker.snapshot as it; it.prepare()");
    await keepSnapshot(/** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot()));
  }
} finally {
  close();
}
