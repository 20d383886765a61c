/** One tab has the game: the one that was opened last. */

import { t } from "../language/messages.js";
import { toast } from "../ui/toast.js";
import { ADDRESS } from "./release.js";

/**
 * Take the game from any other tab, once this one is on show. Should that one not hear of it, the
 * saves themselves refuse whichever of the two is behind.
 * @param {() => void} onTaken called when a later tab takes it from this one
 */
export async function takeOver(onTaken) {
  while (document.hidden) {
    await new Promise((shown) => addEventListener("visibilitychange", shown, { once: true }));
  }
  const tabs = new BroadcastChannel(`tabs of ${ADDRESS}`);
  const since = Date.now();
  tabs.onmessage = (/** @type {MessageEvent<number | "handed over">} */ { data }) => {
    if (data === "handed over") toast(t("This tab has taken the game over from another."));
    else if (data > since) {
      onTaken();
      tabs.postMessage("handed over");
      tabs.close();
    }
  };
  tabs.postMessage(since);
}
