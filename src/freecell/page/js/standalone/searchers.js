/** The workers that search. Python's scheduler decides what runs; this finds each job a worker. */

/** @import {FromSearcher, Heard, ToSearcher} from "./workers/messages.js" */

/** As many as WorkerRunner has slots, so that no job waits for another. */
const MOST_WORKERS = 3;
/** A worker's memory never shrinks, so one that has grown past this is replaced. */
const MOST_IDLE_BYTES = 128 * 2 ** 20;
/** A search that takes longer than this to notice that it was stopped is ended with its worker. */
const STOPPING_MS = 1500;
const SPARE_AFTER_MS = 500;

/**
 * @typedef {object} Searcher
 * @property {Worker} worker
 * @property {boolean} isReady
 * @property {{number: number, ticket: string, overdue?: number} | null} run The ticket is an
 *   address that is revoked to stop the run: a busy worker hears no message, but can look at that.
 */

export class Searchers {
  /** @type {Set<Searcher>} */
  #all = new Set();
  /** @type {Map<number, Uint8Array>} */
  #jobs = new Map();
  #spareTimer = 0;
  #cacheName;
  #onHeard;

  /**
   * @param {string} cacheName where a worker finds its snapshot
   * @param {(heard: Heard) => void} onHeard
   */
  constructor(cacheName, onHeard) {
    this.#cacheName = cacheName;
    this.#onHeard = onHeard;
  }

  /**
   * @param {number} number
   * @param {Uint8Array} job
   */
  start(number, job) {
    this.#jobs.set(number, job);
    this.arrange();
  }

  /** @param {number} number */
  stop(number) {
    this.#jobs.delete(number);
    for (const searcher of this.#all) {
      if (searcher.run?.number !== number) continue;
      URL.revokeObjectURL(searcher.run.ticket);
      searcher.run.overdue = setTimeout(() => this.#replace(searcher), STOPPING_MS);
    }
  }

  close() {
    clearTimeout(this.#spareTimer);
    for (const searcher of this.#all) this.#end(searcher);
  }

  /** Start the first worker now. */
  hurry() {
    if (!this.#all.size) this.#add();
  }

  /** Hand out the jobs, and keep one worker spare so that a hint need not wait for one to start. */
  arrange(isDue = false) {
    for (const searcher of this.#all) {
      // The latest first: it is the likeliest to be the player's own question.
      const latest = [...this.#jobs].at(-1);
      if (latest && searcher.isReady && !searcher.run) this.#hand(searcher, ...latest);
    }
    const spare = [...this.#all].filter(({ run }) => !run).length;
    if (spare || this.#all.size === MOST_WORKERS) return;
    // Otherwise it starts a little later, so as not to slow the first move or a short search.
    if (isDue || (this.#jobs.size && this.#all.size)) this.#add();
    else this.#spareTimer ||= setTimeout(() => this.#addSpare(), SPARE_AFTER_MS);
  }

  #addSpare() {
    this.#spareTimer = 0;
    this.arrange(true);
  }

  #add() {
    const worker = new Worker("static/js/search-worker.js", {
      type: "module",
      name: this.#cacheName,
    });
    /** @type {Searcher} */
    const searcher = { worker, isReady: false, run: null };
    this.#all.add(searcher);
    worker.onmessage = ({ data }) => this.#hear(searcher, data);
    worker.onerror = () => this.#lose(searcher);
  }

  /**
   * @param {Searcher} searcher
   * @param {number} number
   * @param {Uint8Array} job
   */
  #hand(searcher, number, job) {
    this.#jobs.delete(number);
    const ticket = URL.createObjectURL(new Blob());
    searcher.run = { number, ticket };
    searcher.worker.postMessage(/** @satisfies {ToSearcher} */ ({ job, ticket }));
  }

  /**
   * @param {Searcher} searcher
   * @param {FromSearcher} message
   */
  #hear(searcher, message) {
    if (message.type === "report") {
      const { kind, pickled } = message;
      if (searcher.run) this.#onHeard({ number: searcher.run.number, kind, pickled });
    } else if (message.bytes > MOST_IDLE_BYTES) this.#replace(searcher);
    else {
      this.#release(searcher);
      searcher.isReady = true;
      this.arrange();
    }
  }

  /**
   * A worker failed, as for want of memory. One that never started is not tried again at once.
   * @param {Searcher} searcher
   */
  #lose(searcher) {
    const lost = searcher.run ? [searcher.run.number] : [...this.#jobs.keys()];
    for (const number of lost) {
      this.#jobs.delete(number);
      this.#onHeard({ number, kind: "lost", pickled: new Uint8Array() });
    }
    this.#end(searcher);
    if (searcher.isReady) this.arrange();
  }

  /** @param {Searcher} searcher */
  #replace(searcher) {
    this.#end(searcher);
    this.arrange();
  }

  /** @param {Searcher} searcher */
  #end(searcher) {
    this.#release(searcher);
    searcher.worker.terminate();
    this.#all.delete(searcher);
  }

  /** @param {Searcher} searcher */
  #release(searcher) {
    if (!searcher.run) return;
    clearTimeout(searcher.run.overdue);
    URL.revokeObjectURL(searcher.run.ticket);
    searcher.run = null;
  }
}
