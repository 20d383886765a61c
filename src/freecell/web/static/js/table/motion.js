/** How cards travel. They are already in their new places; these only show the way there. */

/** @import {Point, Seat} from "./layout.js" */

const EASE = "cubic-bezier(0.3, 0.1, 0.15, 1)";
const FLYING = 100;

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
 * Glide a card from where it appears to be along its legs, above the cards at rest.
 * @param {HTMLElement} element
 * @param {Point & {z: number}} from
 * @param {Leg[]} legs in order; the last ends where the element lies
 */
export function glide(element, from, legs) {
  const last = legs[legs.length - 1];
  const duration = last.start + last.duration;
  /** @type {Keyframe[][]} */
  const [path, layers] = [[], []];
  /** @type {(time: number, point: Point, zIndex: number) => void} */
  const pass = (time, { x, y }, zIndex) => {
    const offset = Math.min(1, time / duration);
    path.push({
      offset,
      easing: EASE,
      transform: `translate(${x - last.to.x}px, ${y - last.to.y}px)`,
    });
    layers.push({ offset, easing: "step-end", zIndex });
  };
  let here = from;
  pass(0, here, here.z);
  for (const leg of legs) {
    // A card that only shifts within its column stays between its neighbours.
    pass(leg.start, here, leg.to.z + (here.x === leg.to.x && here.z === leg.to.z ? 0 : FLYING));
    pass(leg.start + leg.duration, leg.to, leg.to.z);
    here = leg.to;
  }
  element.animate(path, duration);
  element.animate(layers, duration);
}

/** @param {HTMLElement} element */
export function halt(element) {
  for (const animation of element.getAnimations()) animation.cancel();
}

/**
 * A shake of the head, for a card that cannot do what was asked.
 * @param {Element} element
 * @param {number} duration
 */
export function shake(element, duration) {
  const swings = [0, -5, 5, -3, 2, 0].map((percent) => `translateX(${percent}%)`);
  element.animate({ transform: swings }, { duration, easing: "ease-in-out" });
}
