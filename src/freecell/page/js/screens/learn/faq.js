/** What players often ask. */

import { h } from "../../base/dom.js";
import { t } from "../../language/messages.js";
import { icon } from "../../ui/icons.js";
import { arrow, emptyPlace, pile, sketch, spread } from "./examples/sketch.js";
import { prose } from "./topic.js";

export function questions() {
  const all = [
    question(
      t("Can a king go in a free cell?"),
      sketch(emptyPlace("cell"), arrow(), pile("KS")),
      t(
        "Yes. A cell takes any one card. But no card is higher than a king, so it can leave the cells only for an empty column or for home, and may be there a long time.",
      ),
    ),
    question(
      t("Does an empty column need a king?"),
      sketch(emptyPlace("column"), arrow(), pile("5D 4C")),
      t(
        "No, that is a rule of Klondike solitaire. Here any card can start an empty column, and so can any run that you have the space to move.",
      ),
    ),
    question(
      t("Are any cards hidden?"),
      sketch(pile("7D TD TH KD"), pile("AD 7S QC 5H"), pile("5C QD 3H 9S")),
      t(
        "None. All 52 are dealt face up, and there is no pile to draw from. To see a covered card whole, right-click it or press and hold it.",
      ),
    ),
    question(
      t("Can every deal be won?"),
      null,
      t(
        "Nearly every one. Of the first million deals, exactly eight cannot be won with four cells. The first of them is deal 11982.",
      ),
      t(
        "The coach checks that a random deal can be won before you see it, unless you turn that off in Settings. If you type a number, you get that deal whether it can be won or not.",
      ),
    ),
    question(
      t("What does a hint promise?"),
      null,
      t(
        "A hint is the next move of a complete win that the coach has found and played through. Keep following hints and you will win. The win is short, though a shorter one may exist.",
      ),
      t(
        "If the game is already lost, or the coach could not work out whether it is, the hint says so. Any move that it then shows is marked as unproved.",
      ),
    ),
    question(
      t("Do deal numbers match other apps?"),
      sketch(spread("JD 2D 9H JC 5D 7H 7C 5H")),
      t(
        "Deals 1 to 1,000,000 match Microsoft FreeCell, and those up to 8,589,934,591 match FreeCell Pro. In PySolFC, numbers from 32,000 up give different deals. To check an app, open its deal 1: the top row should be these cards.",
      ),
      t(
        "If the other app shuffles in its own way, choose “Bring a game” on the home screen and copy the board.",
      ),
    ),
    question(
      t("Why will my run not move?"),
      sketch(pile("8S 7H 6C")),
      t(
        "There is too little space. With no empty column, a run of three needs two empty cells. Free a cell, clear a column, or move a shorter part of the run.",
      ),
    ),
    question(
      t("Can I take a card back from home?"),
      null,
      t(
        "Only with Undo. While a game is in progress you can undo as far as you like, and it does not count as help.",
      ),
    ),
    question(
      t("What is par?"),
      null,
      t(
        "Par is the number of moves in the shortest win found for your game. Like par in golf, it is a score to aim for.",
      ),
      t(
        "It is counted like your own moves: a run is one move, and cards that autoplay sends home count for nothing.",
      ),
      t(
        "If the coach has proved that no win is shorter, it says so, and matching par is a perfect game. Otherwise a shorter win may exist. If you find one, it becomes par.",
      ),
    ),
  ];
  all[0].open = true;
  return [h("section", { class: "panel questions", "aria-label": t("Common questions") }, all)];
}

/**
 * @param {string} asked
 * @param {HTMLElement | null} picture
 * @param {string[]} paragraphs
 */
function question(asked, picture, ...paragraphs) {
  return h(
    "details",
    {},
    h("summary", {}, asked, icon("forward")),
    h("div", { class: "topic" }, h("div", { class: "stack" }, prose(paragraphs)), picture),
  );
}
