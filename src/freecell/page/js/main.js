/** Starts the page. */

import { connection } from "./api/calls.js";
import { messageOf, wasAbandoned } from "./api/errors.js";
import { followAppearance } from "./app/appearance.js";
import { ROUTES } from "./app/screen-list.js";
import { byId, fill, h } from "./base/dom.js";
import { t } from "./language/messages.js";
import { gameAddress, tableIn } from "./navigation/addresses.js";
import { startRouter } from "./navigation/router.js";
import { gameOfDeal, makeGame } from "./navigation/start-game.js";
import { acceptArrivals } from "./screens/import/paste-and-drop.js";
import { followSettings, loadSettings } from "./state/settings.js";
import { loadVariants } from "./state/variants.js";
import { spinner } from "./ui/controls.js";
import { toast } from "./ui/toast.js";

/** @param {boolean} online */
function showConnection(online) {
  const text = t("The server is not answering. Reconnecting…");
  fill(byId("connection"), !online && h("p", { class: "toast" }, spinner(), text));
}

/** Turn `/?deal=617` or `/?variant=seahaven` into a game's address, so that a reload starts none. */
async function followDealLink() {
  const query = new URLSearchParams(location.search);
  if (!["deal", "variant", "columns", "cells"].some((name) => query.has(name))) return;
  let address = "#/";
  try {
    const [deal, table] = [query.get("deal")?.trim(), tableIn(query)];
    if (deal) address = gameAddress(await gameOfDeal(deal, table));
    else if (Object.values(table).some((part) => part !== undefined))
      address = gameAddress(await makeGame({ kind: "random", ...table }));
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
const ready = () =>
  Promise.all([(settingsLoaded = settingsLoaded.catch(loadSettings)), loadVariants()]);
followDealLink().then(() => startRouter(ROUTES, ready));
