/** Starts the app with no server: the game's Python in a worker, and then the usual page. */

import { language } from "../language/locale.js";
import { t } from "../language/messages.js";
import { host } from "../transport/transport.js";
import { WorkerTransport } from "./calls.js";
import { followInstalling } from "./installing.js";
import { showHalt, showLoading } from "./notices.js";
import { ADDRESS, RELEASE, downloadRelease, followUpdates } from "./release.js";
import { Saves } from "./saves/saves.js";
import { takeOver } from "./tabs.js";

/** A start that is quicker than this goes unremarked. */
const USUAL_START_MS = 2500;

const FOR_A_NEW_PLAYER = { "/api/settings": document.documentElement.dataset.settings ?? "" };

const firstAnswers = new Saves(ADDRESS).firstAnswers(RELEASE, language).then(
  (saved) => saved ?? FOR_A_NEW_PLAYER,
  () => ({}),
);
const transport = new WorkerTransport(firstAnswers, halt);
host.name = "app";
host.transport = transport;

/** @param {import("./workers/messages.js").Halt} reason */
function halt(reason) {
  transport.close();
  showHalt(reason);
}

async function startPython() {
  const hasDownloaded = await downloadRelease();
  await takeOver(() => halt("another tab")); // not translated: a code
  const slow = setTimeout(() => showLoading(t("Starting…")), hasDownloaded ? 0 : USUAL_START_MS);
  await transport.open();
  clearTimeout(slow);
  showLoading(null);
}

// A page that is frozen for the Back button must not hold a save open, which would block the next.
addEventListener("pagehide", () => transport.close());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

startPython();
followUpdates(() => transport.saved());
followInstalling();
import("../main.js");
