/** Telling others of a daily win or a solved daily puzzle, in a line that names no card and no move. */

import { api } from "../api/calls.js";
import { wasAbandoned } from "../api/errors.js";
import { fill, h } from "../base/dom.js";
import { t } from "../language/messages.js";
import { copy } from "../ui/clipboard.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";

/**
 * A button for a won game or a solved puzzle, if it is a day's.
 * @param {{id: number, kind: string, date?: string | null}} game
 * @param {AbortSignal} signal
 */
export function shareButton({ id, kind, date }, signal) {
  if (kind !== "daily" && !(kind === "puzzle" && date)) return null;
  const route = kind === "daily" ? "/api/games/{game_id}/win" : "/api/games/{game_id}/result";
  // Asked for only now, since par may have been proved since the win.
  const onclick = async () =>
    openShare((await api.get(route, { path: { game_id: id }, signal })).share);
  return button(t("Share"), { onclick });
}

/** @param {string | null} text */
function openShare(text) {
  if (!text) return toast(t("This win has no line to share."));
  const field = h(
    "textarea",
    { class: "field line-to-share", readonly: true, rows: 6, "aria-label": t("Line to share") },
    text,
  );
  const outcome = h(
    "p",
    { class: "soft", role: "status" },
    t("It gives away no card and no move."),
  );
  const copyLine = async () =>
    fill(
      outcome,
      (await copy(field)) ? t("Copied.") : t("The text is selected: copy it with your browser."),
    );
  const send = () =>
    navigator.share({ text }).catch((error) => (wasAbandoned(error) ? undefined : copyLine()));
  openDialog(
    { title: t("Share your win") },
    field,
    outcome,
    h(
      "div",
      { class: "row dialog-actions" },
      "share" in navigator && button(t("Send…"), { icon: "export", onclick: send }),
      button(t("Copy"), { kind: "primary", icon: "copy", onclick: copyLine }),
    ),
  );
}
