/** Says whether the app works offline, and how to install it. */

import { fill, h } from "../base/dom.js";
import { sentences, t } from "../language/messages.js";
import { installation, installationChanged } from "../state/installation.js";
import { host } from "../transport/transport.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";

const OFFLINE = {
  loading: t("Not yet ready to play offline"),
  ready: t("Ready to play offline"),
  "no room": t("There is no room on this device to keep the game for offline play."),
  refused: t(
    "The game cannot be kept for offline play here: that needs https and a normal window.",
  ),
};
const MAY_BE_CLEARED = sentences(
  t("A browser may clear what a site keeps, when space is short or after a week unused."),
  t("Installing the app makes that rare, and a backup outlives it."),
);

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
    const words = update ? t("A new version starts when you next come home.") : OFFLINE[offline];
    if (state.textContent !== words) fill(state, offline === "ready" && icon("check"), words);
    const canInstall = offline === "ready" && !isInstalled;
    fill(
      actions,
      update && compact && button(t("Update now"), { onclick: update }),
      canInstall && button(t("Install"), { icon: "plus", onclick: install ?? explainInstalling }),
      !compact && button(t("Licences"), { kind: "quiet", href: "licences.txt", target: "_blank" }),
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
  const add = navigator.maxTouchPoints
    ? t("Choose “Add to Home Screen”.")
    : t("Choose “Add to Dock”.");
  const steps = isApple
    ? [t("Open the browser’s Share menu: the square with an arrow."), add]
    : [t("Open the browser’s menu."), t("Choose “Install” or “Add to Home screen”.")];
  const note = isApple
    ? sentences(
        t("Open it once while you are online."),
        t(
          "It keeps games of its own: to take these along, save a backup in Settings here, and restore it there.",
        ),
      )
    : t("If your browser has neither, bookmark this page. It opens offline just the same.");
  const items = steps.map((step) => h("li", {}, step));
  openDialog({ title: t("Install FreeCell") }, h("ol", {}, items), h("p", { class: "soft" }, note));
}
