/** Runs before the app's own scripts, and lets a test put calls to its Python as the page does. */

const PATIENCE_MS = 120_000;
const started = Promise.withResolvers();
let count = 0;

globalThis.Worker = class extends Worker {
  constructor(address, options) {
    super(address, options);
    this.addEventListener("message", ({ data }) => data.type === "ready" && started.resolve(this));
  }
};

/** Its calls have numbers below zero, which the page takes no notice of. */
async function call({ method, path, base64 = "" }) {
  const worker = await started.promise;
  const number = --count;
  const body = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer;
  let text = "";
  return new Promise((resolve) => {
    const hear = ({ data }) => {
      if (data.number !== number) return;
      if (data.type === "unsaved") return resolve({ status: 507, text: data.failure });
      text += data.text;
      if (data.type !== "reply") return;
      worker.removeEventListener("message", hear);
      resolve({ status: data.status, text });
    };
    worker.addEventListener("message", hear);
    worker.postMessage({ type: "call", number, method, path, body });
  });
}

globalThis.callApp = (request) => {
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, "No answer came."));
  return Promise.race([call(request), late]);
};
