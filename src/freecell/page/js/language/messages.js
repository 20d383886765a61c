/** Whole sentences with named slots, in the player's language. See docs/translating.md. */

import { h } from "../base/dom.js";
import { formatNumber } from "./intl.js";
import { catalogue, language } from "./locale.js";

/**
 * A number is a quantity, written as 1,234. One that names something is passed as a string.
 * @typedef {Record<string, string | number>} Slots
 */
/** @typedef {Node | string} Piece */
/** @typedef {Record<string, Piece | Piece[] | number | ((words: Piece[]) => Node)>} NodeSlots */

const SLOT = /\{(\w+)\}/g;
const TAGGED = /<(\w+)>(.*?)<\/\1>/;
/** @type {NodeSlots} */
const USUAL_TAGS = {
  b: (words) => h("strong", {}, words),
  i: (words) => h("em", {}, words),
  kbd: (words) => h("kbd", {}, words),
};
const PLURALS = new Intl.PluralRules(language);

/**
 * `t("Move {card} home.", { card })`
 * @param {string} english
 * @param {Slots} [slots]
 */
export function t(english, slots = {}) {
  return asText(translated(english, english), slots);
}

/**
 * For a word of several meanings. The context tells translators which one is meant.
 * @param {string} context
 * @param {string} english
 * @param {Slots} [slots]
 */
export function tc(context, english, slots = {}) {
  return asText(translated(`${context}\u0004${english}`, english), slots);
}

/**
 * `tn("{count} move", "{count} moves", count)`
 * @param {string} one
 * @param {string} other
 * @param {number} count
 * @param {Slots} [slots]
 */
export function tn(one, other, count, slots = {}) {
  return asText(formFor(one, other, count), { ...slots, count });
}

/**
 * Like `t`, as children for `h`. A slot may hold nodes, and `<link>words</link>` is wrapped by the
 * function in the slot `link`. `<b>`, `<i>` and `<kbd>` need no slot. Tags do not nest.
 * @param {string} english
 * @param {NodeSlots} [slots]
 */
export function tNodes(english, slots = {}) {
  return asNodes(translated(english, english), slots);
}

/**
 * Like `tn`, with the slots and tags of `tNodes`.
 * @param {string} one
 * @param {string} other
 * @param {number} count
 * @param {NodeSlots} [slots]
 */
export function tnNodes(one, other, count, slots = {}) {
  return asNodes(formFor(one, other, count), { ...slots, count });
}

/**
 * Whole sentences in a row, leaving out those that are empty, false or null.
 * @param {(string | false | null | undefined | 0)[]} parts
 */
export function sentences(...parts) {
  const [start = "", ...rest] = /** @type {string[]} */ (parts.filter(Boolean));
  return rest.reduce(
    (first, second) => tc("two sentences", "{first} {second}", { first, second }),
    start,
  );
}

/**
 * "a, b, c", for names that are read out in order.
 * @param {string[]} items
 */
export function commaList([start = "", ...rest]) {
  return rest.reduce((first, second) => tc("list", "{first}, {second}", { first, second }), start);
}

/**
 * @param {string} key
 * @param {string} english
 */
function translated(key, english) {
  const entry = catalogue[key];
  return typeof entry === "string" ? entry : english;
}

/**
 * @param {string} one
 * @param {string} other
 * @param {number} count
 */
function formFor(one, other, count) {
  const forms = catalogue[one];
  const form = typeof forms === "object" && forms[PLURALS.select(count)];
  return form || (count === 1 ? one : other);
}

/**
 * @param {string} template
 * @param {Slots} slots
 */
function asText(template, slots) {
  return template.replace(SLOT, (_, name) => {
    const value = slots[name];
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/**
 * Only the template is searched for tags, so what is put into a slot stays text.
 * @param {string} template
 * @param {NodeSlots} slots
 * @returns {Piece[]}
 */
function asNodes(template, slots) {
  const tagged = TAGGED.exec(template);
  if (tagged) {
    const [whole, tag, words] = tagged;
    const wrap = /** @type {(words: Piece[]) => Node} */ (slots[tag] ?? USUAL_TAGS[tag]);
    return [
      ...asNodes(template.slice(0, tagged.index), slots),
      wrap(asNodes(words, slots)),
      ...asNodes(template.slice(tagged.index + whole.length), slots),
    ];
  }
  // Splitting puts the slots' names at the odd indices.
  return template.split(SLOT).flatMap((part, index) => {
    const value = /** @type {Piece | Piece[] | number} */ (index % 2 ? slots[part] : part);
    return typeof value === "number" ? formatNumber(value) : value || [];
  });
}
