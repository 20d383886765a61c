/** The list of keys. */

/** @import {PositionJson} from "#api" */
/** @import {Session} from "../../../state/session.js" */
import { h } from "../../../base/dom.js";
import { sentences, t, tc } from "../../../language/messages.js";
import { CELL_NAMES } from "../../../table/piles.js";
import { openDialog } from "../../../ui/dialog.js";
import { keyName } from "../stage/key-names.js";

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** @param {string} key */
const withModifier = (key) => (IS_APPLE ? `⌘${key}` : t("Ctrl+{key}", { key }));

/** @type {(position: PositionJson) => Record<string, [keys: string[], meaning: string][]>} */
const keysAt = (position) => ({
  [t("Moving")]: [
    [["←", "↑", "↓", "→"], t("Go from card to card")],
    [[tc("a key", "Enter")], t("Pick up, or put down; twice for the obvious place")],
    [[tc("a key", "Esc")], t("Put the card back")],
    [["3a"], aboutTyping(position)],
    [["25v3"], t("Move just three cards to an empty column")],
    [["U", withModifier("Z")], t("Undo")],
    [["R", withModifier("Y")], t("Redo")],
    [[keyName("F", position)], t("Finish")],
  ],
  [t("Coach and game")]: [
    [["H"], t("Hint; again for the card, its place, and to play it")],
    [["W"], t("Can I still win?")],
    [[keyName("K", position)], t("Which moves keep the win?")],
    [["S"], t("Show me; Esc takes over")],
    [["L"], t("Highlight the next cards for home")],
    [["Q"], t("Ask what is in a column, or where a card is")],
    [["P"], t("Pause")],
    [["N"], t("New game")],
    [["M"], t("Menu")],
    [["?"], t("This list")],
  ],
});

/** @param {PositionJson} position */
function aboutTyping({ columns, cells }) {
  const letters = CELL_NAMES.slice(0, cells.length).join(" ");
  return sentences(
    t("Type from and to: columns 1 to {last}, and h for home.", { last: columns.length }),
    letters && t("The cells are {letters}.", { letters }),
    columns.length === 10 && t("The key 0 is column 10."),
  );
}

/** @param {Session} session */
export function openKeys({ game }) {
  const groups = Object.entries(keysAt(game.position)).map(([title, rows]) => {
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
