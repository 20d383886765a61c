/** Buttons for the moves that mattered: the best, the dangers, the marked ones, and smaller costs. */

/** @import {ReviewView} from "#api" */
/** @import {Child} from "../../base/dom.js" */
import { fill, h, setAttributes } from "../../base/dom.js";
import { t, tc, tn } from "../../language/messages.js";
import { isInHand } from "./in-hand.js";

export class Moments {
  element = h("div", { class: "review-moments", role: "group", "aria-label": t("Marked moves") });
  #step = 0;
  /** A refined review that waits until the player has let go. @type {ReviewView | null} */
  #waiting = null;
  /** The steps that each button leads to. @type {Map<HTMLElement, number[]>} */
  #buttons = new Map();
  #onSeek;

  /** @param {(step: number) => void} onSeek */
  constructor(onSeek) {
    this.#onSeek = onSeek;
    // The element stops matching :hover and :focus-within only after these events.
    const catchUp = () => setTimeout(() => this.#waiting && this.draw(this.#waiting));
    setAttributes(this.element, { onpointerleave: catchUp, onfocusout: catchUp });
  }

  /** @param {ReviewView} review */
  draw(review) {
    this.#waiting = this.#buttons.size && isInHand(this.element) ? review : null;
    if (this.#waiting) return;
    this.#buttons.clear();
    const moves = review.moves.map((move, index) => ({ ...move, step: index + 1 }));
    if (review.best) this.#add([review.best], "best", [tc("a move", "Best")], []);
    const dangers = moves.filter(({ danger }) => danger).map(({ step }) => step);
    const passed = tn("{count} danger", "{count} dangers", dangers.length);
    if (dangers.length) this.#add(dangers, "danger", [passed], []);
    const praised = this.#buttons.size;
    for (const { mark, step, wasted } of moves) {
      if (!mark) continue;
      const cost =
        mark === "losing"
          ? shortening(t("Lost the game"), tc("a move", "Lost"))
          : shortening(t("Detour, +{added}", { added: wasted ?? 0 }), `+${wasted}`);
      this.#add([step], mark, moveName(step), cost);
    }
    const rest = moves.filter(({ mark, wasted }) => wasted && !mark);
    this.#addSlower(tally(rest.filter(({ hinted }) => !hinted)), this.#buttons.size > praised);
    const { steps, added } = tally(rest.filter(({ hinted }) => hinted));
    if (steps.length)
      this.#add(
        steps,
        "hinted",
        [tn("{count} hint", "{count} hints", steps.length)],
        [`+${added}`],
      );
    const unmarked = h("p", { class: "soft" }, t("No losing move or detour was found."));
    fill(this.element, [...this.#buttons.keys()], this.#buttons.size === praised && unmarked);
    this.show(this.#step);
  }

  /** @param {number} step */
  show(step) {
    this.#step = step;
    for (const [control, steps] of this.#buttons)
      setAttributes(control, { "aria-current": steps.includes(step) && "step" });
  }

  /**
   * @param {ReturnType<typeof tally>} slower
   * @param {boolean} followsMarked
   */
  #addSlower({ steps, added }, followsMarked) {
    if (steps.length === 1) {
      const cost = shortening(t("Slower, +{added}", { added }), `+${added}`);
      this.#add(steps, "slower", moveName(steps[0]), cost);
    } else if (steps.length) {
      const name = followsMarked
        ? tn("{count} more", "{count} more", steps.length)
        : tn("{count} slower move", "{count} slower moves", steps.length);
      this.#add(steps, "slower", [name], shortening(t("+{added} in all", { added }), `+${added}`));
    }
  }

  /**
   * @param {number[]} steps each press goes to the next of them
   * @param {string} swatch
   * @param {Child[]} name
   * @param {Child[]} cost
   */
  #add(steps, swatch, name, cost) {
    const onclick = () => this.#onSeek(steps.find((step) => step > this.#step) ?? steps[0]);
    const control = h(
      "button",
      { type: "button", class: "button review-moment", onclick },
      h("span", { class: `swatch ${swatch}` }),
      h("span", {}, name),
      " ",
      h("span", { class: "soft" }, cost),
    );
    this.#buttons.set(control, steps);
  }
}

/** @param {{step: number, wasted: number | null}[]} moves */
function tally(moves) {
  const added = moves.reduce((sum, { wasted }) => sum + (wasted ?? 0), 0);
  return { steps: moves.map(({ step }) => step), added };
}

/** @param {number} number */
function moveName(number) {
  return shortening(t("Move {number}", { number }), `${number}`);
}

/**
 * Words, and what a small screen shows in their place. Screen readers always get the words.
 * @param {string} words
 * @param {string} brief
 */
function shortening(words, brief) {
  return [
    h("span", { class: "review-wordy" }, words),
    h("span", { class: "review-brief", "aria-hidden": "true" }, brief),
  ];
}
