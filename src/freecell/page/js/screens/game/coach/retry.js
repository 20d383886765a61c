/** A second try from a review: each move is told whether it keeps the win, and what it costs. */

/** @import {AnalysedMove, VerdictView} from "#api" */
/** @import {Message} from "../stage/message-line.js" */
/** @import {Stage} from "../stage/stage.js" */
import { messageOf } from "../../../api/errors.js";
import { t, tn } from "../../../language/messages.js";
import { button } from "../../../ui/controls.js";
import { backToReview } from "../stage/back-to-review.js";
import { askForAnalysis } from "./asking.js";
import { aboutLoss, marksOfLoss } from "./causes.js";

export class Retry {
  #stage;
  #query;

  /**
   * @param {Stage} stage
   * @param {URLSearchParams} query may say that the move was a `detour`, or that the game was `won`
   */
  constructor(stage, query) {
    this.#stage = stage;
    this.#query = query;
  }

  /** @returns {Message | null} the task, until a move is made and whenever it is taken back */
  notice() {
    const { moves, given_moves: given } = this.#stage.session.game;
    return moves > given ? null : { text: this.#task, sign: "restart", actions: [backToReview()] };
  }

  get #task() {
    if (this.#query.has("detour")) return t("Try again from here: find a shorter way.");
    if (this.#query.has("won")) return t("Try again from here: find the shortest win.");
    return t("Try again from here: find a move that keeps the win.");
  }

  /**
   * Say how the move just made has turned out.
   * @param {VerdictView} judgement of the position after it
   * @returns {boolean} false if the verdict is not about that move
   */
  mark({ verdict, lost_at, cause }) {
    const { session, table, messages } = this.#stage;
    if (verdict === "winnable") this.#countCost();
    else if (lost_at === session.game.moves) {
      table.mark(marksOfLoss(cause));
      messages.say({
        ...aboutLoss(t("That move loses the game."), cause, session.game),
        actions: [this.#takeBack()],
      });
    } else return false;
    return true;
  }

  async #countCost() {
    const { session, messages } = this.#stage;
    /** @type {Message} */
    const kept = {
      text: t("That move keeps the win."),
      sign: "winnable",
      tone: "good",
      topic: "cost",
    };
    messages.say({ ...kept, note: t("Counting its cost…"), actions: [backToReview()] });
    const step = session.game.moves - 1;
    const analysis = await askForAnalysis(session, { step }).catch(
      (error) => void messageOf(error),
    );
    if (analysis === null || messages.topic !== "cost") return;
    const cost = analysis && aboutCost(analysis.moves);
    const actions = [cost?.tone === "warn" && this.#takeBack(), backToReview()];
    messages.say({ ...kept, ...cost, actions });
  }

  #takeBack() {
    const onclick = () => this.#stage.session.actHere("undo");
    return button(t("Take it back"), { kind: "primary", onclick });
  }
}

/**
 * @param {AnalysedMove[]} moves that there were, best first
 * @returns {Partial<Message>}
 */
function aboutCost(moves) {
  const warning = /** @type {const} */ ({ sign: "warning", tone: "warn" });
  const played = moves.find((move) => move.played);
  // Cell to cell, or a whole column to an empty one, is not among the distinct moves.
  if (!played)
    return {
      ...warning,
      text: t("That move keeps the win, but it changes nothing: it adds 1 move."),
    };
  const { wasted } = played;
  if (wasted === null) return {};
  const isProved = played.shortest && moves[0].shortest;
  if (!wasted) {
    const text = isProved
      ? t("Well played: that move keeps the win, and no move wins sooner.")
      : t("Well played: that move keeps the win, and no shorter win was found.");
    return { text };
  }
  const text = isProved
    ? tn(
        "That move keeps the win, but it adds {count} move to the shortest win.",
        "That move keeps the win, but it adds {count} moves to the shortest win.",
        wasted,
      )
    : tn(
        "That move keeps the win, but it adds {count} move to the shortest win found.",
        "That move keeps the win, but it adds {count} moves to the shortest win found.",
        wasted,
      );
  return { ...warning, text };
}
