/** The review of a game, won or not. */

/** @import {GameView, ReviewView} from "#api" */
/** @import {Visit} from "../../navigation/router.js" */
import { api } from "../../api/calls.js";
import { messageOf } from "../../api/errors.js";
import { fill, h, setAttributes } from "../../base/dom.js";
import { openExport } from "../../dialogs/export.js";
import { formatNumber } from "../../language/intl.js";
import { t, tc } from "../../language/messages.js";
import { gameAddress, reviewAddress } from "../../navigation/addresses.js";
import { navigate } from "../../navigation/router.js";
import { keepInAddress, wayBack } from "../../navigation/trail.js";
import { whenSettingChanges } from "../../state/settings.js";
import { Table } from "../../table/table.js";
import { workbench } from "../../table/workbench.js";
import { button, meter } from "../../ui/controls.js";
import { emptyState } from "../../ui/panels.js";
import { OUTCOMES, gameName } from "../../words/games.js";
import { retryStep } from "./commentary.js";
import { fetchReview } from "./fetching.js";
import { Overview } from "./overview.js";
import { Stepper } from "./stepper.js";

/**
 * `?move=N` opens it at that move, and `?replay` plays the moves from the start.
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, visit) {
  const { params, signal } = visit;
  const path = { game_id: params[0] };
  const game = await api.get("/api/games/{game_id}", { path, signal });
  const table = new Table({ signal, depth: 15 });
  const panel = h("section", { class: "panel stack", "aria-label": tc("noun", "Review") });
  fill(root, workbench({ ...header(game), kind: "review" }, table, panel));
  table.show({ position: game.position });
  if (!game.total_moves) return fill(panel, nothingToReview(game));

  /** @type {ReturnType<typeof open> | undefined} */
  let shown;
  try {
    for await (const { review, isDraft } of fetchReview(game.id, showProgress(panel), signal)) {
      if (!review.moves.length) return fill(panel, nothingToReview(game));
      if (!shown && game.status === "playing")
        await api.post("/api/games/{game_id}/help", { path, signal });
      if (shown) shown.stepper.refine(review);
      else shown = open(game, review, { table, panel, visit });
      shown.overview.draw(review, isDraft);
    }
  } catch (error) {
    // A draft is true as far as it goes, so it stays.
    if (!shown) throw error;
    shown.overview.stopProving(messageOf(error));
  }
}

/**
 * Fill the panel with the review, at the move that the address asks for.
 * @param {GameView} game
 * @param {ReviewView} review
 * @param {{table: Table, panel: HTMLElement, visit: Visit}} screen
 */
function open(game, review, { table, panel, visit: { query, signal } }) {
  const { id } = game;
  const onRetry = async () => {
    const step = retryStep(stepper.review, stepper.step);
    if (step === null) return;
    const request = { path: { game_id: id }, body: { step }, signal };
    const attempt = await api.post("/api/games/{game_id}/retry", request);
    const detour = stepper.review.moves[step]?.wasted && step < stepper.step ? "&detour" : "";
    const won = game.status === "won" ? "&won" : "";
    navigate(`${gameAddress(attempt.id)}?review=${id}&move=${stepper.step}${detour}${won}`);
  };
  const stepper = new Stepper(id, review, table, { onRetry, signal });
  const overview = new Overview(game, review, (step) => stepper.seek(step));
  whenSettingChanges("hide_clock", () => overview.drawFigures(stepper.review), signal);
  stepper.stepped.listen((step) => overview.show(step));
  fill(panel, overview.element, stepper.element);
  // Back from a retry or from Strategy returns to the move that was on show.
  panel.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a, .review-retry"))
      keepInAddress(`${reviewAddress(id)}?move=${stepper.step}`);
  });
  const asked = Number.parseInt(query.get("move") ?? "");
  stepper.begin(Number.isNaN(asked) ? (review.lost_at ?? 0) : asked);
  if (query.has("replay")) stepper.replayFromStart();
  return { stepper, overview };
}

/** @param {GameView} game */
function header(game) {
  const { words, tone } = OUTCOMES[game.status];
  const onclick = () => openExport(game.id);
  return {
    title: t("Review: {game}", { game: gameName(game) }),
    back: wayBack(game.status === "playing" ? gameAddress(game.id) : "#/games"),
    actions: [
      h("span", { class: `badge ${tone}` }, words),
      button(t("Export"), { icon: "export", kind: "icon-only", onclick }),
    ],
  };
}

/**
 * Fill the panel with a progress bar, and give the function that moves it on.
 * @param {HTMLElement} panel
 */
function showProgress(panel) {
  const bar = h("div", { role: "progressbar", "aria-label": t("Reviewing") });
  const percentage = h("p", { class: "soft" });
  const title = h("h2", {}, t("Reviewing your game"));
  fill(panel, h("div", { class: "review-progress" }, title, bar, percentage));
  /** @param {number} fraction */
  const update = (fraction) => {
    const percent = Math.round(fraction * 100);
    setAttributes(bar, { "aria-valuenow": percent });
    fill(bar, meter(fraction));
    const done = formatNumber(percent / 100, { style: "percent" });
    fill(percentage, t("The coach is solving every position: {done}", { done }));
  };
  update(0);
  return update;
}

/** @param {GameView} game */
function nothingToReview({ id }) {
  return emptyState(
    t("No moves to review"),
    t("This game is still at its start. A review goes through the moves that were played."),
    button(t("Go to the table"), { kind: "primary", href: gameAddress(id) }),
  );
}
