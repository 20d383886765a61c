/** New game's part for the rest of the family: the named games, and a custom table behind them. */

/** @import {Starter} from "./new-game.js" */
import { fill, h } from "../base/dom.js";
import { kept } from "../base/kept.js";
import { sentences, t } from "../language/messages.js";
import { usualTable, variants } from "../state/variants.js";
import { button, tile } from "../ui/controls.js";
import { tableChoice } from "../ui/table-choice.js";
import { howOftenWon } from "../words/tables.js";
import { dealPicker } from "./deal-picker.js";
import { dealOn, startRandom } from "./random-deals.js";

/** @param {Starter} start */
export function namedGames(start) {
  const tiles = variants.slice(1).map((variant) =>
    tile(variant.title, sentences(variant.difference, howOftenWon(variant)), {
      onclick: () => start((signal) => startRandom(dealOn(usualTable(variant)), signal)),
    }),
  );
  return h("div", { class: "choices named-games" }, tiles);
}

/**
 * @param {Starter} start
 * @param {AbortSignal} closed
 */
export function customTable(start, closed) {
  const lastTable = kept("localStorage", "custom-table", usualTable(variants[0]));
  let table = lastTable.read();
  const byNumber = h("div");
  const showPicker = () => fill(byNumber, dealPicker(start, closed, table));
  const choice = tableChoice(table, (chosen) => {
    lastTable.write((table = chosen));
    showPicker();
  });
  const deal = button(t("Deal at random"), {
    kind: "primary",
    icon: "shuffle",
    onclick: () => start((signal) => startRandom(dealOn(table), signal)),
  });
  const ontoggle = () => {
    if (!details.open) return fill(byNumber);
    showPicker();
    details.scrollIntoView({ block: "nearest" });
  };
  const details = h(
    "details",
    { class: "custom-table", ontoggle },
    h(
      "summary",
      {},
      h("strong", {}, t("Custom table")),
      " ",
      h("span", { class: "soft" }, t("Any size")),
    ),
    h("div", { class: "menu-section" }, choice, deal, byNumber),
  );
  return details;
}
