/** Starts the page. */

import { connection } from "./api/calls.js";
import { messageOf, wasAbandoned } from "./api/errors.js";
import { followAppearance } from "./app/appearance.js";
import { ROUTES } from "./app/screen-list.js";
import { byId, fill, h } from "./base/dom.js";
import { t } from "./language/messages.js";
import { gameAddress } from "./navigation/addresses.js";
import { startRouter } from "./navigation/router.js";
import { gameOfDeal } from "./navigation/start-game.js";
import { acceptArrivals } from "./screens/import/paste-and-drop.js";
import { followSettings, loadSettings } from "./state/settings.js";
import { spinner } from "./ui/controls.js";
import { toast } from "./ui/toast.js";

/** @param {boolean} online */
function showConnection(online) {
  const text = t("The server is not answering. Reconnecting…");
  fill(byId("connection"), !online && h("p", { class: "toast" }, spinner(), text));
}

/** Turn `/?deal=617` into the address of a game, so that reloading starts no second one. */
async function followDealLink() {
  const deal = new URLSearchParams(location.search).get("deal");
  if (deal === null) return;
  let address = "#/";
  try {
    if (deal.trim()) address = gameAddress(await gameOfDeal(deal.trim()));
  } catch (error) {
    toast(messageOf(error));
  }
  history.replaceState(null, "", location.pathname + address);
}

followAppearance();
acceptArrivals();
connection.changed.listen(showConnection);
followSettings();
addEventListener("unhandledrejection", (event) => {
  if (!wasAbandoned(event.reason)) toast(messageOf(event.reason));
  event.preventDefault();
});

// A failure is reported by the screen that waits for the settings, and the next one asks again.
let settingsLoaded = loadSettings();
settingsLoaded.catch(messageOf);
const ready = () => (settingsLoaded = settingsLoaded.catch(loadSettings));
followDealLink().then(() => startRouter(ROUTES, ready));
