/** Some hosts give each upload a new path, which leaves the saved games under the old one. */

import { api } from "../api/calls.js";
import { ApiError } from "../api/errors.js";
import { kept } from "../base/kept.js";
import { t } from "../language/messages.js";
import { noteInstallation } from "../state/installation.js";
import { WorkerTransport } from "./calls.js";
import { ADDRESS } from "./release.js";
import { Saves, otherCopies } from "./saves/saves.js";

const PATIENCE_MS = 600_000;

// not translated: a key
const brought = kept("localStorage", `brought to ${ADDRESS}`, /** @type {string[]} */ ([]));

export async function offerOtherCopies() {
  const others = (await otherCopies(ADDRESS)).filter((other) => !brought.read().includes(other));
  const releases = await Promise.all(others.map((other) => new Saves(other).lastRelease()));
  const played = others.filter((_, index) => releases[index]);
  if (!played.length) return;
  const bringOthers = async () => {
    for (const address of played) {
      await api.post("/api/restore", { body: await backupOf(address), patience: PATIENCE_MS });
      brought.write([...brought.read(), address]);
    }
    noteInstallation({ bringOthers: null });
  };
  noteInstallation({ bringOthers });
}

/**
 * That copy's games stay as they are.
 * @param {string} address
 * @returns {Promise<Blob>}
 */
function backupOf(address) {
  return new Promise((resolve, reject) => {
    const fail = () => {
      other.close();
      reject(new ApiError(507, "storage", t("The other copy’s games could not be read.")));
    };
    const other = new WorkerTransport(Promise.resolve({}), fail);
    other.open(address);
    other.send({ method: "GET", path: "/api/backup", fetchesFile: true }).then((reply) => {
      if (reply.status !== 200 || !("file" in reply)) return fail();
      other.close();
      resolve(/** @type {Blob} */ (reply.file));
    }, fail);
  });
}
