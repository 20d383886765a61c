/** Runs tasks one after another, so that input given during a request waits its turn. */
export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template Result
   * @param {() => Result | Promise<Result>} task
   * @returns {Promise<Result>}
   */
  add(task) {
    const done = this.#last.then(task);
    this.#last = done.catch(() => {});
    // A promise of its own, so that a failure that the caller ignores is still reported.
    return done.then((result) => result);
  }
}
