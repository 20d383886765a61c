/** The browser's offer to install the app, and its promise to keep the saved games. */

import { noteInstallation } from "../state/installation.js";

export function followInstalling() {
  addEventListener("beforeinstallprompt", (event) => {
    // Its own banner could come up in the middle of a game.
    event.preventDefault();
    const offer = /** @type {Event & {prompt: () => Promise<unknown>}} */ (event);
    const install = () => {
      noteInstallation({ install: null });
      return offer.prompt();
    };
    noteInstallation({ install });
  });
  addEventListener("appinstalled", () => {
    noteInstallation({ isInstalled: true });
    askToKeep();
  });
  // An app on iOS does not match the media query (WebKit bug 264218).
  const isOnIos = "standalone" in navigator && navigator.standalone === true;
  noteInstallation({ isInstalled: isOnIos || matchMedia("(display-mode: standalone)").matches });
  navigator.storage?.persisted().then((isPersistent) => noteInstallation({ isPersistent }));
  // Firefox asks the player, so this waits until they have gone past the first screen.
  addEventListener("hashchange", askToKeep, { once: true });
}

function askToKeep() {
  navigator.storage?.persist().then((isPersistent) => noteInstallation({ isPersistent }));
}
