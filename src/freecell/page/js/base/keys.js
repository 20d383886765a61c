/** Keys as the game names them, on any keyboard. */

/**
 * The event's key. Where that is no Latin letter or digit, as on a Russian keyboard or in the top
 * row of a French one, it is the letter or digit that an English keyboard has in that place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code, shiftKey }) {
  if (/^Key/.test(code) && /^(?!\p{Script=Latin})\p{L}$/u.test(key)) return code.slice(-1);
  return /^Digit/.test(code) && !shiftKey && key.length === 1 ? code.slice(-1) : key;
}
