/** The games of the family: a list, and a page for each. */

/** @import {VariantView} from "#api" */
import { api } from "../../api/calls.js";
import { h } from "../../base/dom.js";
import { dealOn, startRandom } from "../../dialogs/random-deals.js";
import { sentences, t, tn } from "../../language/messages.js";
import { rulesAddress } from "../../navigation/addresses.js";
import { usualTable, variants } from "../../state/variants.js";
import { Table } from "../../table/table.js";
import { button, tile } from "../../ui/controls.js";
import { section } from "../../ui/panels.js";
import { howOftenWon } from "../../words/tables.js";
import { arrow, captioned, emptyPlace, pile, sketch } from "./examples/sketch.js";
import { prose, topic } from "./topic.js";

/**
 * @param {AbortSignal} signal
 * @param {string} [name] of the variant whose page is wanted
 */
export function games(signal, name) {
  const variant = variants.find((each) => each.name === name);
  return variant ? pageOf(variant, signal) : [list()];
}

function list() {
  const tiles = variants.map((variant) =>
    tile(variant.title, sentences(variant.difference, howOftenWon(variant)), {
      href: rulesAddress(variant.name),
    }),
  );
  return section(
    t("The FreeCell family"),
    prose([
      t(
        "In every one of these games all the cards lie face up, and you win by sending each suit home from ace to king. The coach helps with all of them.",
      ),
    ]),
    h("div", { class: "choices named-games" }, tiles),
  );
}

/**
 * @param {VariantView} variant
 * @param {AbortSignal} signal
 */
async function pageOf(variant, signal) {
  const [building, filling, runs, cells] = variant.rules;
  const body = { text: "#1", variant: variant.name };
  const table = new Table({ label: t("A new deal"), depth: 7, signal });
  table.show(await api.post("/api/preview", { body, signal }));
  const [fits, misfit] = variant.builds_by_suit ? ["7H 6H", "7S 6H"] : ["7S 6H", "7H 6H"];
  const filler = variant.kings_only ? "KS" : "9D";
  const play = button(t("Play {game}", { game: variant.title }), {
    kind: "primary",
    icon: "play",
    onclick: () => startRandom(dealOn(usualTable(variant))),
  });
  return [
    topic(
      variant.title,
      h(
        "div",
        { class: "sketch areas-picture", "aria-hidden": "true" },
        h("div", { class: "areas-table whole" }, table.element),
      ),
      sentences(variant.difference, howOftenWon(variant)),
      sentences(
        tn("It has {count} column.", "It has {count} columns.", variant.columns),
        tn("It has {count} free cell.", "It has {count} free cells.", variant.cells),
        cells,
      ),
      h("div", { class: "row" }, play),
    ),
    topic(
      t("Building columns"),
      sketch(
        captioned(pile(fits), t("Fits"), "yes"),
        captioned(pile(misfit), t("Does not fit"), "no"),
      ),
      building,
      runs,
    ),
    topic(t("Empty columns"), sketch(emptyPlace("column"), arrow(), pile(filler)), filling),
  ];
}
