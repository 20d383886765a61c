/** The buttons that step through a reviewed game, replay it, and try it again. */

/** @import {ReviewView} from "#api" */
/** @import {IconName} from "../../ui/icons.js" */
import { fill, h, setAttributes } from "../../base/dom.js";
import { t } from "../../language/messages.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { isToBlame, retryStep } from "./commentary.js";

export class Controls {
  #backward;
  #forward;
  #play;
  #retry;

  /** @param {{seekBy: (moves: number) => void, toggleReplay: () => void, retry: () => unknown}} actions */
  constructor({ seekBy, toggleReplay, retry }) {
    /** @type {(label: string, sign: IconName, moves: number) => HTMLElement} */
    const seekButton = (label, sign, moves) =>
      button(label, {
        icon: sign,
        kind: `icon-only review-${sign}`,
        repeats: true,
        onclick: () => seekBy(moves),
      });
    this.#backward = [
      seekButton(t("First move"), "first", -Infinity),
      seekButton(t("Previous move"), "back", -1),
    ];
    this.#forward = [
      seekButton(t("Next move"), "forward", 1),
      seekButton(t("Last move"), "step", Infinity),
    ];
    this.#play = button(t("Replay"), { kind: "icon-only", onclick: toggleReplay });
    this.#retry = button("", { kind: "primary review-retry", onclick: retry });
    this.element = h(
      "div",
      { class: "review-controls" },
      this.#backward,
      this.#play,
      this.#forward,
      this.#retry,
    );
  }

  /**
   * @param {ReviewView} review
   * @param {number} step
   * @param {boolean} isReplaying
   */
  draw(review, step, isReplaying) {
    for (const control of this.#backward) setSpent(control, step === 0);
    for (const control of this.#forward) setSpent(control, step === review.moves.length);
    const action = isReplaying ? t("Pause") : t("Replay");
    setAttributes(this.#play, { title: action, "aria-label": action });
    fill(this.#play, icon(isReplaying ? "pause" : "play"));
    const from = retryStep(review, step);
    const here = from === null || from === step || isToBlame(review, step);
    fill(
      this.#retry,
      here ? t("Try again from here") : t("Try move {number} again", { number: from + 1 }),
    );
    setSpent(this.#retry, from === null);
  }
}

/**
 * Not `disabled`, which would drop the keyboard's focus.
 * @param {HTMLElement} control
 * @param {boolean} spent
 */
function setSpent(control, spent) {
  setAttributes(control, { "aria-disabled": spent && "true" });
}
