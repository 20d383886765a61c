/** The player's settings. They live in the server's database; this is the page's copy. */

/** @import {Settings} from "#api" */
import { api, connection } from "../api/calls.js";
import { messageOf } from "../api/errors.js";
import { Emitter } from "../base/emitter.js";
import { Queue } from "../base/queue.js";
import { host } from "../transport/transport.js";

const GLIDE_MS = { slow: 480, normal: 260, fast: 130, off: 0 };
const LOOK_MS = 3000;
const PATIENCE_MS = 10_000;

/** Filled before the first screen is shown. */
export const settings = /** @type {Settings} */ ({});

/** @type {Emitter} */
export const settingsChanged = new Emitter();

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const inTurn = new Queue();

export function loadSettings() {
  return inTurn.add(async () => adopt(await api.get("/api/settings", { patience: PATIENCE_MS })));
}

/** Keep up with what another tab or device changes. In the app, only one tab has the game. */
export async function followSettings() {
  if (host.name === "app") return;
  const look = async () => document.hidden || !connection.online || loadSettings().catch(messageOf);
  addEventListener("focus", look);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    await look();
  }
}

/**
 * Tell a screen when a setting that it was drawn from has changed.
 * @param {keyof Settings} name
 * @param {() => unknown} listener
 * @param {AbortSignal} signal
 */
export function whenSettingChanges(name, listener, signal) {
  let drawnFrom = settings[name];
  settingsChanged.listen(() => {
    if (settings[name] === drawnFrom) return;
    drawnFrom = settings[name];
    listener();
  }, signal);
}

/** @param {Partial<Settings>} changes */
export function saveSettings(changes) {
  return inTurn.add(async () => adopt(await api.patch("/api/settings", { body: changes })));
}

/** How long a card takes to glide, in milliseconds: 0 when nothing is to move. */
export function glideTime() {
  return reducedMotion.matches ? 0 : GLIDE_MS[settings.animation ?? "normal"];
}

/** @param {Settings} saved */
function adopt(saved) {
  if (JSON.stringify(saved) === JSON.stringify(settings)) return;
  Object.assign(settings, saved);
  settingsChanged.emit();
}
