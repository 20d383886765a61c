/** What a place holds, in words. */

/** @import {PositionJson} from "#api" */
import { SUITS, cardLabel, placeName, placeTitle } from "../cards/names.js";
import { commaList, t, tn } from "../language/messages.js";
import { pilesOf } from "./piles.js";

/** @type {Record<string, string>} */
const NONE_HOME = { C: t("no clubs"), D: t("no diamonds"), H: t("no hearts"), S: t("no spades") };

/** @param {string[]} cards */
export const listed = (cards) => commaList(cards.map(cardLabel));

/**
 * @param {PositionJson} position
 * @param {string} place
 */
export function describePlace(position, place) {
  const piles = pilesOf(position);
  if (place === "h") {
    const tops = SUITS.map((suit) => {
      const top = piles.get(`h${suit}`)?.at(-1);
      return top ? cardLabel(top) : NONE_HOME[suit];
    });
    return t("Home: {cards}.", { cards: commaList(tops) });
  }
  const [pile, name] = [piles.get(place), placeTitle(place)];
  if (!pile) return t("This game has no {place}.", { place: placeName(place) });
  if (!pile.length) return t("{place} is empty.", { place: name });
  const cards = listed([...pile].reverse());
  if (pile.length === 1) return t("{place}: {cards}.", { place: name, cards });
  return tn(
    "{place}, {count} card, from the exposed one: {cards}.",
    "{place}, {count} cards, from the exposed one: {cards}.",
    pile.length,
    { place: name, cards },
  );
}
