import { api } from "../../../api/calls.js";
import { ApiError } from "../../../api/errors.js";
import { t } from "../../../language/messages.js";
import { reviewAddress } from "../../../navigation/addresses.js";
import { keepInAddress } from "../../../navigation/trail.js";
import { button } from "../../../ui/controls.js";

/**
 * The way from a retry to the review and the move that its address names.
 * @param {HTMLElement | null} [otherwise] stands in if it names none, or that game has been deleted
 */
export function backToReview(otherwise = null) {
  const address = location.hash;
  const [table, search] = address.split("?");
  const query = new URLSearchParams(search);
  const [reviewed, move] = ["review", "move"].map((name) => Number.parseInt(query.get(name) ?? ""));
  if (!reviewed) return otherwise;
  const href = reviewAddress(reviewed) + (move ? `?move=${move}` : "");
  const link = button(t("Back to review"), { href });
  api.get("/api/games/{game_id}", { path: { game_id: reviewed } }).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    if (error.code !== "not_found") return;
    link.replaceWith(...(otherwise ? [otherwise] : []));
    query.delete("review");
    if (location.hash === address) keepInAddress(`${table}?${query}`);
  });
  return link;
}
