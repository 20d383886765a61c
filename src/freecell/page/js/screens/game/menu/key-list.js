/** The list of keys. */

import { h } from "../../../base/dom.js";
import { t, tc } from "../../../language/messages.js";
import { openDialog } from "../../../ui/dialog.js";

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** @param {string} key */
const withModifier = (key) => (IS_APPLE ? `⌘${key}` : t("Ctrl+{key}", { key }));

/** @type {Record<string, [keys: string[], meaning: string][]>} */
const KEYS = {
  [t("Moving")]: [
    [["←", "↑", "↓", "→"], t("Go from card to card")],
    [[tc("a key", "Enter")], t("Pick up, or put down; twice for the obvious place")],
    [[tc("a key", "Esc")], t("Put the card back")],
    [["3a"], t("Type from and to: columns 1 to 8, cells a to d, h for home")],
    [["25v3"], t("Move just three cards to an empty column")],
    [["U", withModifier("Z")], t("Undo")],
    [["R", withModifier("Y")], t("Redo")],
    [["F"], t("Finish")],
  ],
  [t("Coach and game")]: [
    [["H"], t("Hint; again for the card, its place, and to play it")],
    [["W"], t("Can I still win?")],
    [["K"], t("Which moves keep the win?")],
    [["S"], t("Show me; Esc takes over")],
    [["L"], t("Highlight the next cards for home")],
    [["Q"], t("Ask what is in a column, or where a card is")],
    [["P"], t("Pause")],
    [["N"], t("New game")],
    [["M"], t("Menu")],
    [["?"], t("This list")],
  ],
};

export function openKeys() {
  const groups = Object.entries(KEYS).map(([title, rows]) => {
    const entries = rows.flatMap(([keys, meaning]) => [
      h(
        "dt",
        {},
        keys.flatMap((key) => [h("kbd", {}, key), " "]),
      ),
      h("dd", {}, meaning),
    ]);
    return h("div", {}, h("h3", { class: "eyebrow" }, title), h("dl", { class: "keys" }, entries));
  });
  const dialog = openDialog(
    { title: t("Keys"), kind: "wide" },
    h("div", { class: "settings-groups" }, groups),
  );
  // With no control in it, the list must take the focus itself to be scrolled by keys.
  dialog.querySelector(".dialog-body")?.setAttribute("tabindex", "0");
}
