/** What a newcomer is still to be told. The host remembers, so that a tip is never told twice. */

/** @import {Tips} from "#api" */
import { api } from "../api/calls.js";

/** @typedef {Tips["due"][number]} Tip */

/** @param {AbortSignal} signal */
export async function dueTips(signal) {
  return new Set((await api.get("/api/tips", { signal })).due);
}

/** @param {Tip[]} tips */
export async function noteSeen(...tips) {
  await api.post("/api/tips", { body: { tips } });
}
