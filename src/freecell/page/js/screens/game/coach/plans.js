/** A proved hint as the table shows it: the aim that it serves, and how far off that is. */

/** @import {HintView, AimJson} from "#api" */
/** @import {Move} from "../../../table/types.js" */
/** @import {Message} from "../stage/message-line.js" */
import { cardLabel } from "../../../cards/names.js";
import { t, tn } from "../../../language/messages.js";
import { isCell } from "../../../table/piles.js";

/**
 * What every message about that hint begins with: "Dig out A♥: step 2 of 4".
 * @param {HintView} hint
 * @returns {Omit<Message, "text">}
 */
export function aboutPlan({ plan }) {
  const common = /** @type {const} */ ({ topic: "hint", sign: "hint" });
  if (!plan) return common;
  const { heading, step, steps } = plan;
  return { ...common, heading, progress: steps > 1 ? { done: step, total: steps } : undefined };
}

/** @param {HintView} hint */
export function provedNote({ moves_left }) {
  return tn("Proved to win in {count} move", "Proved to win in {count} moves", moves_left ?? 0);
}

/**
 * Whether that is the hint's move. One cell is as good as another.
 * @param {HintView} hint
 * @param {Move | undefined} move
 */
export function follows({ card, to }, move) {
  return move?.card === card && (move.to === to || [move.to, `${to}`].every(isCell));
}

/**
 * How the aim stands once the hint's move has been played.
 * @param {HintView} hint
 * @returns {Message | null}
 */
export function afterFollowing({ aim, plan }) {
  if (!aim || !plan) return null;
  if (aim.moves === 1)
    return { topic: "aim", sign: "winnable", tone: "good", text: aimReached(aim) };
  return {
    topic: "aim",
    sign: "target",
    heading: plan.label_after,
    progress: { done: plan.step, total: plan.steps },
    text: tn("{count} move to go.", "{count} moves to go.", aim.moves - 1),
  };
}

/** @param {AimJson} aim a card or a column */
export function aimReached({ card, place }) {
  return card
    ? t("{card} is home.", { card: cardLabel(card) })
    : t("Column {column} is empty.", { column: `${place}` });
}
