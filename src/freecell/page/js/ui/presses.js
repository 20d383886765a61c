/**
 * One press, one action, on every screen. A key that is held down presses once, and the second half
 * of a double click never presses a control that the first half brought there.
 */

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 24;
/** A touch that is over sooner than this was made by an assistive tool, which never stutters. */
const LEAST_FINGER_MS = 20;
// not translated: a selector
const CONTROLS = "button, a, label, summary, [role=button]";

/** @typedef {Pick<MouseEvent, "timeStamp" | "clientX" | "clientY">} Tap */

/** The last click that a pointer made. @type {{event: MouseEvent, byFinger: boolean} | null} */
let lastClick = null;
/** What the first half of a double click was aimed at. @type {unknown[]} */
let aimedAt = [];
let touchedAt = 0;
let byFinger = false;
let keyWasPressed = false;
/** @type {WeakSet<Event>} */
const secondHalves = new WeakSet();

/**
 * Whether two taps are so close in time and place that they are one double tap.
 * @param {Tap} first
 * @param {Tap} second
 */
export function isDoubleTap(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apart < DOUBLE_TAP_PIXELS;
}

/**
 * Whether a click is the second half of a double click, or comes later in a burst.
 * @param {Event} click
 */
export function isSecondHalf(click) {
  return secondHalves.has(click);
}

/**
 * Whether a press on an element is left over from a double click on something that covered it.
 * @param {PointerEvent} press
 * @param {Element} element
 */
export function fellThrough(press, element) {
  if (!lastClick || element.contains(/** @type {Node} */ (lastClick.event.target))) return false;
  return isDoubleTap(lastClick.event, press);
}

/** Whether the focus is worth showing: not on a touch screen, until a key is pressed. */
export function mayUseKeys() {
  return keyWasPressed || !matchMedia("(pointer: coarse)").matches;
}

/**
 * A click handler that, if it gives a promise, is not started again by a double click or before
 * that promise has settled.
 * @param {(event: MouseEvent) => unknown} act
 */
export function oneAtATime(act) {
  let [slow, busy] = [false, false];
  return async (/** @type {MouseEvent} */ event) => {
    if (busy || (slow && isSecondHalf(event))) return;
    const result = act(event);
    slow = busy = result instanceof Promise;
    try {
      await result;
    } finally {
      busy = false;
    }
  };
}

/**
 * A control is known by what it shows, since a screen may draw it anew after each press, and by its
 * dialog, since a confirmation repeats the words that asked for it.
 * @param {EventTarget | null} target
 */
function identityOf(target) {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!control) return [target];
  return [control.ariaLabel ?? control.textContent, control.ariaPressed, control.closest("dialog")];
}

/** @param {MouseEvent} event */
function watchClick(event) {
  // Keys and screen readers click with no count, and a label passes its own click on.
  const { detail, timeStamp } = lastClick?.event ?? {};
  if (event.detail === 0 || (event.timeStamp === timeStamp && event.detail === detail)) return;
  // Only a mouse's clicks are counted alike by every browser.
  const second = touchedAt
    ? byFinger && lastClick?.byFinger && isDoubleTap(lastClick.event, event)
    : event.detail > 1;
  lastClick = { event, byFinger };
  const pressed = identityOf(event.target);
  if (!second) aimedAt = pressed;
  else if (pressed.every((trait, index) => trait === aimedAt[index])) secondHalves.add(event);
  else swallow(event);
}

/** @param {KeyboardEvent} event */
function watchKey(event) {
  const { repeat, key, target } = event;
  keyWasPressed = true;
  if (!repeat || !(target instanceof Element) || target.closest("textarea, [data-repeats]")) return;
  if (key === "Enter" || (key === " " && target.closest(CONTROLS))) swallow(event);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function watchPress({ type, pointerType, timeStamp }) {
  if (type === "pointerdown") touchedAt = pointerType === "mouse" ? 0 : timeStamp;
  else byFinger = touchedAt > 0 && timeStamp - touchedAt >= LEAST_FINGER_MS;
}

addEventListener("pointerdown", watchPress, { capture: true });
addEventListener("pointerup", watchPress, { capture: true });
addEventListener("click", watchClick, { capture: true });
addEventListener("keydown", watchKey, { capture: true });
