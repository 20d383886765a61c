/** The cards to choose from, laid out like a keyboard: a card keeps its spot as others go. */

import { h } from "../../base/dom.js";
import { rankAsShown } from "../../cards/letters.js";
import { DECK, SUITS, spokenCard } from "../../cards/names.js";
import { suitIcon } from "../../cards/shapes.js";
import { t } from "../../language/messages.js";

/** @type {Record<string, number | undefined>} */
const STRIDES = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

export class Picker {
  #keys;
  #cursor = 0;

  /** @param {(card: string) => void} onPick */
  constructor(onPick) {
    this.#keys = DECK.map((card, index) =>
      h(
        "button",
        {
          type: "button",
          "data-suit": card[1],
          "aria-label": spokenCard(card),
          onclick: () => {
            this.#cursor = index;
            onPick(card);
          },
        },
        rankAsShown(card[0]),
        suitIcon(card[1]),
      ),
    );
    this.element = h(
      "div",
      {
        class: "picker",
        role: "toolbar",
        "aria-label": t("Cards not yet placed"),
        onkeydown: (event) => this.#key(event),
      },
      SUITS.map((suit) => {
        const keys = this.#keys.filter((key) => key.dataset.suit === suit);
        return h(
          "div",
          { class: "picker-suit" },
          keys.map((key) => h("span", {}, key)),
        );
      }),
    );
  }

  /** @param {string[]} cards */
  offer(cards) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#keys.forEach((key, index) => (key.hidden = !cards.includes(DECK[index])));
    this.#rest(this.#nearest(this.#cursor, 1) ?? this.#nearest(this.#cursor, -1) ?? 0, hadFocus);
  }

  focus() {
    this.#rest(this.#cursor, true);
  }

  /**
   * The first card on offer from that index on, going by strides.
   * @param {number} from
   * @param {number} stride
   * @param {number} [left] only a key that stands this far across will do
   */
  #nearest(from, stride, left) {
    for (let index = from; this.#keys[index]; index += stride) {
      const key = this.#keys[index];
      if (!key.hidden && (left === undefined || key.offsetLeft === left)) return index;
    }
    return null;
  }

  /**
   * @param {number} cursor the one card that Tab stops at
   * @param {boolean} focus
   */
  #rest(cursor, focus) {
    this.#cursor = cursor;
    this.#keys.forEach((key, index) => (key.tabIndex = index === cursor ? 0 : -1));
    if (focus) this.#keys[cursor].focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const stride = STRIDES[event.key];
    if (!stride) return;
    event.preventDefault();
    // What is above or below a key depends on how picker.css has wrapped the suits.
    const left = /Up|Down/.test(event.key) ? this.#keys[this.#cursor].offsetLeft : undefined;
    this.#rest(this.#nearest(this.#cursor + stride, stride, left) ?? this.#cursor, true);
  }
}
