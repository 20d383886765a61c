/** Telling others of a daily win, in a line that names no card and no move. */

import { api } from "../api/calls.js";
import { wasAbandoned } from "../api/errors.js";
import { fill, h } from "../base/dom.js";
import { t } from "../language/messages.js";
import { copy } from "../ui/clipboard.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";

/**
 * A button for a won game, if it is a daily one.
 * @param {{id: number, kind: string}} game
 * @param {AbortSignal} signal
 */
export function shareButton({ id, kind }, signal) {
  if (kind !== "daily") return null;
  return button(t("Share"), { onclick: () => openShare({ game_id: id }, signal) });
}

/**
 * @param {{game_id: number}} path
 * @param {AbortSignal} signal
 */
async function openShare(path, signal) {
  // Asked for only now, since par may have been proved since the win.
  const { share: text } = await api.get("/api/games/{game_id}/win", { path, signal });
  if (!text) return toast(t("This win has no line to share."));
  const field = h(
    "textarea",
    { class: "field line-to-share", readonly: true, rows: 4, "aria-label": t("Line to share") },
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
