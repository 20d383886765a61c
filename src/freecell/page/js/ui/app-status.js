/** Says whether the app works offline, and how to install it. */

import { fill, h } from "../base/dom.js";
import { installation, installationChanged } from "../state/installation.js";
import { host } from "../transport/transport.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";

const OFFLINE = {
  loading: "Not yet ready to play offline",
  ready: "Ready to play offline",
  "no room": "There is no room on this device to keep the game for offline play.",
  refused: "The game cannot be kept for offline play here: that needs https and a normal window.",
};
const MAY_BE_CLEARED =
  "A browser may clear what a site keeps, when space is short or after a week unused. " +
  "Installing the app makes that rare, and a backup outlives it.";

/**
 * An element that keeps itself up to date, or null on the server.
 * @param {AbortSignal} [signal] aborts when it is no longer on show
 * @param {{compact?: boolean}} [options] `compact` is for the home screen
 */
export function appStatus(signal, { compact = false } = {}) {
  if (host.name !== "app") return null;
  const state = h("p", { class: "soft", role: "status" });
  const actions = h("div", { class: "row" });
  const warning = h("p", { class: "soft" }, MAY_BE_CLEARED);
  const draw = () => {
    const { offline, update, install, isInstalled, isPersistent } = installation;
    const words = update ? "A new version starts when you next come home." : OFFLINE[offline];
    if (state.textContent !== words) fill(state, offline === "ready" && icon("check"), words);
    const canInstall = offline === "ready" && !isInstalled;
    fill(
      actions,
      update && compact && button("Update now", { onclick: update }),
      canInstall && button("Install", { icon: "plus", onclick: install ?? explainInstalling }),
      !compact && button("Licences", { kind: "quiet", href: "licences.txt", target: "_blank" }),
    );
    warning.hidden = compact || isPersistent;
  };
  draw();
  installationChanged.listen(draw, signal);
  return h("div", { class: `app-status ${compact ? "compact" : ""}` }, state, actions, warning);
}

function explainInstalling() {
  // Only Apple's browsers have this property, and only theirs give an app storage of its own.
  const isApple = "standalone" in navigator;
  const add = navigator.maxTouchPoints ? "Add to Home Screen" : "Add to Dock";
  const steps = isApple
    ? ["Open the browser’s Share menu: the square with an arrow.", `Choose “${add}”.`]
    : ["Open the browser’s menu.", "Choose “Install” or “Add to Home screen”."];
  const note = isApple
    ? "Open it once while you are online. It keeps games of its own: to take these along, " +
      "save a backup in Settings here, and restore it there."
    : "If your browser has neither, bookmark this page. It opens offline just the same.";
  const items = steps.map((step) => h("li", {}, step));
  openDialog({ title: "Install FreeCell" }, h("ol", {}, items), h("p", { class: "soft" }, note));
}
