/** Starting Pyodide with the game's Python in it. */

/** @import {PyodideConfig} from "pyodide" */
/** @import {Snapshot} from "./snapshot.js" */
import { keepWebKitOffWasmGc } from "./webkit.js";

const WASM = "application/wasm";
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
  const pyodide = restored ?? (await load({ _makeSnapshot: forSnapshot }));
  if (!restored) pyodide.runPython(UNPACK);
  for (const [index, content] of (await archives).entries())
    pyodide.FS.writeFile(`/tmp/${ARCHIVES[index]}`, content);
  pyodide.runPython(BEGIN);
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
