/** Shows the screen that the address names. */

import { api, connection } from "../api/calls.js";
import { ApiError, messageOf, wasAbandoned } from "../api/errors.js";
import { byId, fill, h } from "../base/dom.js";
import { Emitter } from "../base/emitter.js";
import { t, tc } from "../language/messages.js";
import { button } from "../ui/controls.js";
import { closeDialogs, dialogsClosed } from "../ui/dialog.js";
import { page } from "../ui/screen-frame.js";
import { followAddress, noteRetreat } from "./trail.js";

/**
 * @typedef {object} Visit
 * @property {string[]} params what the route's pattern captured
 * @property {URLSearchParams} query what follows a `?` after the `#`
 * @property {AbortSignal} signal aborts when the player leaves the screen
 */

/**
 * @typedef {object} Route
 * @property {RegExp} path
 * @property {() => Promise<{mount: (root: HTMLElement, visit: Visit) => unknown}>} load
 * @property {string} [tabsOf] routes that are tabs of one screen share this name
 * @property {boolean} [atOnce] it is drawn without waiting for the game's Python
 */

/** @type {Emitter} */
const refreshes = new Emitter();
let leaving = new AbortController();

/**
 * @param {Route[]} routes
 * @param {() => Promise<unknown>} [ready] what most screens wait for, such as the settings
 */
export function startRouter(routes, ready = async () => {}) {
  // The browser would scroll the screen that is being left, before the next one is drawn.
  history.scrollRestoration = "manual";
  const show = () => showScreen(routes, ready);
  refreshes.listen(show);
  addEventListener("hashchange", () => {
    closeDialogs();
    show();
  });
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link?.matches(".page-header > :first-child")) noteRetreat();
    // A dialog's link to the screen behind it changes no address.
    if (link?.getAttribute("href") === location.hash) closeDialogs();
  });
  return show();
}

/** Aborts when the player leaves the screen that is now on show. */
export function screenSignal() {
  return leaving.signal;
}

/** Draw the screen again from what is saved now. Open dialogs stay. */
export function refreshScreen() {
  refreshes.emit();
}

/**
 * Go to a screen, such as "#/game/7".
 * @param {string} address
 * @param {{replace?: boolean}} [options] `replace` leaves no step for the Back button
 */
export function navigate(address, { replace = false } = {}) {
  if (address === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else if (replace) location.replace(address);
  else location.assign(address);
}

/**
 * Put an explanation in place of a screen that could not be shown.
 * @param {unknown} error
 */
function showFailure(error) {
  const refusal = error instanceof ApiError ? error : null;
  // The refusal names the game's id, which a player would take for a deal's number.
  const message =
    refusal?.code === "not_found"
      ? t("This game is not here. It may have been deleted.")
      : (refusal?.message ?? t("This screen could not be loaded."));
  // A module that failed to load stays failed until the page is loaded again.
  const reload = () => location.reload();
  connection.changed.listen((online) => online && reload(), leaving.signal);
  const actions = [
    button(tc("the home screen", "Home"), { href: "#/", kind: "primary" }),
    button(t("Try again"), { onclick: reload }),
  ];
  const panel = h(
    "div",
    { class: "panel stack" },
    h("p", {}, message),
    h("div", { class: "row" }, actions),
  );
  fill(
    byId("screen"),
    h("div", { class: "screen" }, page({ title: t("That did not open") }, panel)),
  );
}

/**
 * @param {Route[]} routes
 * @param {string} address
 */
function lookUp(routes, address) {
  const [path, query] = address.slice(1).split("?");
  const route = routes.find((candidate) => candidate.path.test(path));
  return { route, path, query, screen: route?.tabsOf ?? path };
}

/**
 * @param {Route[]} routes
 * @param {() => Promise<unknown>} ready
 */
async function showScreen(routes, ready) {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const { route, path, query } = lookUp(routes, location.hash);
  const scroll = followAddress((address) => lookUp(routes, address));
  // Its controls no longer work, and the next screen may be slow to come.
  byId("screen").firstElementChild?.setAttribute("inert", "");
  try {
    if (!route) throw new ApiError(404, "no_screen", t("There is nothing at this address."));
    const [screen] = await Promise.all([route.load(), route.atOnce || ready()]);
    if (signal.aborted) return;
    const root = h("div", { class: "screen", tabindex: -1 });
    fill(byId("screen"), root);
    scrollTo(0, 0);
    // After a refresh, the button that opened a dialog is no longer there to take the focus back.
    dialogsClosed().then(
      () => root.contains(document.activeElement) || root.focus({ preventScroll: true }),
    );
    const params = route.path.exec(path)?.slice(1) ?? [];
    await screen.mount(root, { params, query: new URLSearchParams(query), signal });
    if (scroll && !signal.aborted) scrollTo(0, scroll);
  } catch (error) {
    // A file that would not load is a fault of the page only if the server is there.
    if (!(error instanceof ApiError) && !signal.aborted)
      await api.get("/api/settings").catch(messageOf);
    if (signal.aborted || wasAbandoned(error)) return;
    showFailure(error);
    if (!(error instanceof ApiError) && connection.online) reportError(error);
  }
}
