/** Cards typed on a keyboard: a rank and then a suit, as in "7h", "10s" or "ts". */

import { keyOf } from "../../base/keys.js";
import { RANKS, SUITS } from "../../cards/names.js";

const SEPARATORS = [" ", ",", "ENTER"];

/**
 * @param {(card: string) => void} onCard
 * @param {Record<string, () => void> & {BACKSPACE: () => void}} commands by key, in capitals
 * @param {() => boolean} isComplete once every card is placed, Enter presses a button again
 * @param {AbortSignal} signal
 */
export function listenForCards(onCard, commands, isComplete, signal) {
  let rank = "";
  // Between typed cards, a space or a new line must not press whatever has the focus.
  let typing = false;

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const key = keyOf(event).toUpperCase();
    const held = event.ctrlKey || event.metaKey;
    if (event.altKey || key === "SHIFT" || document.querySelector("dialog[open]")) return;
    if (held ? key === "Z" : key === "BACKSPACE") {
      if (!rank) commands.BACKSPACE();
      rank = "";
    } else if (held) return;
    else if (key === "1" || key === "0" || [...RANKS].includes(key)) {
      rank = /[01]/.test(key) ? "T" : key;
      typing = true;
    } else if (SUITS.includes(key) && rank) {
      onCard(rank + key);
      rank = "";
    } else if (key in commands) {
      commands[key]();
      rank = "";
    } else {
      if (/^(TAB|ARROW)/.test(key) || (key === "ENTER" && isComplete())) typing = false;
      if (!typing || !SEPARATORS.includes(key)) return;
    }
    event.preventDefault();
  };
  document.addEventListener("keydown", onKey, { signal });
  // Firefox presses a button when the space bar comes up, whatever became of its going down.
  document.addEventListener("keyup", (event) => typing && event.preventDefault(), { signal });
  document.addEventListener("pointerdown", () => (typing = false), { signal });
}
