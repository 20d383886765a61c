/** A proved hint as the table shows it: the aim that it serves, and how far off that is. */

/** @import {HintView, AimJson} from "#api" */
/** @import {Move} from "../../../table/types.js" */
/** @import {Message} from "../stage/message-line.js" */
import { cardLabel } from "../../../cards/names.js";
import { capitalised, plural } from "../../../words/format.js";

/**
 * What every message about that hint begins with: "Dig out A♥, 2 of 4".
 * @param {HintView} hint
 * @returns {Omit<Message, "text">}
 */
export function aboutPlan({ aim, plan }) {
  const common = /** @type {const} */ ({ topic: "hint", sign: "hint" });
  if (!plan) return common;
  const { label, step, steps } = plan;
  if (steps === 1) return { ...common, heading: label };
  // A column's number would run into the count.
  const count = `${aim?.place ? "move " : ""}${step} of ${steps}`;
  return {
    ...common,
    heading: `${label}, ${count}`,
    progress: { done: step, total: steps },
  };
}

/**
 * The goal, without the words that the heading has.
 * @param {HintView} hint
 */
export function nextGoal({ goal, plan }) {
  if (!plan || !goal?.startsWith(plan.label)) return `${goal}`;
  return capitalised(goal.slice(plan.label.length).replace(/^[.: ]+/, ""));
}

/** @param {HintView} hint */
export function provedNote({ moves_left }) {
  return `Proved to win in ${plural(moves_left ?? 0, "move")}`;
}

/**
 * Whether that is the hint's move. One cell is as good as another.
 * @param {HintView} hint
 * @param {Move | undefined} move
 */
export function follows({ card, to }, move) {
  return move?.card === card && (move.to === to || /^[a-d]{2}$/.test(move.to + to));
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
    heading: plan.label,
    progress: { done: plan.step, total: plan.steps },
    text: `${plural(aim.moves - 1, "move")} to go.`,
  };
}

/** @param {AimJson} aim a card or a column */
export function aimReached({ card, place }) {
  return card ? `${cardLabel(card)} is home.` : `Column ${place} is empty.`;
}
