/** Runs before the app's own scripts, and times it from inside, where no driver adds its delay. */

/** @type {Map<number, PromiseWithResolvers<number>>} */
const moves = new Map();
const moveNumbered = (count) =>
  moves.get(count) ?? moves.set(count, Promise.withResolvers()).get(count);

let toCall = [];
const first = Promise.withResolvers();
const probe = {
  /** The first count of moves that is drawn, and when. */
  firstShown: first.promise,
  typedAt: 0,
  tappedAt: 0,
  setOffAt: 0,
  idleTaps: [],
  isCalling: false,

  shownAt: (count) => moveNumbered(count).promise,

  /** From each tap to the frame after it, with nothing to draw. */
  timeTaps() {
    const time = ({ timeStamp }) =>
      requestAnimationFrame(() => probe.idleTaps.push(performance.now() - timeStamp));
    addEventListener("pointerup", time);
  },

  /** From the key that asked for a hint to the frame that shows it. */
  async timeHint() {
    const isShown = () => /Dig out|Empty col|Get .* home/.test(document.body.textContent);
    while (!isShown()) await new Promise((go) => setTimeout(go, 10));
    return performance.now() - probe.typedAt;
  },

  async timeCall(method, path) {
    const began = performance.now();
    const { status, text } = await globalThis.callApp({ method, path });
    if (status !== 200) throw new Error(text);
    return performance.now() - began;
  },

  async keepCalling(paths) {
    probe.isCalling = true;
    try {
      for (toCall = paths; toCall.length; ) await probe.timeCall("GET", toCall.shift());
    } finally {
      probe.isCalling = false;
    }
  },

  async stopCalling() {
    toCall = [];
    while (probe.isCalling) await new Promise((go) => setTimeout(go, 10));
  },

  /** The quickest of five goes at the same sum. */
  timeWorker() {
    const script = `postMessage(Math.min(...[1, 2, 3, 4, 5].map((sum) => {
      const began = performance.now();
      for (let step = 0; step < 1e8; step++) sum = (Math.imul(sum, 31) + step) | 0;
      self.sum = sum;
      return performance.now() - began;
    })))`;
    const worker = new Worker(URL.createObjectURL(new Blob([script])));
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  },
};
globalThis.probe = probe;

addEventListener("keydown", ({ timeStamp }) => (probe.typedAt = timeStamp), { capture: true });

addEventListener("pointerup", ({ timeStamp }) => (probe.tappedAt = timeStamp), { capture: true });
new MutationObserver((changes) => {
  if (changes.some(({ target, oldValue }) => target.matches(".saving") && !/saving/.test(oldValue)))
    requestAnimationFrame(() => (probe.setOffAt = performance.now()));
}).observe(document, { subtree: true, attributeFilter: ["class"], attributeOldValue: true });

let last;
new MutationObserver(() => {
  const count = document.querySelector(".game:has([data-card]) .move-count")?.textContent;
  if (!count || count === last) return;
  last = count;
  // A game that begins again must not find the times of the last one.
  if (count === "1") moves.clear();
  requestAnimationFrame(() => {
    first.resolve([Number(count), performance.now()]);
    moveNumbered(Number(count)).resolve(performance.now());
  });
}).observe(document, { subtree: true, childList: true, characterData: true });
