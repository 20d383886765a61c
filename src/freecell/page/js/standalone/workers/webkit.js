/**
 * Pyodide has two small modules that use WebAssembly's garbage collection, on which iOS 18 crashes
 * (pyodide issues 5428 and 5670, WebKit bug 293113). Where they do not compile, it does their work
 * in JavaScript. So in WebKit they are made not to.
 */

const EXPORTS = /trampoline_call|JsvError_Check/;
const LARGEST_BYTES = 4096;

export function keepWebKitOffWasmGc() {
  // An iPad's worker cannot be told from a Mac's, and Chrome on iOS calls itself CriOS.
  const agent = globalThis.navigator?.userAgent ?? "";
  if (!agent.includes("AppleWebKit") || agent.includes("Chrome/")) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(unlessItCrashes(bytes));
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => new Module(unlessItCrashes(bytes)),
  });
}

/** @param {BufferSource} bytes */
function unlessItCrashes(bytes) {
  if (bytes.byteLength < LARGEST_BYTES && EXPORTS.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError();
  return bytes;
}
