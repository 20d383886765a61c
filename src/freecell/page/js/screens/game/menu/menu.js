/** The table's menu: what is wanted now and then. */

/** @import {Session} from "../../../state/session.js" */
import { h } from "../../../base/dom.js";
import { openExport } from "../../../dialogs/export.js";
import { giveUp } from "../../../dialogs/give-up.js";
import { openSettings } from "../../../dialogs/settings.js";
import { t } from "../../../language/messages.js";
import { reviewAddress, rulesAddress } from "../../../navigation/addresses.js";
import { isFreeCell, variantNamed } from "../../../state/variants.js";
import { button, tile } from "../../../ui/controls.js";
import { closeDialogs, openDialog } from "../../../ui/dialog.js";
import { openQuestions } from "./ask-about-table.js";
import { openKeys } from "./key-list.js";

/**
 * @param {Session} session
 * @param {() => unknown} judgeMoves
 */
export function openGameMenu(session, judgeMoves) {
  const { id, can_undo, puzzle, variant } = session.game;
  /** @type {(open: (session: Session) => unknown) => () => unknown} */
  const instead = (open) => () => {
    closeDialogs();
    return open(session);
  };
  const aboutReview = session.playing
    ? t("The moves so far; counts as help")
    : t("Every move, with the coach’s marks");
  const tiles = [
    tile(t("Settings"), t("Autoplay, felt, sound and more"), {
      icon: "settings",
      onclick: instead(openSettings),
    }),
    session.takesMoves &&
      tile(t("Which moves keep the win?"), t("Marks each move; counts as help"), {
        icon: "fork",
        onclick: instead(judgeMoves),
      }),
    !puzzle && tile(t("Review"), aboutReview, { icon: "chart", href: reviewAddress(id) }),
    tile(t("Export"), t("As a board, a record or a link"), {
      icon: "export",
      onclick: instead(() => openExport(id)),
    }),
    tile(t("Ask about the table"), t("What lies where"), {
      icon: "search",
      onclick: instead(openQuestions),
    }),
    tile(t("Keys"), t("Play by keyboard"), { icon: "keyboard", onclick: instead(openKeys) }),
    isFreeCell(session.game)
      ? tile(t("Learn"), t("The rules, lessons and strategy"), { icon: "book", href: "#/learn" })
      : tile(t("Rules"), variantNamed(variant).title, {
          icon: "book",
          href: rulesAddress(variant),
        }),
  ];
  const endings = h(
    "div",
    { class: "choices" },
    button(t("Restart"), {
      icon: "restart",
      disabled: !can_undo,
      onclick: instead(() => session.act("restart")),
    }),
    !puzzle && button(t("Give up"), { icon: "flag", kind: "danger", onclick: instead(giveUp) }),
  );
  openDialog(
    { title: t("Menu"), kind: "game-menu" },
    h("div", { class: "menu-section" }, tiles, session.open && endings),
  );
}
