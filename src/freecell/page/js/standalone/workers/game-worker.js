/** The worker that has the saved games. It answers a call only once what it changed is saved. */

/** @import {PyodideAPI} from "pyodide" */
/** @import {PyProxy} from "pyodide/ffi" */
/** @import {Blocks} from "../saves/saves.js" */
/** @import {FromGame, ToGame, Unsaved} from "./messages.js" */
import { Queue } from "../../base/queue.js";
import { ChangedElsewhere, ConnectionLost, Saves } from "../saves/saves.js";
import { Folder } from "./folder.js";
import { fetchBytes, startInWorker } from "./python.js";
import { readSnapshot } from "./snapshot.js";

/** @type {(message: FromGame) => void} */
const post = (message) => postMessage(message);

class Game {
  /** What Python has said in this turn. @type {(FromGame & {number: number})[]} */
  #held = [];
  /** The calls that are waiting and may change something. @type {Set<number>} */
  #changing = new Set();
  /** What opening the games changed. It goes with the next save, so a full disk can be read. */
  #owed;
  #pyodide;
  #saves;
  #edition;
  #folder;
  #calls;

  /**
   * @param {PyodideAPI} pyodide
   * @param {Saves} saves
   * @param {Blocks} blocks
   * @param {{release: string, language: string}} edition
   * @param {Uint8Array} moFile the language's catalogue, which is empty for English
   */
  constructor(pyodide, saves, blocks, edition, moFile) {
    this.#pyodide = pyodide;
    this.#saves = saves;
    this.#edition = edition;
    this.#folder = new Folder(pyodide.FS, blocks);
    const page = {
      /** @type {(number: number, text: string) => unknown} */
      line: (number, text) => this.#held.push({ type: "line", number, text }),
      /** @type {(number: number, status: number, text: string) => unknown} */
      reply: (number, status, text) => this.#held.push({ type: "reply", number, status, text }),
    };
    const searchers = {
      /** @type {(number: number, job: PyProxy) => void} */
      start: (number, job) => post({ type: "start", number, job: job.toJs() }),
      /** @type {(number: number) => void} */
      stop: (number) => post({ type: "stop", number }),
    };
    const { Calls } = pyodide.pyimport("freecell.worker.calls");
    this.#calls = Calls(this.#folder.path, page, searchers, pyodide.toPy(moFile));
    this.#owed = this.#folder.changes();
    this.#folder.keep(this.#owed);
  }

  /**
   * Let Python deal with a message, save what it changed, and only then pass on what it said.
   * @param {ToGame} message
   */
  async takeTurn(message) {
    this.#hand(message);
    const failure = await this.#save();
    for (const said of this.#held.splice(0)) {
      const wasChange = said.type === "reply" && this.#changing.delete(said.number);
      post(failure && wasChange ? { type: "unsaved", number: said.number, failure } : said);
    }
  }

  /** @param {ToGame} message */
  #hand(message) {
    if (message.type === "call") {
      const { number, method, path, body = "" } = message;
      if (method !== "GET") this.#changing.add(number);
      const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body;
      try {
        this.#withBytes(bytes, (view) => this.#calls.answer(number, method, path, view));
      } catch (error) {
        if (!`${error}`.includes("MemoryError")) throw error;
        this.#calls.refuse_for_lack_of_memory(number);
      }
    } else if (message.type === "heard") {
      const { number, kind, pickled } = message;
      this.#withBytes(pickled, (view) => this.#calls.hear(number, kind, view));
    } else if (message.type === "abandon") {
      this.#changing.delete(message.number);
      this.#calls.abandon(message.number);
    }
  }

  /**
   * @param {ArrayBuffer | Uint8Array} bytes
   * @param {(view: PyProxy) => void} use
   */
  #withBytes(bytes, use) {
    const view = this.#pyodide.toPy(bytes);
    try {
      use(view);
    } finally {
      view.destroy();
    }
  }

  /** @returns {Promise<Unsaved | null>} why the changes were not saved, and have been undone */
  async #save() {
    const changes = this.#folder.changes();
    if (!changes.size) return null;
    const firstAnswers = { ...this.#edition, answers: this.#calls.first_answers() };
    try {
      await this.#saves.save(new Map([...this.#owed, ...changes]), firstAnswers);
    } catch (error) {
      if (error instanceof ChangedElsewhere) post({ type: "halt", reason: "changed elsewhere" });
      this.#calls.reread();
      this.#folder.putBack();
      if (error instanceof ConnectionLost) return "lost";
      return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "refused";
    }
    this.#owed.clear();
    this.#folder.keep(changes);
    return null;
  }
}

/** @param {ToGame & {type: "open"}} message */
async function open({ address, release, language, isTranslated, isReadOnly }) {
  const saves = new Saves(address, isReadOnly);
  const [pyodide, early, moFile] = await Promise.all([
    python,
    saves.load().catch(() => null),
    isTranslated
      ? fetchBytes(new URL(`../languages/${language}.mo`, location.href).href)
      : new Uint8Array(),
  ]);
  // The tab that this one took over from may have been in the middle of a save.
  const isCurrent = early && (await saves.isCurrent().catch(() => false));
  const blocks = isCurrent ? early : await saves.load().catch(() => null);
  if (!blocks) return post({ type: "halt", reason: "no storage" });
  game = new Game(pyodide, saves, blocks, { release, language }, moFile);
  post({ type: "ready", hadSnapshot: Boolean(await (await snapshot)?.isRead) });
}

const snapshot = readSnapshot();
const python = startInWorker({ snapshot });
const turns = new Queue();
/** @type {Game | undefined} */
let game;

onmessage = (/** @type {MessageEvent<ToGame>} */ { data }) =>
  turns.add(() => (data.type === "open" ? open(data) : game?.takeTurn(data)));
