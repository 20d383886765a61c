/** The line under the table, where the game and the coach speak. */

/** @import {IconName} from "../../../ui/icons.js" */
import { fill, h } from "../../../base/dom.js";
import { withCards } from "../../../cards/face.js";
import { sentences, tc } from "../../../language/messages.js";
import { announce } from "../../../ui/announce.js";
import { spinner } from "../../../ui/controls.js";
import { icon } from "../../../ui/icons.js";

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {IconName | "busy"} sign
 * @property {"good" | "bad" | "warn"} [tone]
 * @property {string} [heading] stands over the text
 * @property {{done: number, total: number}} [progress] drawn beside the heading, which says it too
 * @property {{text: string, href: string} | null} [link] follows the text
 * @property {string} [note] a few words of small print
 * @property {(HTMLElement | false | null | undefined)[]} [actions]
 * @property {string} [topic] lets its sender tell whether it is still on show
 */

/** In letters. On a phone, so much text needs the whole width. */
const LONG_TEXT = 120;

export class MessageLine {
  element = h("div", { class: "message-line" });
  /** @type {string | undefined} */
  topic;
  #onFocusLost;

  /** @param {() => void} onFocusLost the button that had the focus is gone */
  constructor(onFocusLost) {
    this.#onFocusLost = onFocusLost;
  }

  get isEmpty() {
    return !this.element.hasChildNodes();
  }

  /** @param {string} text why something was not done */
  warn(text) {
    this.say({ text, sign: "warning", tone: "warn" });
  }

  /** @param {Message | null} message in place of the one on show */
  say(message) {
    const hadFocus = this.element.contains(document.activeElement);
    const bubble = message && buildBubble(message);
    bubble?.classList.toggle("fresh", this.isEmpty);
    fill(this.element, bubble);
    this.topic = message?.topic;
    if (message && message.sign !== "busy") {
      const { heading, text, note } = message;
      announce(sentences(heading && tc("read aloud", "{heading}.", { heading }), text, note));
    }
    if (hadFocus) this.focus();
  }

  /** Put the focus on the message's first button, or else back on the table. */
  focus() {
    const next = this.element.querySelector(".message-actions > :not([aria-hidden])");
    if (next instanceof HTMLElement) next.focus();
    else this.#onFocusLost();
  }
}

/** @param {Message} message */
function buildBubble({ heading, progress, text, link, sign, tone, note, topic, actions = [] }) {
  return h(
    "div",
    {
      class: "message surface",
      "data-tone": tone ?? (sign === "busy" && sign),
      "data-topic": topic,
      "data-long": text.length > LONG_TEXT,
    },
    sign === "busy" ? spinner() : icon(sign),
    h(
      "p",
      { class: "message-text" },
      heading &&
        h(
          "strong",
          { class: "message-heading" },
          h("span", {}, withCards(heading)),
          progress && pips(progress),
          " ",
        ),
      h("span", { class: "message-words" }, withCards(text)),
      " ",
      link && h("a", { class: "message-link", href: link.href }, link.text),
      note && h("span", { class: "message-note" }, note),
    ),
    actions.some(Boolean) && h("div", { class: "message-actions" }, actions),
  );
}

/** @param {{done: number, total: number}} progress */
function pips({ done, total }) {
  const each = Array.from({ length: total }, (_, index) =>
    h("span", { "data-done": index < done }),
  );
  return h("span", { class: "message-pips" }, each);
}
