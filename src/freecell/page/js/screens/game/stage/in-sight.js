/** Keeps the exposed cards and the keyboard's focus where the player can see them. */

/** @import {Stage} from "./stage.js" */
import { mayUseKeys } from "../../../ui/presses.js";

/**
 * A long message grows upwards, over the foot of the table. On a phone on its side it stands under
 * the foundations, and spreads under the columns if it would reach them.
 * @param {Stage} stage
 */
export function keepCardsInSight({ table, messages: { element: line } }) {
  const top = () =>
    line.getBoundingClientRect().bottom - (line.firstElementChild?.clientHeight ?? 0);
  line.classList.remove("spread");
  const wingEnd = table.homeWingEnd();
  if (wingEnd !== null) {
    if (top() >= wingEnd) return;
    line.classList.add("spread");
  }
  table.keepClearAbove(top());
}

/**
 * Put the focus where play goes on: on arriving, and whenever a dialog or a change has left it on
 * nothing that shows it.
 * @param {HTMLElement} root
 * @param {Stage} stage
 */
export function keepFocusInSight(root, { session, table, messages }) {
  const refocus = () => {
    if (!mayUseKeys() || document.querySelector("dialog[open]")) return;
    const focused = document.activeElement ?? root;
    const isLost =
      focused.contains(root) ||
      focused.closest("[hidden], :disabled") ||
      (table.readOnly && table.element.contains(focused));
    if (!isLost) return;
    const resume = root.querySelector(".pause-cover:not([hidden]) button");
    if (resume instanceof HTMLElement) resume.focus();
    else if (session.takesMoves) table.focus();
    else messages.focus();
  };
  // After whatever else was waiting for the same event has had its say.
  const soon = () => setTimeout(refocus);
  addEventListener("close", soon, { capture: true, signal: session.signal });
  session.changed.listen(soon);
  session.deleted.listen(soon);
  refocus();
}
