/** Calls that failed. */

/** @import {Fault} from "#api" */

/** A refusal by the server, or with status 0, no answer at all. The message is for people. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   * @param {Pick<Fault, "line" | "tables">} [details] of a text that could not be read
   */
  constructor(status, code, message, { line, tables } = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.line = line;
    this.tables = tables;
  }
}

/**
 * The sentence to show for a failed call. Anything else is a fault of the page, and is thrown on.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/**
 * Whether the call was abandoned through its signal.
 * @param {unknown} error
 */
export function wasAbandoned(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
