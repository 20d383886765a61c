/** A control that starts a game. */

import { spinner } from "../../ui/controls.js";

/**
 * A click handler that shows a spinner for the control's icon, since a deal can take a while to find.
 * @param {() => Promise<unknown>} start
 */
export function dealing(start) {
  return async (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) => {
    const sign = spinner();
    currentTarget.prepend(sign);
    await start().finally(() => sign.remove());
  };
}
