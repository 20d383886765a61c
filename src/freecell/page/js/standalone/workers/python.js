/** Starting Pyodide with the game's Python in it. */

/** @import {PyodideConfig} from "pyodide" */
/** @import {Snapshot} from "./snapshot.js" */
import { keepWebKitOffWasmGc } from "./webkit.js";

const WASM = "application/wasm";
const RUNTIME = "pyodide.asm.wasm";
// not translated: Python
const UNPACK = `
import encodings.cp437, io, pathlib, site, sys, zipfile
from compression.zstd import decompress

LIBRARIES = "/lib/libraries.zip"
sys.path.append(LIBRARIES)

class UnpackAtFirstImport:
    def find_spec(self, *_):
        # A new list, since an import is going through this one.
        sys.meta_path = [finder for finder in sys.meta_path if finder is not self]
        libraries, freecell = (
            decompress(pathlib.Path(f"/tmp/{name}.zip.zst").read_bytes())
            for name in ("libraries", "freecell")
        )
        pathlib.Path(LIBRARIES).write_bytes(libraries)
        # Not imported from the zip, since the solver's modules and weights must be files.
        zipfile.ZipFile(io.BytesIO(freecell)).extractall(site.getsitepackages()[0])
        sys.path_importer_cache.clear()
`;
// A snapshot holds no files, but a move needs none. It also froze the generator of random deals.
// not translated: Python
const BEGIN = "import random; random.seed(); sys.meta_path.insert(0, UnpackAtFirstImport())";
const ARCHIVES = ["libraries.zip.zst", "freecell.zip.zst"];

/**
 * @param {string} folder the address of the app's python/, with its last slash
 * @param {object} [options]
 * @param {(name: string) => Promise<Uint8Array>} [options.read] gives a file of that folder
 * @param {Promise<Snapshot | undefined>} [options.snapshot]
 * @param {boolean} [options.forSnapshot] a snapshot is to be made of it
 */
export async function startPython(folder, options = {}) {
  const { read = (name) => fetchBytes(folder + name), forSnapshot = false } = options;
  keepWebKitOffWasmGc();
  /** @type {Promise<typeof import("pyodide")>} */
  const runtime = import(`${folder}pyodide.js`);
  const archives = Promise.all(ARCHIVES.map((name) => read(name)));
  const [{ loadPyodide }, { default: createPyodideModule }, snapshot] = await Promise.all([
    runtime,
    import(`${folder}pyodide.asm.js`),
    options.snapshot,
  ]);
  /** @param {PyodideConfig} more */
  const load = (more) => loadPyodide({ indexURL: folder, createPyodideModule, ...more });
  const restored =
    snapshot &&
    (await load({
      _loadSnapshot: snapshot.memory,
      createPyodideModule: async (settings) => {
        const [module, isRead] = await Promise.all([
          createPyodideModule(settings),
          snapshot.isRead,
        ]);
        return isRead ? module : Promise.reject(new Error());
      },
    }).catch(() => null));
  // Pyodide would hold on to its copy for good.
  if (snapshot) structuredClone(null, { transfer: [snapshot.memory.buffer] });
  const pyodide = restored ?? (await load({ _makeSnapshot: forSnapshot }));
  if (!restored) pyodide.runPython(UNPACK);
  for (const [index, content] of (await archives).entries())
    pyodide.FS.writeFile(`/tmp/${ARCHIVES[index]}`, content);
  pyodide.runPython(BEGIN);
  return pyodide;
}

/**
 * Start Python in a worker. A failure reaches the page as the worker's `error` event.
 * @param {Parameters<typeof startPython>[1]} options
 */
export function startInWorker(options) {
  addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
  const folder = new URL("../../python/", location.href).href;
  const { fetch: fetchOnce } = globalThis;
  // Pyodide would only ask for its WebAssembly once its scripts have run. It also refuses a host
  // that does not know the file's type, and waits for ever if the file cannot be had.
  const compiled = WebAssembly.compileStreaming(
    // The browser keeps compiled code with the cache's own response, so that is used if it can be.
    fetchOnce(folder + RUNTIME).then((response) =>
      response.headers.get("content-type") === WASM
        ? response
        : new Response(response.body, { headers: { "content-type": WASM } }),
    ),
  );
  globalThis.fetch = async (address, init) =>
    `${address}`.endsWith(RUNTIME) ? new Response() : fetchOnce(address, init);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      reportError(error);
      throw error;
    }
  };
  return startPython(folder, options);
}

/** @param {string} address */
export async function fetchBytes(address) {
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
}
