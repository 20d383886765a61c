/** A row for each table that has been played, which leads to that table's own figures. */

/** @import {Statistics} from "#api" */
import { h } from "../../base/dom.js";
import { t } from "../../language/messages.js";
import { statisticsAddress } from "../../navigation/addresses.js";
import { isPlain } from "../../state/variants.js";
import { tile } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { section } from "../../ui/panels.js";
import { tableName } from "../../words/tables.js";

/** @param {Statistics["by_table"]} tables */
export function byTable(tables) {
  if (tables.every(isPlain)) return null;
  const rows = tables.map((table) => {
    const { won, played, current_streak: streak, best_streak: best } = table;
    const facts = [
      t("{won} of {played} won", { won, played }),
      t("Streak {streak}, best {best}", { streak, best }),
    ];
    const link = tile(tableName(table), facts.join(" · "), { href: statisticsAddress(table) });
    link.append(icon("forward"));
    return h("li", {}, link);
  });
  return section(
    t("By game"),
    h("ul", { class: "plain-list habits" }, rows),
    h(
      "p",
      { class: "soft" },
      t(
        "The averages, times and par on this page are for classic FreeCell. Choose a game to see its own.",
      ),
    ),
  );
}
