/** Installing the app: the browser's own offer, or else the steps to take. */

import { h } from "../base/dom.js";
import { t } from "../language/messages.js";
import { installation } from "../state/installation.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { oneTapBackup } from "./backup.js";

/** Only Apple's browsers have this property, and only theirs give an app storage of its own. */
export const isApple = () => "standalone" in navigator;

export function installButton() {
  return button(t("Install"), { icon: "plus", onclick: installation.install ?? explainInstalling });
}

function explainInstalling() {
  const closing = new AbortController();
  const steps = isApple()
    ? appleSteps(closing.signal)
    : [t("Open the browser’s menu."), t("Choose “Install” or “Add to Home screen”.")];
  const note = t(
    "If your browser has neither, bookmark this page. It opens offline just the same.",
  );
  const items = steps.map((step) => h("li", {}, step));
  const dialog = openDialog(
    { title: t("Install FreeCell") },
    h("ol", { class: "install-steps" }, items),
    !isApple() && h("p", { class: "soft" }, note),
  );
  dialog.addEventListener("close", () => closing.abort());
}

/** @param {AbortSignal} signal */
function appleSteps(signal) {
  const { control, outcome } = oneTapBackup(signal);
  const why = t("The installed app starts with no games. To take yours along, back them up first.");
  return [
    h("div", {}, h("p", {}, why), control, outcome),
    t("Open the browser’s Share menu: the square with an arrow."),
    navigator.maxTouchPoints ? t("Choose “Add to Home Screen”.") : t("Choose “Add to Dock”."),
    t("Open the app while you are online, and choose Restore there."),
  ];
}
