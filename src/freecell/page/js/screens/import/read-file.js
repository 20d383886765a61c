/** Reading a file that the player chose or dropped. */

import { api } from "../../api/calls.js";
import { ApiError } from "../../api/errors.js";
import { sentences, t } from "../../language/messages.js";

const MAX_BYTES = 1_000_000;
const TELLING_BYTES = 4096;

/**
 * Refuse what the server would, without reading or sending all of it.
 * @param {Blob | string} source
 * @param {AbortSignal} signal
 */
export async function checkSize(source, signal) {
  const content = new Blob([source]);
  if (content.size <= MAX_BYTES) return;
  // The beginning is enough to tell a backup, which is refused with better advice.
  await api.post("/api/text", { body: await bytesOf(content.slice(0, TELLING_BYTES)), signal });
  throw new ApiError(413, "too_large", t("That is too large: a board or record is 1 MB at most."));
}

/**
 * @param {File} file
 * @param {AbortSignal} signal
 */
export async function readText(file, signal) {
  if (/^(image|audio|video)\//.test(file.type)) {
    const cause = t("“{name}” is not a text file.", { name: file.name });
    const advice = t("To copy a game from a picture, use the board editor.");
    throw new ApiError(422, "bad_input", sentences(cause, advice));
  }
  await checkSize(file, signal);
  return (await api.post("/api/text", { body: await bytesOf(file), signal })).text;
}

/** @param {Blob} content */
function bytesOf(content) {
  return content.arrayBuffer().catch(() => {
    throw new ApiError(422, "bad_input", t("That could not be read as a file."));
  });
}
