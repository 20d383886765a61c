/** Calls to the worker that has the game's Python and the saved games. */

/** @import {Call, Transport} from "../transport/transport.js" */
/** @import {FromGame, Halt, Reply, ToGame, Unsaved} from "./workers/messages.js" */
import { isTranslated, language } from "../language/locale.js";
import { t } from "../language/messages.js";
import { ADDRESS, CACHE, RELEASE } from "./release.js";
import { Searchers } from "./searchers.js";

/** @type {Record<Unsaved, string>} */
const NOT_SAVED = {
  full: t("This device’s storage is full, so that was not saved. Free some, and try again."),
  refused: t("The browser refused to save that, so nothing was changed."),
  lost: t(
    "The browser cannot reach its storage, so that was not saved. Close the game and open it again.",
  ),
};
/** After so long with no call from the player, there is time to make a snapshot. */
const IDLE_MS = 3000;

/** @implements {Transport} */
export class WorkerTransport {
  /** @type {Worker | null} */
  #worker = null;
  #isReady = false;
  /** What was sent before Python was ready. @type {ToGame[]} */
  #outbox = [];
  /** @type {Map<number, {isAction: boolean, onLine?: (line: string) => void, onReply: (reply: Reply) => void}>} */
  #waiting = new Map();
  #count = 0;
  #isClosed = false;
  #searchers = new Searchers(CACHE, (heard) => this.#post({ type: "heard", ...heard }));
  /** @type {Promise<Record<string, string>> | null} */
  #firstAnswers;
  #wantsSnapshot = false;
  #idleTimer = 0;
  #onHalt;
  #onLost;

  /**
   * @param {Promise<Record<string, string>>} firstAnswers what some paths gave at the last save
   * @param {(reason: Halt) => void} onHalt
   * @param {(wasAction: boolean) => void} [onLost] a save found the browser's storage gone
   */
  constructor(firstAnswers, onHalt, onLost) {
    this.#firstAnswers = firstAnswers;
    this.#onHalt = onHalt;
    this.#onLost = onLost;
  }

  /**
   * Start Python. Resolves once it answers.
   * @param {string} [address] another copy's, whose games are only read
   */
  open(address = ADDRESS) {
    const worker = new Worker("static/js/game-worker.js", { type: "module", name: CACHE });
    this.#worker = worker;
    const isReadOnly = address !== ADDRESS;
    /** @type {ToGame} */
    const open = { type: "open", address, release: RELEASE, language, isTranslated, isReadOnly };
    worker.postMessage(open);
    worker.onerror = () => this.#onHalt("failed");
    return new Promise((resolve) => {
      worker.onmessage = (/** @type {MessageEvent<FromGame>} */ { data }) => {
        if (data.type === "ready") resolve(null);
        this.#hear(data);
      };
    });
  }

  /** End every worker. No call is answered any more. */
  close() {
    this.#isClosed = true;
    clearTimeout(this.#idleTimer);
    this.#worker?.terminate();
    this.#searchers.close();
  }

  /** Resolves once all that was changed so far has been saved. */
  async saved() {
    if (this.#isClosed || !this.#waiting.size) return;
    await this.#exchange({ method: "GET", path: "/api/settings" });
  }

  /** @param {Call} call */
  async send(call) {
    if (call.method !== "GET") this.#firstAnswers = null;
    if (call.fetchesFile) return this.#fetchFile(call);
    const text = this.#firstAnswers && (await this.#firstAnswers)[call.path];
    return text ? { status: 200, text } : this.#exchange(call);
  }

  /** @param {Call} call */
  async *lines(call) {
    /** @type {ReadableStream<string>} */
    const lines = new ReadableStream({
      start: async (stream) => {
        const { status, text } = await this.#exchange(call, (line) => stream.enqueue(line));
        if (status < 300) stream.enqueue(text);
        stream.close();
      },
    });
    const reader = lines.getReader();
    for (let line = await reader.read(); !line.done; line = await reader.read()) yield line.value;
  }

  /** @param {Call} call */
  async #fetchFile(call) {
    /** @type {Blob[]} */
    const parts = [];
    const reply = await this.#exchange(call, (part) => parts.push(new Blob([part])));
    return { ...reply, file: new Blob(parts, { type: "application/json" }) };
  }

  /**
   * @param {Call} call
   * @param {(line: string) => void} [onLine]
   * @returns {Promise<Reply>}
   */
  async #exchange({ method, path, body: given, signal }, onLine) {
    const body = given instanceof Blob ? await given.arrayBuffer() : given;
    const number = ++this.#count;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abandon = () => {
        this.#waiting.delete(number);
        this.#post({ type: "abandon", number });
        reject(signal?.reason);
      };
      /** @param {Reply} reply */
      const onReply = (reply) => {
        this.#waiting.delete(number);
        signal?.removeEventListener("abort", abandon);
        resolve(reply);
      };
      signal?.addEventListener("abort", abandon);
      const isAction = method !== "GET" && !path.endsWith("/clock");
      this.#waiting.set(number, { isAction, onLine, onReply });
      if (isAction) this.#makeSnapshotWhenIdle();
      // Otherwise the worker that searches would only start once the game's has.
      if (this.#worker && /\/(hint|verdict)\b/.test(path)) this.#searchers.hurry();
      this.#post({ type: "call", number, method, path, body });
    });
  }

  #makeSnapshotWhenIdle() {
    clearTimeout(this.#idleTimer);
    if (!this.#wantsSnapshot) return;
    this.#idleTimer = setTimeout(() => {
      this.#wantsSnapshot = false;
      const maker = new Worker("static/js/snapshot-worker.js", { type: "module", name: CACHE });
      maker.onerror = (event) => event.preventDefault();
    }, IDLE_MS);
  }

  /** @param {ToGame} message */
  #post(message) {
    if (this.#isReady) this.#worker?.postMessage(message);
    else this.#outbox.push(message);
  }

  /** A move or a hint that has been waiting goes before the page's own questions. */
  #sendOutbox() {
    this.#isReady = true;
    /** @param {ToGame} message */
    const isUrgent = (message) => Number(message.type === "call" && message.method !== "GET");
    const waiting = this.#outbox.splice(0).sort((one, other) => isUrgent(other) - isUrgent(one));
    for (const message of waiting) this.#post(message);
  }

  /** @param {FromGame} message */
  #hear(message) {
    switch (message.type) {
      case "ready":
        this.#firstAnswers = null;
        this.#sendOutbox();
        this.#wantsSnapshot = !message.hadSnapshot;
        this.#makeSnapshotWhenIdle();
        return this.#searchers.arrange();
      case "halt":
        return this.#onHalt(message.reason);
      case "line":
        return this.#waiting.get(message.number)?.onLine?.(message.text);
      case "reply":
        return this.#waiting.get(message.number)?.onReply(message);
      case "unsaved": {
        const error = { code: "storage", message: NOT_SAVED[message.failure] };
        const call = this.#waiting.get(message.number);
        if (message.failure === "lost") this.#onLost?.(call?.isAction ?? false);
        return call?.onReply({ status: 507, text: JSON.stringify({ error }) });
      }
      case "start":
        return this.#searchers.start(message.number, message.job);
      case "stop":
        return this.#searchers.stop(message.number);
    }
  }
}
