/** Calls that failed. */

/** A refusal by the server, or with status 0, no answer at all. The message is for people. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   * @param {number} [line] where in a text the cause lies, counted from 1
   */
  constructor(status, code, message, line) {
    super(message);
    this.status = status;
    this.code = code;
    this.line = line;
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
