/** Gives every card and slot the looks and the role that the table's state calls for. */

/** @import {AnalysedMove, AimJson} from "#api" */
/** @import {Badge} from "./badges.js" */
/** @import {Move, TableView} from "./types.js" */
/** @import {Spot} from "./piles.js" */
/** @import {Scene} from "./scene.js" */
import { setAttributes } from "../base/dom.js";
import { tc } from "../language/messages.js";
import { settings } from "../state/settings.js";
import { pin } from "./badges.js";
import { cardsFrom, destinationOf, placeOf, topOf } from "./piles.js";

/** @typedef {AnalysedMove["verdict"]} Verdict */

/**
 * @typedef {object} Outcomes
 * @property {Record<string, Verdict>} cards the best of each card's moves
 * @property {Record<string, Record<string, Verdict>>} moves of each card, by destination
 */

/** @type {Record<Badge, string>} */
const MEANINGS = {
  winnable: tc("a mark on a card", "keeps the win"),
  unwinnable: tc("a mark on a card", "loses"),
  unknown: tc("a mark on a card", "is not known to win or lose"),
  trapped: tc("a mark on a card", "can never go home"),
  aimed: tc("a mark on a card", "the aim"),
};

/**
 * @typedef {object} Marks
 * @property {string[]} [cards]
 * @property {string[]} [places]
 * @property {Move} [move] its cards and destination, with an arrow between them
 * @property {AimJson | null} [aim] its card or column
 * @property {string[] | null} [trapped] cards that no play sends home
 * @property {Outcomes} [outcomes]
 * @property {"hint" | "good" | "bad" | "unproved"} [tone]
 */

/**
 * @typedef {object} TableState
 * @property {TableView | null} view
 * @property {Marks} marks
 * @property {string | null} selected
 * @property {string | null} dragged
 * @property {string | null} source the place from which a move is being typed
 * @property {Spot} cursor
 * @property {boolean} live
 */

/**
 * @param {Scene} scene
 * @param {TableState} state
 */
export function decorate(scene, state) {
  const { live, marks, selected } = state;
  const classes = Object.entries(membersOfClasses(scene, state));
  const badges = badgesOf(scene, state);
  const cursor = scene.elementAt(state.cursor);
  const slots = [...scene.places.values()].map(({ slot }) => slot);
  for (const element of [...scene.cards.values(), ...slots]) {
    for (const [name, members] of classes)
      element.classList.toggle(name, members.includes(element));
    const badge = badges.get(element);
    pin(element, badge);
    setAttributes(element, {
      "aria-description": badge && MEANINGS[badge],
      role: live ? "button" : "img",
      tabindex: live && (element === cursor ? 0 : -1),
      "aria-pressed": live && element.dataset.card === selected && "true",
    });
  }
  const aim = aimOf(state);
  for (const [pile, { place }] of scene.places)
    place.classList.toggle("aimed", pile === aim?.place);
  scene.element.classList.toggle("read-only", !live);
  // As an application, the table gets the arrow and letter keys that a screen reader would keep.
  setAttributes(scene.element, { role: live ? "application" : "group", "data-tone": marks.tone });
  scene.pointArrow(marks.move);
}

/**
 * @param {Scene} scene
 * @param {TableState} state
 */
function membersOfClasses(scene, { view, marks, selected, dragged, source, live }) {
  const { piles } = scene;
  const { cards = [], places = [], move } = marks;
  const legal = view?.legal ?? {};
  const active = dragged ?? selected;
  /** @type {(names: string[]) => (HTMLElement | undefined)[]} */
  const tops = (names) => names.map((pile) => scene.elementAt(topOf(piles, pile)));
  /** @type {(names: string[]) => (HTMLElement | undefined)[]} */
  const elements = (names) => names.map((card) => scene.cards.get(card));
  return {
    selected: [
      ...elements(selected && !dragged ? cardsFrom(piles, selected) : []),
      ...tops(source ? [source] : []),
    ],
    target: tops(
      active ? (legal[active] ?? []).map((to) => destinationOf({ card: active, to })) : [],
    ),
    movable: elements(live ? Object.keys(legal) : []),
    needed: elements(settings.highlight_needed ? (view?.needed ?? []) : []),
    marked: [
      ...elements(move ? [...cards, ...cardsFrom(piles, move.card)] : cards),
      ...tops([...piles.keys()].filter((pile) => places.includes(placeOf(pile)))),
      ...tops(move ? [destinationOf(move)] : []),
    ],
  };
}

/**
 * A puzzle's aim is lit for as long as it lasts.
 * @param {TableState} state
 */
function aimOf({ view, marks }) {
  return marks.aim ?? (view?.puzzle?.state === "open" ? view.puzzle.aim : null);
}

/**
 * The badge on each element that has one. Of two, the later counts.
 * @param {Scene} scene
 * @param {TableState} state
 */
function badgesOf(scene, state) {
  const { trapped, outcomes } = state.marks;
  const active = state.dragged ?? state.selected;
  /** @type {Map<HTMLElement | undefined, Badge | undefined>} */
  const badges = new Map();
  badges.set(scene.cards.get(aimOf(state)?.card ?? ""), "aimed");
  for (const card of trapped ?? []) badges.set(scene.cards.get(card), "trapped");
  if (active)
    for (const [to, verdict] of Object.entries(outcomes?.moves[active] ?? {}))
      badges.set(scene.elementAt(topOf(scene.piles, destinationOf({ card: active, to }))), verdict);
  else
    for (const [card, verdict] of Object.entries(outcomes?.cards ?? {}))
      badges.set(scene.cards.get(card), verdict);
  return badges;
}
