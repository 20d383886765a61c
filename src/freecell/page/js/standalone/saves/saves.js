/** The saved games as the browser keeps them: the blocks of their files, in IndexedDB. */

/**
 * By name. In a change, null stands for a block that is gone.
 * @typedef {Map<string, Uint8Array | null>} Blocks
 */

const PREFIX = "freecell-coach "; // not translated: a key
const LOST_CONNECTION = ["UnknownError", "InvalidStateError"];
const FIRST_ANSWERS = "first answers"; // not translated: a key

/** Something else has saved since this was loaded, so saving now would mix two histories. */
export class ChangedElsewhere extends Error {}

/** WebKit can lose its storage while an app is in the background, until the page is reloaded. */
export class ConnectionLost extends Error {}

/**
 * The addresses of the other copies of the app that have saved something on this site.
 * @param {string} address this one's
 */
export async function otherCopies(address) {
  const names = ((await indexedDB.databases?.()) ?? []).map(({ name = "" }) => name);
  const addresses = names.filter((name) => name.startsWith(PREFIX));
  return addresses.map((name) => name.slice(PREFIX.length)).filter((other) => other !== address);
}

export class Saves {
  #name;
  #isReadOnly;
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  /** Tells one save from every other. @type {number | undefined} */
  #stamp;

  /**
   * @param {string} address the app's own, or another copy's
   * @param {boolean} [isReadOnly] what is saved is dropped
   */
  constructor(address, isReadOnly = false) {
    this.#name = PREFIX + address;
    this.#isReadOnly = isReadOnly;
  }

  /**
   * The replies, by path, that were saved with the last change, if this release saved them
   * in this language.
   * @param {string} release
   * @param {string} language
   * @returns {Promise<Record<string, string> | null>} null if nothing has ever been saved
   */
  async firstAnswers(release, language) {
    const { notes } = await this.#begin("readonly");
    const kept = await resultOf(notes.get(FIRST_ANSWERS));
    if (!kept) return null;
    return kept.release === release && kept.language === language ? JSON.parse(kept.answers) : {};
  }

  /** @returns {Promise<string | undefined>} the release that saved last, if any has */
  async lastRelease() {
    const { notes } = await this.#begin("readonly");
    return (await resultOf(notes.get(FIRST_ANSWERS)))?.release;
  }

  /** @returns {Promise<Blocks>} */
  async load() {
    const { blocks, notes } = await this.#begin("readonly");
    const [names, contents, stamp] = await Promise.all([
      resultOf(blocks.getAllKeys()),
      resultOf(blocks.getAll()),
      resultOf(notes.get("stamp")),
    ]);
    this.#stamp = stamp;
    return new Map(names.map((name, index) => [`${name}`, contents[index]]));
  }

  /** Whether nothing else has saved since this was loaded. */
  async isCurrent() {
    const { notes } = await this.#begin("readonly");
    return (await resultOf(notes.get("stamp"))) === this.#stamp;
  }

  /**
   * Resolves once all of it is on the disk. If it rejects, none of it is.
   * @param {Blocks} changes
   * @param {{release: string, language: string, answers: string}} firstAnswers
   */
  async save(changes, firstAnswers) {
    if (this.#isReadOnly) return;
    const stamp = Math.random();
    for (const isLastTry of [false, true]) {
      try {
        return await this.#write(changes, firstAnswers, stamp);
      } catch (error) {
        if (!(error instanceof DOMException && LOST_CONNECTION.includes(error.name))) throw error;
        this.#connection = null;
        if (isLastTry) throw new ConnectionLost();
      }
    }
  }

  /**
   * @param {Blocks} changes
   * @param {object} firstAnswers
   * @param {number} stamp
   */
  async #write(changes, firstAnswers, stamp) {
    const { transaction, blocks, notes } = await this.#begin("readwrite");
    // The first try may have been saved just before its connection went.
    const saved = await resultOf(notes.get("stamp"));
    if (saved !== this.#stamp && saved !== stamp) throw new ChangedElsewhere();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const [name, content] of changes) {
          if (content) blocks.put(content, name);
          else blocks.delete(name);
        }
        notes.put(firstAnswers, FIRST_ANSWERS);
        notes.put(stamp, "stamp");
        transaction.commit();
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
    this.#stamp = stamp;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    const begin = async () => {
      const database = await (this.#connection ??= this.#connect());
      return database.transaction(["blocks", "notes"], mode, { durability: "strict" });
    };
    // A phone may drop the connection of an app that was in the background.
    const transaction = await begin().catch(() => {
      this.#connection = null;
      return begin();
    });
    const [blocks, notes] = ["blocks", "notes"].map((name) => transaction.objectStore(name));
    return { transaction, blocks, notes };
  }

  async #connect() {
    const opening = indexedDB.open(this.#name, 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("blocks");
      opening.result.createObjectStore("notes");
    };
    const database = await resultOf(opening);
    database.onversionchange = () => database.close();
    return database;
  }
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
