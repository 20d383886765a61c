/** How cards travel. They are already in their new places; these only show the way there. */

/** @import {PlayedMove} from "#api" */
/** @import {Layout, Point, Seat} from "./geometry.js" */
/** @import {Piles} from "./piles.js" */
import { seatCards } from "./geometry.js";
import { afterMove } from "./piles.js";

const EASE = "cubic-bezier(0.3, 0.1, 0.15, 1)";
const FLYING = 100;

/** Each card's latest. @type {WeakMap<HTMLElement, Animation>} */
const glides = new WeakMap();

/**
 * One stretch of a card's journey. Times are in milliseconds from now.
 * @typedef {{to: Seat, start: number, duration: number}} Leg
 */

/**
 * When a card sets off, in milliseconds: the player's at once, and those that follow it in turn.
 * @param {number} index its place among the cards played
 * @param {number} count
 * @param {number} duration of one glide
 */
export function departure(index, count, duration) {
  return index && duration * (0.8 + (index - 1) * (count > 12 ? 0.28 : 0.45));
}

/**
 * The legs of every card that moves: first the player's move, then each card that follows it.
 * @param {Layout} layout
 * @param {{piles: Piles, seats: Map<string, Seat>}} before
 * @param {Piles} after
 * @param {PlayedMove[]} played with none, every card goes at once
 * @param {number} duration of one glide
 */
export function planJourneys(layout, before, after, played, duration) {
  /** @type {Map<string, Leg[]>} */
  const journeys = new Map();
  let { piles, seats } = before;
  for (let index = 0; index < Math.max(1, played.length); index++) {
    piles = index < played.length - 1 ? afterMove(piles, played[index]) : after;
    const next = seatCards(layout, piles);
    const start = departure(index, played.length, duration);
    for (const [card, to] of next) {
      if (to.x === seats.get(card)?.x && to.y === seats.get(card)?.y) continue;
      const legs = journeys.get(card) ?? [];
      const previous = legs.at(-1);
      // A card that is wanted again before it has landed hurries.
      if (previous) previous.duration = Math.min(previous.duration, start - previous.start);
      journeys.set(card, [...legs, { to, start, duration }]);
    }
    seats = next;
  }
  return journeys;
}

/**
 * Glide a card from where it appears to be along its legs, above the cards at rest. Only its face
 * travels: its box is already where taps find it, for scripts and assistive tools that aim at it.
 * @param {HTMLElement} element
 * @param {Point & {z: number}} from
 * @param {Leg[]} legs in order; the last ends where the element lies
 * @param {number} [elapsed] how many milliseconds of it are over already
 */
export function glide(element, from, legs, elapsed = 0) {
  const last = legs[legs.length - 1];
  const duration = last.start + last.duration;
  /** @type {Keyframe[]} */
  const path = [];
  /** Each height, and until when it holds. @type {[zIndex: number, until: number][]} */
  const layers = [];
  /** @type {(time: number, point: Point) => void} */
  const pass = (time, { x, y }) => {
    // Rounding must not put a keyframe before the last one.
    const offset = Math.min(1, Math.max(time / duration, path.at(-1)?.offset ?? 0));
    path.push({
      offset,
      easing: EASE,
      transform: `translate(${x - last.to.x}px, ${y - last.to.y}px)`,
    });
  };
  let here = from;
  pass(0, here);
  for (const leg of legs) {
    pass(leg.start, here);
    pass(leg.start + leg.duration, leg.to);
    // A card that only shifts within its column stays between its neighbours.
    const lift = here.x === leg.to.x && here.z === leg.to.z ? 0 : FLYING;
    layers.push([here.z, leg.start], [leg.to.z + lift, leg.start + leg.duration]);
    here = leg.to;
  }
  glides.set(element, element.children[0].animate(path, { duration, delay: -elapsed }));
  // The browser draws a running change of `z-index` anew in each frame, but not one that waits.
  // Of those that wait, the one that was made last holds.
  for (const [z, until] of layers.reverse())
    if (until > elapsed)
      element.animate({ zIndex: [z, z] }, { delay: until - elapsed, fill: "backwards" });
}

/**
 * Send a card's face off to another seat, and hold it there until it is halted.
 * @param {HTMLElement} element
 * @param {Seat} from where the element lies
 * @param {Seat} to
 * @param {number} duration
 */
export function launch(element, from, to, duration) {
  // not translated: CSS
  const transform = ["none", `translate(${to.x - from.x}px, ${to.y - from.y}px)`];
  element.animate({ zIndex: [to.z + FLYING, to.z + FLYING] }, { fill: "forwards" });
  return element.children[0].animate({ transform }, { duration, easing: EASE, fill: "forwards" });
}

/**
 * Known without asking the browser, which would first have to bring every style up to date.
 * @param {HTMLElement} element
 */
export function isGliding(element) {
  return Number(glides.get(element)?.effect?.getComputedTiming().progress ?? 1) < 1;
}

/** @param {HTMLElement} element */
export function halt(element) {
  for (const animation of element.getAnimations({ subtree: true }))
    if (!(animation instanceof CSSTransition)) animation.cancel();
}

/**
 * How far a card's face is from its box just now.
 * @param {HTMLElement} element
 * @returns {Point}
 */
export function drift(element) {
  const { e: x, f: y } = new DOMMatrix(getComputedStyle(element.children[0]).transform);
  return { x, y };
}

/**
 * A shake of the head, for a card that cannot do what was asked.
 * @param {HTMLElement} element
 * @param {number} duration
 */
export function shake(element, duration) {
  const swings = [0, -5, 5, -3, 2, 0].map((percent) => `translateX(${percent}%)`);
  element.children[0].animate(
    { transform: swings },
    { duration, easing: "ease-in-out", composite: "add" },
  );
}
