/** Starts the app with no server: the game's Python in a worker, and then the usual page. */

import { language } from "../language/locale.js";
import { t } from "../language/messages.js";
import { noteInstallation } from "../state/installation.js";
import { host } from "../transport/transport.js";
import { WorkerTransport } from "./calls.js";
import { followInstalling } from "./installing.js";
import { reloadForStorage, sayIfReloadedForStorage } from "./lost-storage.js";
import { showHalt, showLoading } from "./notices.js";
import { offerOtherCopies } from "./other-copies.js";
import {
  ADDRESS,
  RELEASE,
  downloadRelease,
  followUpdates,
  isKept,
  refillWhenCleared,
  sayIfNew,
} from "./release.js";
import { Saves } from "./saves/saves.js";
import { takeOver } from "./tabs.js";

/** A start that is quicker than this goes unremarked. */
const USUAL_START_MS = 2500;

const saves = new Saves(ADDRESS);
const firstAnswers = Promise.all([
  // What is the same for every new player, so that the page has it before Python has arrived.
  fetch(`static/first-answers/${language}.json`).then((response) => response.json()),
  saves.firstAnswers(RELEASE, language),
]).then(
  ([{ forAll, forNew }, saved]) => ({ ...forAll, ...(saved ?? forNew) }),
  () => ({}),
);
const transport = new WorkerTransport(firstAnswers, halt, reloadForStorage);
host.name = "app";
host.transport = transport;

/** @param {import("./workers/messages.js").Halt} reason */
function halt(reason) {
  transport.close();
  showHalt(reason);
}

/** @param {boolean} wasKept */
async function startPython(wasKept) {
  if (wasKept) noteInstallation({ offline: "ready" });
  else await downloadRelease();
  await takeOver(() => halt("another tab")); // not translated: a code
  const slow = setTimeout(() => showLoading(t("Starting…")), wasKept ? USUAL_START_MS : 0);
  await transport.open();
  clearTimeout(slow);
  showLoading(null);
  refillWhenCleared();
  await offerOtherCopies().catch(() => {});
}

// A page that is frozen for the Back button must not hold a save open, which would block the next.
addEventListener("pagehide", () => transport.close());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

followUpdates(() => transport.saved());
followInstalling();
sayIfNew(saves.lastRelease().catch(() => undefined));
sayIfReloadedForStorage();
isKept().then((wasKept) => {
  startPython(wasKept);
  // Python takes the longer, so its worker is begun before the page is drawn.
  setTimeout(() => import("../main.js"));
});
