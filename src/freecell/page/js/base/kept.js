/**
 * A value that the browser keeps through a reload. Where its storage is turned off or full, the
 * value is just forgotten, so this is for conveniences and never for games.
 * @template Value
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {Value} otherwise what `read` gives if nothing is kept
 */
export function kept(storage, key, otherwise) {
  return {
    /** @returns {Value} */
    read() {
      try {
        return JSON.parse(window[storage].getItem(key) ?? "null") ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    /** @param {Value} value */
    write(value) {
      try {
        window[storage].setItem(key, JSON.stringify(value));
      } catch {
        // Forgotten, as promised above.
      }
    },
    forget() {
      try {
        window[storage].removeItem(key);
      } catch {
        // With storage turned off, nothing was kept.
      }
    },
  };
}
