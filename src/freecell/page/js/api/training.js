/** Calls about training. A mistake is due by the player's own day, which the server may not share. */

import { api } from "./calls.js";

/** How many minutes the player's clock is ahead of UTC. */
export function utcOffset() {
  return -Math.round(new Date().getTimezoneOffset());
}

/** @param {AbortSignal} [signal] */
export function askAboutTraining(signal) {
  return api.get("/api/training", { query: { utc_offset: utcOffset() }, signal });
}
