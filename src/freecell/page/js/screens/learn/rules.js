/** The rules of the game. */

import { h } from "../../base/dom.js";
import { t } from "../../language/messages.js";
import { settings, whenSettingChanges } from "../../state/settings.js";
import { Table } from "../../table/table.js";
import { section } from "../../ui/panels.js";
import { calculator } from "./calculator.js";
import { layout } from "./examples/position.js";
import { arrow, captioned, emptyPlace, pile, sketch, spread } from "./examples/sketch.js";
import { prose, topic } from "./topic.js";

const GAME_UNDER_WAY = layout(
  [
    "QS QD 7S KS QH JC",
    "4H 4C 6D 8H 9D",
    "6H TS 7D 8S 7H 6C",
    "3C TC 9H",
    "2S JD KC 5S TD",
    "5C 8C 9S JS TH 9C",
    "6S JH KH 3S 4D 5D",
    "8D 5H 7C QC",
  ],
  "KD 4S - -",
);

const AREAS = [
  {
    name: t("Free cells"),
    about: t(
      "Four parking places. Each holds any one card until you have somewhere better for it.",
    ),
  },
  {
    name: t("Foundations"),
    about: t(
      "The four piles beside the cells, also called home. Each suit is built up from ace to king, and you win when all 52 cards are there.",
    ),
  },
  {
    name: t("Columns"),
    about: t(
      "The whole pack is dealt face up into eight columns. You play from the bottom of each, where the card is not covered.",
    ),
  },
];

/** @param {AbortSignal} signal */
export function rules(signal) {
  return [
    threeAreas(signal),
    topic(
      t("Build down, in alternating colours"),
      sketch(
        captioned(pile("7C 6H"), t("Fits"), "yes"),
        captioned(pile("7D 6H"), t("Same colour"), "no"),
        captioned(pile("8S 6H"), t("Skips a rank"), "no"),
      ),
      t(
        "A card goes on a column whose last card is one rank higher and of the other colour. Hearts and diamonds count as red, clubs and spades as black.",
      ),
      t("So 6♥ goes on 7♣ or 7♠, and on no other card."),
    ),
    topic(
      t("Send each suit home, ace first"),
      sketch(captioned(spread("AH 2H 3H 4H 5H"), t("From the ace up to the king"))),
      t(
        "A foundation starts with its ace and takes the next card of the same suit, one at a time. A card that has gone home stays there, unless you undo.",
      ),
      t(
        "Autoplay does the dull part: after each move it sends home the cards that you no longer need. You can change that in Settings.",
      ),
    ),
    topic(
      t("Any card can start an empty column"),
      sketch(emptyPlace("column"), arrow(), pile("9D 8C 7H")),
      t(
        "Once a column is cleared, any card may go there, and so may a run. It does not have to be a king.",
      ),
    ),
    topic(
      t("How many cards move at once"),
      calculator(),
      t(
        "Cards that already lie in order at the end of a column, such as 8♠ 7♥ 6♣, are a run. A run moves as one if there is space to shift it card by card.",
      ),
      t("Count the empty cells and add one. Then double that for every empty column."),
      t(
        "A column that the run is moving into does not count, since you cannot also use it on the way.",
      ),
    ),
    topic(
      t("Win first, then aim for par"),
      null,
      t(
        "Any win counts, however long it takes. Afterwards the coach tells you the game’s par: the number of moves in the shortest win that it found. The closer you come to par, the better you played.",
      ),
    ),
  ];
}

/** @param {AbortSignal} signal */
function threeAreas(signal) {
  const table = new Table({ label: t("A game under way"), depth: 9, signal });
  table.show({ position: GAME_UNDER_WAY });
  const [cells, home, columns] = AREAS.map(({ name }, index) =>
    h("span", { class: "area-name" }, h("span", { class: "numeral" }, index + 1), name),
  );
  const picture = h(
    "div",
    { class: "sketch areas-picture", "aria-hidden": "true" },
    settings.left_handed ? [home, cells] : [cells, home],
    h("div", { class: "areas-table" }, table.element),
    columns,
  );
  whenSettingChanges("left_handed", () => picture.prepend(picture.children[1]), signal);
  const descriptions = AREAS.map(({ name, about }, index) =>
    h(
      "div",
      {},
      h("h3", { class: "area-name" }, h("span", { class: "numeral" }, index + 1), " ", name),
      prose([about]),
    ),
  );
  return section(
    t("The three areas"),
    h("div", { class: "areas" }, picture, h("div", { class: "stack" }, descriptions)),
  );
}
