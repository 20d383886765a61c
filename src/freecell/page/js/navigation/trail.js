/**
 * The screens that led to this one, which its Back button retraces. The trail is kept in the
 * browser's history entry, so it outlasts a reload and follows the browser's own Back.
 */

/** @typedef {{address: string, scroll: number}} Step */

const LONGEST = 12;

/** @type {Step[]} */
let trail = [];
/** @type {string | null} */
let here = null;
let retreating = false;

const currentAddress = () => location.hash || "#/";

/**
 * Where this screen's Back button leads.
 * @param {string} [otherwise] for a player who came straight here
 */
export function wayBack(otherwise = "#/") {
  return trail.at(-1)?.address ?? otherwise;
}

/**
 * Note what the screen now shows, such as a filter, so that a reload or Back returns to it.
 * @param {string} address
 */
export function keepInAddress(address) {
  // The browser tells of a new address a moment late, and the player must not be called back.
  if (currentAddress() !== here) return;
  history.replaceState({ trail }, "", address);
  here = currentAddress();
}

/** A Back button was pressed, so the next screen must not lead back to this one. */
export function noteRetreat() {
  retreating = true;
}

/**
 * Take in that the address has changed.
 * @param {(address: string) => {route: unknown, screen: string}} identify
 * @returns {number} how far down the page was, if the player is returning to it
 */
export function followAddress(identify) {
  const address = currentAddress();
  const next = identify(address);
  const earlier = trail.findIndex((step) => identify(step.address).screen === next.screen);
  const scroll = trail[earlier]?.address === address ? trail[earlier].scroll : 0;
  if (history.state?.trail) trail = history.state.trail;
  else if (address === "#/") trail = [];
  else if (earlier >= 0) trail = trail.slice(0, earlier);
  else if (here !== null && !retreating) {
    const left = identify(here);
    // From one tab, lesson or table to the next is a step sideways.
    if (left.route !== next.route && left.screen !== next.screen)
      trail = [...trail, { address: here, scroll: scrollY }].slice(-LONGEST);
  }
  [here, retreating] = [address, false];
  history.replaceState({ trail }, "");
  return scroll;
}
