/** In the app: what could lose a player's games, or has left them somewhere else. */

import { api } from "../../api/calls.js";
import { messageOf } from "../../api/errors.js";
import { fill, h } from "../../base/dom.js";
import { kept } from "../../base/kept.js";
import { lastBackup, oneTapBackup, openBackups } from "../../dialogs/backup.js";
import { isApple } from "../../dialogs/installing.js";
import { t } from "../../language/messages.js";
import { refreshScreen } from "../../navigation/router.js";
import { installation, installationChanged } from "../../state/installation.js";
import { loadSettings } from "../../state/settings.js";
import { host } from "../../transport/transport.js";
import { button } from "../../ui/controls.js";

const WEEK_MS = 7 * 24 * 3600 * 1000;

const lastPutOff = kept("localStorage", "safekeeping-put-off", 0);

/**
 * An element that keeps itself up to date, or null on the server.
 * @param {AbortSignal} signal
 */
export function safekeeping(signal) {
  if (host.name !== "app") return null;
  const panel = h("div", { class: "safekeeping", hidden: true });
  const backup = oneTapBackup(signal);
  const isDue = Date.now() - Math.max(lastBackup.read(), lastPutOff.read()) > WEEK_MS;
  const putOff = button(t("Not now"), {
    kind: "quiet",
    onclick: () => {
      lastPutOff.write(Date.now());
      panel.remove();
    },
  });
  const restored = () => loadSettings().then(refreshScreen);

  /** @param {number} games */
  const advice = (games) => {
    const { bringOthers, isInstalled, isPersistent } = installation;
    if (bringOthers && (isDue || !games))
      return {
        text: t("Another copy of FreeCell Coach on this site has saved games."),
        action: button(t("Bring them here"), { onclick: () => bringOthers().then(restored) }),
      };
    if (!isDue) return null;
    if (!games && isInstalled && isApple())
      return {
        text: t(
          "Did you play in the browser before? Back up your games there, and restore them here.",
        ),
        action: button(t("Restore"), { icon: "import", onclick: () => openBackups(restored) }),
      };
    if (!games || isInstalled || isPersistent) return null;
    return {
      text: t(
        "Your browser may clear your games, even after a week away. Install the app, or back them up.",
      ),
      action: backup.control,
    };
  };
  api.get("/api/backup/summary", { signal }).then(({ games }) => {
    const draw = () => {
      const { text, action } = advice(games) ?? {};
      panel.hidden = !text;
      if (text)
        fill(panel, h("p", {}, text), h("div", { class: "row" }, action, putOff), backup.outcome);
    };
    draw();
    installationChanged.listen(draw, signal);
  }, messageOf);
  return panel;
}
