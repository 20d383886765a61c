/** What the app says while it loads, and when it cannot go on. */

/** @import {Halt} from "./workers/messages.js" */
import { byId, fill, h } from "../base/dom.js";
import { formatNumber } from "../language/intl.js";
import { t } from "../language/messages.js";
import { button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";

/** @type {Record<Halt, {title: string, text: string, action: string}>} */
const HALTS = {
  "another tab": {
    title: t("The game is open in another tab"),
    text: t("That tab has taken over, with every move that you made here."),
    action: t("Play here"),
  },
  "changed elsewhere": {
    title: t("Your saved games have changed"),
    text: t("Another tab changed them, or the browser cleared them. Your last tap was not saved."),
    action: t("Play here"),
  },
  "no storage": {
    title: t("Games cannot be saved here"),
    text: t(
      "This browser does not let the game use its storage. Allow this site to save data, " +
        "or open it outside a private window.",
    ),
    action: t("Try again"),
  },
  failed: {
    title: t("The game has stopped"),
    text: t(
      "Part of it did not load, or the device ran short of memory. " +
        "Every move that was counted is saved.",
    ),
    action: t("Start again"),
  },
};

const words = h("span", { role: "status" });
const percentage = h("span", { "aria-hidden": "true" });
const bar = h("progress", { "aria-label": t("Download") });
const pill = h("div", { class: "toast surface" });
const holder = h("aside", { class: "toast-holder loading", "aria-label": t("Loading") }, pill);

/**
 * @param {string | null} text null takes the notice away
 * @param {number} [fraction] of the download
 */
export function showLoading(text, fraction) {
  if (text === null) return holder.remove();
  if (words.textContent !== text) say(text, words, percentage, bar);
  bar.hidden = fraction === undefined;
  bar.value = fraction ?? 0;
  percentage.hidden = bar.hidden;
  fill(percentage, formatNumber(Math.floor(100 * bar.value) / 100, { style: "percent" }));
}

/** @param {(event: Event) => unknown} carryOn */
export function showBrokenDownload(carryOn) {
  const text = t("The download broke off. What has arrived is kept.");
  say(text, words, button(t("Carry on"), { kind: "primary", onclick: carryOn }));
}

export function isHalted() {
  return document.body.classList.contains("halted");
}

/**
 * Put an explanation in place of the game, for good.
 * @param {Halt} reason
 */
export function showHalt(reason) {
  const { title, text, action } = HALTS[reason];
  const again = button(action, { kind: "primary", onclick: () => location.reload() });
  const panel = h(
    "div",
    { class: "panel stack", role: "alert" },
    h("h1", {}, title),
    h("p", {}, text),
    again,
  );
  closeDialogs();
  // The screen that is underneath must not hear its shortcuts.
  addEventListener("keydown", (event) => event.stopPropagation(), { capture: true });
  document.querySelector(".halt")?.remove();
  document.body.classList.add("halted");
  byId("screen").after(h("main", { class: "halt" }, panel));
  again.focus();
}

/**
 * @param {string} text
 * @param {Node[]} parts
 */
function say(text, ...parts) {
  fill(words, text);
  fill(pill, parts);
  if (!holder.isConnected) document.body.append(holder);
}
