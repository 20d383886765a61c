/** Getting the whole release for offline use, and changing to a newer one between games. */

/** @import {DownloadNews} from "./workers/messages.js" */
import { kept } from "../base/kept.js";
import { language } from "../language/locale.js";
import { t } from "../language/messages.js";
import { installation, noteInstallation } from "../state/installation.js";
import { toast } from "../ui/toast.js";
import { isHalted, showBrokenDownload, showLoading } from "./notices.js";
import { cacheOf, isWhole } from "./saves/release-cache.js";

/** Names all that this copy of the app keeps, so that another on the same site has its own. */
export const ADDRESS = new URL(".", location.href).pathname;
export const RELEASE = document.documentElement.dataset.release ?? "";
export const CACHE = cacheOf(ADDRESS, RELEASE);

const RETRY_MS = 15_000;
const KEEP_AWAKE_MS = 10_000;

/** Missing on plain http, and in some private windows. The app then works online only. */
const serviceWorkers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** Whether the whole release is served from this device. */
export async function isKept() {
  return Boolean(serviceWorkers?.controller) && isWhole(CACHE);
}

/**
 * Resolves once Python's files are at hand, or can only come from the network.
 */
export async function downloadRelease() {
  noteInstallation({ offline: "loading" });
  let outcome = serviceWorkers ? await tryDownload(serviceWorkers) : "refused";
  while (outcome === "broken") {
    await new Promise((carryOn) => {
      showBrokenDownload(carryOn);
      addEventListener("online", carryOn, { once: true });
      setTimeout(carryOn, RETRY_MS);
    });
    outcome = await tryDownload(navigator.serviceWorker);
  }
  noteInstallation({ offline: outcome });
}

/** Another app on the same site may clear the cache while this one is open. */
export function refillWhenCleared() {
  const look = async () => {
    if (document.hidden || installation.offline !== "ready" || (await isWhole(CACHE))) return;
    await downloadRelease();
    showLoading(null);
  };
  addEventListener("visibilitychange", look);
  addEventListener("hashchange", look);
}

/** @param {Promise<string | undefined>} lastToSave the release that last saved a change */
export async function sayIfNew(lastToSave) {
  // not translated: a key
  const lastToRun = kept("localStorage", `release of ${ADDRESS}`, "");
  const last = lastToRun.read() || (await lastToSave);
  lastToRun.write(RELEASE);
  if (last && last !== RELEASE) toast(t("A new version has begun. Your games are all here."));
}

/**
 * A newer release is fetched whole in the background, and begins at the home screen.
 * @param {() => Promise<unknown>} saved resolves once nothing is left to save
 */
export async function followUpdates(saved) {
  if (!serviceWorkers) return;
  serviceWorkers.addEventListener("controllerchange", async () => {
    const { name } = await (await fetch("release.json")).json();
    // A tab that has handed the game over would take it back by reloading.
    if (name === RELEASE || isHalted()) return;
    await saved();
    location.reload();
  });
  const registration = await serviceWorkers.ready;
  const notice = () => {
    const { waiting } = registration;
    if (waiting && registration.active)
      noteInstallation({ update: () => registration.waiting?.postMessage("begin") });
  };
  const watch = () => registration.installing?.addEventListener("statechange", notice);
  const updateAtHome = () =>
    !isHalted() && /^#?\/?$/.test(location.hash) && installation.update?.();
  // With no network there is simply no news.
  const look = () => document.hidden || registration.update().catch(() => {});
  registration.addEventListener("updatefound", watch);
  addEventListener("hashchange", updateAtHome);
  // An installed app may stay open for weeks.
  addEventListener("visibilitychange", look);
  watch();
  notice();
  updateAtHome();
  look();
}

/**
 * Have the service worker fetch what it still lacks.
 * @param {ServiceWorkerContainer} container
 * @returns {Promise<Exclude<DownloadNews, number> | "refused">}
 */
async function tryDownload(container) {
  showLoading(t("Getting the game ready…"));
  const news = new BroadcastChannel(`download of ${ADDRESS}`);
  let awake;
  try {
    if (!container.controller) await container.register("service-worker.js");
    const { active } = await container.ready;
    const fill = () => [{ language }, "fill"].forEach((message) => active?.postMessage(message));
    // Firefox ends a service worker that has had no event for a minute.
    awake = setInterval(fill, KEEP_AWAKE_MS);
    return await new Promise((resolve) => {
      news.onmessage = (/** @type {MessageEvent<DownloadNews>} */ { data }) => {
        if (typeof data === "number") showLoading(t("Getting the game ready…"), data);
        else resolve(data);
      };
      fill();
    });
  } catch (error) {
    // A TypeError is how a failure of the network is reported.
    return error instanceof TypeError ? "broken" : "refused";
  } finally {
    clearInterval(awake);
    news.close();
  }
}
