/** How the app with no server stands in this browser. On the server nothing here changes. */

import { Emitter } from "../base/emitter.js";

export const installation = {
  /** Whether the whole release is kept for use with no network. */
  offline: /** @type {"loading" | "ready" | "no room" | "altered" | "refused"} */ ("loading"),
  isInstalled: false,
  /** The browser has promised not to clear the saved games by itself. */
  isPersistent: false,
  /** Starts the newer release that has arrived. */
  update: /** @type {(() => unknown) | null} */ (null),
  /** Brings in the games of another copy of the app on this site, if there is one. */
  bringOthers: /** @type {(() => Promise<unknown>) | null} */ (null),
  /** Opens the browser's own offer to install the app, where it has one. */
  install: /** @type {(() => unknown) | null} */ (null),
};

/** @type {Emitter} */
export const installationChanged = new Emitter();

/** @param {Partial<typeof installation>} changes */
export function noteInstallation(changes) {
  Object.assign(installation, changes);
  installationChanged.emit();
}
