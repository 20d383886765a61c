/** Says whether the app works offline, and how to install it. */

import { fill, h } from "../base/dom.js";
import { sentences, t } from "../language/messages.js";
import { installation, installationChanged } from "../state/installation.js";
import { host } from "../transport/transport.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { installButton } from "./installing.js";

const OFFLINE = {
  loading: t("Not yet ready to play offline"),
  ready: t("Ready to play offline"),
  "no room": t("There is no room on this device to keep the game for offline play."),
  altered: t("The game cannot be kept for offline play, because this site changes its files."),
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
    const { offline, update, isInstalled, isPersistent } = installation;
    const words = update ? t("A new version starts when you next come home.") : OFFLINE[offline];
    if (state.textContent !== words) fill(state, offline === "ready" && icon("check"), words);
    const canInstall = offline === "ready" && !isInstalled;
    fill(
      actions,
      update && compact && button(t("Update now"), { onclick: update }),
      canInstall && installButton(),
      !compact && button(t("Licences"), { kind: "quiet", href: "licences.txt", target: "_blank" }),
    );
    warning.hidden = compact || isPersistent;
  };
  draw();
  installationChanged.listen(draw, signal);
  return h("div", { class: `app-status ${compact ? "compact" : ""}` }, state, actions, warning);
}
