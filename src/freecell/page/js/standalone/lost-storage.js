/** Getting the browser's storage back, which WebKit gives only to a page that has been reloaded. */

import { kept } from "../base/kept.js";
import { sentences, t } from "../language/messages.js";
import { toast } from "../ui/toast.js";

/** If one reload did not help, another so soon would not either. */
const BETWEEN_RELOADS_MS = 60_000;

const lastReload = kept("sessionStorage", "lost-storage", { at: 0, isTold: true, dropped: false });

/** @param {boolean} dropped whether something that the player did was not saved */
export function reloadForStorage(dropped) {
  if (Date.now() - lastReload.read().at < BETWEEN_RELOADS_MS) return;
  lastReload.write({ at: Date.now(), isTold: false, dropped });
  // Without that note there would be nothing to end a run of reloads.
  if (lastReload.read().at) location.reload();
}

export function sayIfReloadedForStorage() {
  const last = lastReload.read();
  if (last.isTold) return;
  lastReload.write({ ...last, isTold: true });
  const cause = t("The browser lost its storage for a moment, so the game started again.");
  toast(sentences(cause, last.dropped && t("Your last move was dropped.")));
}
