/** What the page and its workers say to each other. */

/** @typedef {"another tab" | "changed elsewhere" | "no storage" | "failed"} Halt */
/** @typedef {"full" | "refused" | "lost"} Unsaved why the browser did not save a change */
/** @typedef {{status: number, text: string}} Reply */
/** @typedef {{kind: string, pickled: Uint8Array}} Report see WorkerRunner.hear */
/** @typedef {{number: number} & Report} Heard */

/**
 * @typedef {{type: "open", address: string, release: string, language: string, isTranslated: boolean, isReadOnly: boolean}
 *   | {type: "call", number: number, method: string, path: string, body?: string | ArrayBuffer}
 *   | {type: "abandon", number: number}
 *   | {type: "heard"} & Heard} ToGame
 */

/**
 * @typedef {{type: "ready", hadSnapshot: boolean}
 *   | {type: "halt", reason: Halt}
 *   | {type: "line", number: number, text: string}
 *   | {type: "reply", number: number} & Reply
 *   | {type: "unsaved", number: number, failure: Unsaved}
 *   | {type: "start", number: number, job: Uint8Array}
 *   | {type: "stop", number: number}} FromGame
 */

/** @typedef {{job: Uint8Array, ticket: string}} ToSearcher */
/** @typedef {{type: "idle", bytes: number} | {type: "report"} & Report} FromSearcher */

/** @typedef {number | "ready" | "broken" | "altered" | "no room"} DownloadNews a number is the fraction that has come */

export {};
