/** The lessons on the rules. */

/** @import {Lesson} from "./lesson.js" */
import { t } from "../../../language/messages.js";
import { layout } from "../examples/position.js";

/** @type {Lesson[]} */
export const RULE_LESSONS = [
  {
    name: "home",
    title: t("Send cards home"),
    about: t("Moving a card, and the aim of the game"),
    emblem: "AH 2H",
    position: layout([
      "8H TH 3C 7D 4S 2S 9C",
      "9H KD AS 6H JD QH QD",
      "8C 9S 5C QC JS 3H AH",
      "QS 4C 5S JC 9D 7S 8D",
      "KS 6S 7H TS 5D KC",
      "4D AD 7C TC TD 2H",
      "5H 2C 2D JH 6D 3S",
      "8S 4H 3D KH AC 6C",
    ]),
    autoplay: "off",
    tasks: [
      {
        say: t(
          "Every foundation starts with an ace. Select A♥, then one of the four foundations, which show the suits.",
        ),
        card: "AH",
        to: "h",
      },
      {
        say: t("Now 2♥ can follow it. You can also drag a card to its place."),
        card: "2H",
        to: "h",
      },
      { say: t("A three comes next. Try sending 3♠ home."), card: "3S", to: "h", refused: true },
      { say: t("Each suit has its own pile. Send 3♥ home instead."), card: "3H", to: "h" },
    ],
    moral: t("Each suit goes home in order, from ace to king. Get all 52 cards there and you win."),
  },
  {
    name: "build",
    title: t("Build down"),
    about: t("One rank lower, and the other colour"),
    emblem: "7C 6H",
    position: layout([
      "4H 7H 4C 8D AS QH QS",
      "5H QD JH 2H 4D 9S 7D",
      "6C QC TH KS 5C 3S KH",
      "JC 9D JS 8H AD 5S 6H",
      "9H 4S TS KC 6D JD",
      "3H 3C 8C 9C 3D 7C",
      "AH TD TC 5D KD 2C",
      "7S AC 2S 2D 6S 8S",
    ]),
    autoplay: "off",
    tasks: [
      {
        say: t("Two cards cover A♦, and both must move. Try putting 6♥ on 7♦."),
        card: "6H",
        to: "2",
        refused: true,
      },
      { say: t("It needs a black card. Try 6♥ on 8♠."), card: "6H", to: "8", refused: true },
      { say: t("Black, and exactly one higher: put 6♥ on 7♣."), card: "6H", to: "6" },
      { say: t("That has made a place for a black five. Put 5♠ on 6♥."), card: "5S", to: "6" },
      { say: t("A♦ is free. Send it home."), card: "AD", to: "h" },
    ],
    moral: t(
      "Building down, in alternating colours, moves cards out of the way without using a cell.",
    ),
  },
  {
    name: "cells",
    title: t("Use the free cells"),
    about: t("Park a card, and get it out again"),
    emblem: "KS 9D",
    position: layout([
      "7H 9H 4C TD 3S AS 4H",
      "8H KD KH 3H QD JH JC",
      "9C 8S 6C KC JS 5C 6D",
      "4S QC JD 6S QS 5S 2S",
      "6H 9S TS AC 9D KS",
      "7D 5D AD 8C TC 7C",
      "2H 3C 2D TH 8D 3D",
      "7S AH 4D QH 2C 5H",
    ]),
    autoplay: "off",
    tasks: [
      {
        say: t("The two cards that cover A♣ fit on no column. Park K♠ in a free cell."),
        card: "KS",
        to: "abcd",
      },
      { say: t("A cell holds one card, so park 9♦ in another."), card: "9D", to: "bacd" },
      { say: t("Now send A♣ home."), card: "AC", to: "h" },
      { say: t("That uncovered 10♠. Win a cell back: put 9♦ on it."), card: "9D", to: "5" },
    ],
    moral: t("A cell takes any card, but you have only four. Empty them again as soon as you can."),
  },
  {
    name: "runs",
    title: t("Move a run"),
    about: t("Why empty cells matter"),
    emblem: "8S 7H",
    position: layout(
      [
        "8H 9H 7C KC",
        "TD TC 5H 8S 7H 6C",
        "5S KH 7D QC",
        "KS 5D 8D 6S",
        "6D JD JC 9D",
        "9C 6H TS JS",
        "5C QH 7S 8C",
        "QS QD TH",
      ],
      "KD JH 9S -",
    ),
    autoplay: "off",
    tasks: [
      {
        say: t(
          "8♠ 7♥ 6♣ are in order, so they are a run. Select 8♠ and try to move them onto 9♦.",
        ),
        card: "8S",
        to: "5",
        refused: true,
      },
      {
        say: t(
          "With one empty cell, only two cards can move at once. Empty another: put J♥ on Q♣.",
        ),
        card: "JH",
        to: "3",
      },
      {
        say: t("With two empty cells, three cards can move. Now move 8♠ onto 9♦."),
        card: "8S",
        to: "5",
      },
      { say: t("The run was covering 5♥. Send it home."), card: "5H", to: "h" },
    ],
    moral: t("With no empty column, you can move one card more than you have empty cells."),
  },
  {
    name: "columns",
    title: t("Empty a column"),
    about: t("The most useful space on the table"),
    emblem: "JC TD",
    position: layout(
      [
        "8H TH 7C KH",
        "TD",
        "9D 5S QH JC",
        "6D KS QD 9H 8S 7D 6C",
        "QC 8D 5D KC",
        "JD TC 9C TS",
        "6H 9S 5C 7H",
        "JH 7S JS 5H 8C",
      ],
      "KD 6S QS -",
    ),
    autoplay: "off",
    tasks: [
      {
        say: t("The run from 9♥ has four cards. Try moving it onto 10♠."),
        card: "9H",
        to: "6",
        refused: true,
      },
      {
        say: t("There is another way to make room. Clear a column: put 10♦ on J♣."),
        card: "TD",
        to: "3",
      },
      {
        say: t(
          "The empty column doubles the run that you can move, from two cards to four. Move 9♥ onto 10♠.",
        ),
        card: "9H",
        to: "6",
      },
      {
        say: t("Any card can start a column. Move Q♠ from its cell to the empty one."),
        card: "QS",
        to: "2",
      },
    ],
    moral: t(
      "Each empty column doubles the run that you can move onto a card, and takes any card itself.",
    ),
  },
  {
    name: "win",
    title: t("Win a game"),
    about: t("The last 24 cards, on your own"),
    emblem: "QC KH",
    position: layout([
      "8H 9H 9C TD",
      "QH JH KS JD",
      "8S KC 9S JC",
      "TS TC QC",
      "QD JS QS",
      "KD 8D 9D",
      "KH 8C TH",
      "",
    ]),
    autoplay: "safe",
    tasks: [
      {
        say: t(
          "Your turn: get every card home. Start by digging out the eights. Autoplay is on, as in a real game, and sends home each card that you no longer need.",
        ),
      },
    ],
    moral: t("You won. That is the whole game: a full deal only has more to dig through."),
  },
];
