/** Starting Pyodide with the game's Python in it. */

const WASM = "application/wasm";
// not translated: Python
const UNPACK = `
import io, pathlib, sys, zipfile
from compression.zstd import decompress

def unpack(libraries, freecell):
    # Not imported from the zip, since the solver's modules and weights must be files.
    zipfile.ZipFile(io.BytesIO(decompress(freecell.to_bytes()))).extractall(sys.path[-1])
    sys.path.append("/lib/libraries.zip")
    pathlib.Path(sys.path[-1]).write_bytes(decompress(libraries.to_bytes()))

unpack`;

/**
 * @param {string} folder the address of the app's python/, with its last slash
 * @param {(name: string) => Promise<Uint8Array>} [read] gives a file of that folder
 */
export async function startPython(folder, read = (name) => fetchBytes(folder + name)) {
  /** @type {Promise<typeof import("pyodide")>} */
  const runtime = import(`${folder}pyodide.js`);
  const archives = Promise.all([read("libraries.zip.zst"), read("freecell.zip.zst")]);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    runtime,
    import(`${folder}pyodide.asm.js`),
  ]);
  const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule });
  const [libraries, freecell] = await archives;
  pyodide.runPython(UNPACK)(libraries, freecell);
  return pyodide;
}

/**
 * Have a failure that nobody handles reach the page, as the worker's `error` event.
 *
 * Pyodide only logs it if its WebAssembly cannot be had, and then waits for ever. It also refuses
 * a host that does not know the file's type. Both are put right here.
 */
export function reportFailures() {
  addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      let response = await source;
      if (response.headers.get("content-type") !== WASM) {
        response = new Response(await response.blob(), { headers: { "content-type": WASM } });
      }
      return await instantiateStreaming(response, imports);
    } catch (error) {
      reportError(error);
      throw error;
    }
  };
}

/** @param {string} address */
export async function fetchBytes(address) {
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
}
