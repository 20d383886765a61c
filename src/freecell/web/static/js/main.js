/** Starts the page. */

import { connection, messageOf, wasAbandoned } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { loadSettings } from "./settings.js";
import { followAppearance } from "./shell/appearance.js";
import { showFailure, startRouter } from "./shell/router.js";
import { ROUTES } from "./shell/routes.js";
import { gameAddress, gameOfDeal } from "./shell/start-game.js";
import { spinner } from "./ui/controls.js";
import { toast } from "./ui/toast.js";

/** @param {boolean} online */
function showConnection(online) {
  const text =
    "The server is not answering. Your game is safe up to the last move shown. Reconnecting…";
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
  history.replaceState(null, "", `/${address}`);
}

followAppearance();
connection.changed.listen(showConnection);
// Another tab or device may have changed the settings meanwhile.
addEventListener("focus", () => loadSettings().catch(messageOf));
addEventListener("unhandledrejection", (event) => {
  if (!wasAbandoned(event.reason)) toast(messageOf(event.reason));
  event.preventDefault();
});

try {
  await Promise.all([loadSettings(), followDealLink()]);
} catch (error) {
  showFailure(error);
  throw error;
}
startRouter(ROUTES);
