/** Every move of the game with what it cost, for a screen that has the room. */

/** @import {ReviewView, ReviewedMove} from "#api" */
import { fill, h, setAttributes } from "../../base/dom.js";
import { withCards } from "../../cards/face.js";
import { moveInWords } from "../../cards/names.js";
import { t, tc } from "../../language/messages.js";

export class MoveList {
  #rows;

  /**
   * @param {ReviewView} review
   * @param {(step: number) => void} onSeek
   */
  constructor(review, onSeek) {
    this.#rows = review.moves.map((move, index) => {
      const cost = h("span", { class: "review-cost" });
      const control = h(
        "button",
        { type: "button", class: "review-row", onclick: () => onSeek(index + 1) },
        h("span", { class: "review-number" }, `${index + 1}. `),
        h("span", {}, withCards(moveInWords(move))),
        " ",
        cost,
      );
      return { control, cost };
    });
    const items = this.#rows.map(({ control }) => h("li", {}, control));
    this.element = h("ol", { class: "review-rows review-moves", "aria-label": t("Moves") }, items);
    this.draw(review);
  }

  /** @param {ReviewView} review */
  draw({ moves }) {
    this.#rows.forEach(({ cost }, index) => {
      const move = moves[index];
      setAttributes(cost, {
        "data-mark": move.hinted ? "hinted" : (move.mark ?? (move.danger && "danger")),
      });
      fill(cost, costOf(move));
    });
  }

  /** @param {number} step */
  show(step) {
    const hadFocus = this.element.contains(document.activeElement);
    // One stop for Tab; the arrow keys go from move to move.
    const stop = this.#rows[Math.max(0, step - 1)].control;
    this.#rows.forEach(({ control }, index) => {
      const current = index === step - 1 && "step";
      setAttributes(control, { "aria-current": current, tabindex: control === stop ? 0 : -1 });
    });
    if (hadFocus) stop.focus({ preventScroll: true });
    stop.scrollIntoView({ block: "nearest" });
  }
}

/** @param {ReviewedMove} move */
function costOf({ mark, wasted, hinted, danger, only }) {
  if (mark === "losing") return tc("a move", "Lost");
  if (danger && !wasted) return only ? t("Only move") : t("Danger passed");
  if (!wasted) return hinted && t("Hint");
  return hinted ? t("Hint +{added}", { added: wasted }) : `+${wasted}`;
}
