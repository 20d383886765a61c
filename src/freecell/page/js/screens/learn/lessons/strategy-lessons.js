/** A lesson for each way to lose a game. The tests prove what each one claims, with the solver. */

/** @import {StrategyLesson} from "./lesson.js" */
import { t } from "../../../language/messages.js";
import { layout } from "../examples/position.js";

/** @type {StrategyLesson[]} */
export const STRATEGY_LESSONS = [
  {
    name: "last_cell",
    title: t("The last cell"),
    about: t("Fill it only if that empties another"),
    emblem: "9C AH",
    position: layout(
      [
        "5H 4C JH KS 7D KC",
        "4D JD QH QS AH 9C",
        "3S 3H 2D 3D 9H 3C",
        "7H 6S QD 8C 2S 6C",
        "8D TS TC 9S 8H JC",
        "5D 4H TD KH 4S 8S",
        "TH 7C 5S QC 5C",
        "2C 9D 2H 6H JS",
      ],
      "7S 6D KD -",
    ),
    autoplay: "safe",
    tasks: [
      {
        say: t(
          "One cell is left, and only 9♣ covers A♥. Tempting! Park 9♣, and see what follows.",
        ),
        card: "9C",
        to: "d",
        loses: {
          why: t(
            "A♥ went home, but every cell is full and no card has a move. The four twos are locked in for good.",
          ),
          trapped: ["2C", "2D", "2H", "2S"],
        },
      },
      {
        say: t(
          "Only one move keeps the win. Look at the cards in your cells: which card should take the last one?",
        ),
        card: "JC",
        to: "d",
        clue: t("7♠ could leave its cell for a red eight. What covers one?"),
      },
      {
        say: t("Yes: that uncovered 8♥. Put 7♠ on it."),
        card: "7S",
        to: "5",
      },
      {
        say: t("6♦ can follow."),
        card: "6D",
        to: "5",
      },
      {
        say: t("You filled one cell and emptied two. Now park 9♣."),
        card: "9C",
        to: "ab",
      },
    ],
    moral: t(
      "You reached the same ace, with a cell to spare. Fill the last cell only when you can see how one will empty again.",
    ),
  },
  {
    name: "space_spent",
    title: t("Count your cells"),
    about: t("Know how many you need before you dig"),
    emblem: "QD 5C",
    position: layout(
      [
        "4D 7S JH 6C 8C 3C 5D",
        "TH QH AC 6D 9D JD 7H",
        "4H QC KC 5S AD KH",
        "TS 4S TC 5H 3D JC",
        "9S 2H KS 6H 2S KD",
        "7C 4C 9H AS QD 5C",
        "2D 2C 8H 6S 8D 9C",
        "3H AH QS JS TD 3S",
      ],
      "8S 7D - -",
    ),
    autoplay: "safe",
    tasks: [
      {
        say: t(
          "Two cells are free, and it takes only one to reach A♦. Park K♥, and see what follows.",
        ),
        card: "KH",
        to: "cd",
        loses: {
          why: t(
            "K♥ is stuck in its cell, and the one cell left is too little room to get anywhere. The other three aces can never get out.",
          ),
          trapped: ["AC", "AH", "AS", "2D"],
        },
      },
      {
        say: t(
          "Only one move keeps the win. Find two cards to park that will let you empty two other cells. Park the first.",
        ),
        card: "5C",
        to: "cd",
        clue: t("8♠ and 7♦ could leave their cells for a red nine. One lies just under an ace."),
      },
      {
        say: t("Yes. Now the second cell: park Q♦."),
        card: "QD",
        to: "dc",
      },
      {
        say: t("A♠ went home and uncovered 9♥. Put 8♠ on it."),
        card: "8S",
        to: "6",
      },
      {
        say: t("7♦ can follow."),
        card: "7D",
        to: "6",
      },
    ],
    moral: t(
      "An ace is home, and you have two free cells again. Before you dig for a card, count the cells that you will fill and those that you will empty.",
    ),
  },
  {
    name: "last_column",
    title: t("The last empty column"),
    about: t("Fill it with a card to build on"),
    emblem: "KS 9H",
    position: layout(
      [
        "2S JH 9D 2D 3D 3C 7S",
        "QH 6H 4C 6C 9C AC KS",
        "8D 5S TC KC 2H 6D KH",
        "",
        "TS 3H QD QC 7H 7C",
        "8S JS 4D 6S 5C 9S",
        "QS TH 4H 5H JC JD",
        "TD 5D 8H 2C 4S KD",
      ],
      "7D 9H 3S 8C",
    ),
    autoplay: "safe",
    tasks: [
      {
        say: t(
          "A king looks right in an empty column, and K♠ covers an ace. Move it there, and see what follows.",
        ),
        card: "KS",
        to: "4",
        loses: {
          why: t(
            "A♣ went home, but no red queen is in reach to build on K♠. The column was your only room, and no card has a move.",
          ),
          trapped: ["2C", "2D", "2H", "2S"],
        },
      },
      {
        say: t(
          "Find the card that makes the most of the empty column: one that others can follow at once.",
        ),
        card: "9H",
        to: "4",
        clue: t("Three of the cards in your cells make a run. Begin with the highest."),
      },
      {
        say: t("Yes. 8♣ follows it."),
        card: "8C",
        to: "4",
      },
      {
        say: t("7♦ can follow."),
        card: "7D",
        to: "4",
      },
      {
        say: t("One column has freed three cells. Now there is room to park K♠."),
        card: "KS",
        to: "abd",
      },
    ],
    moral: t(
      "An empty column can hold a whole run. Fill it with a card that you can build on now, king or not.",
    ),
  },
  {
    name: "covered",
    title: t("Do not cover it"),
    about: t("Look under a card before you build on it"),
    emblem: "TS 9D",
    position: layout(
      [
        "2S 4H JC JH 3H QD",
        "TD 8D 2H 5S 7S 3S",
        "8C 7C 4C 4D AH TS",
        "6S 7D KH 2C TC 9C",
        "8S 9H JS 6D 7H 9D",
        "2D TH 5D KD 9S",
        "QS 3C 5H 8H JD",
        "QC KS 5C 6C 3D",
      ],
      "KC 4S 6H QH",
    ),
    autoplay: "safe",
    tasks: [
      {
        say: t("9♦ fits on 10♠, and building costs no cell. Put it there, and see what follows."),
        card: "9D",
        to: "3",
        loses: {
          why: t(
            "Now two cards lie on A♥. With no free cell they cannot move together, and 9♦ has nowhere to go alone.",
          ),
          trapped: ["AH", "2C", "2D", "2S"],
        },
      },
      {
        say: t("Only one move keeps the win. What has to happen before you build on 10♠?"),
        card: "TS",
        to: "7",
        clue: t("10♠ lies on an ace, and it has a place to go."),
      },
      {
        say: t("A♥ is home. Now 9♦ can safely go on 10♠."),
        card: "9D",
        to: "7",
      },
    ],
    moral: t(
      "The same two cards are together, but this time the ace got out first. Before you build on a card, look at what lies under it.",
    ),
  },
  {
    name: "place_taken",
    title: t("Twins"),
    about: t("Two cards, and one place"),
    emblem: "8S 8C",
    position: layout(
      [
        "KH 3S 6C 4C 7S 3H",
        "4S 2S 9H QC 5H 8S",
        "9C 6D 2H TS 5C TH",
        "6H 9S 3D 8H 8D 9D",
        "3C QH JH 2C 7H 7C",
        "2D 5D QS AH KC",
        "JC TD 7D JS 4D",
        "QD KS 6S TC KD",
      ],
      "8C 4H 5S JD",
    ),
    autoplay: "safe",
    tasks: [
      {
        say: t("9♦ takes a black eight, and 8♠ is right there. Move it, and see what follows."),
        card: "8S",
        to: "4",
        loses: {
          why: t(
            "8♠ took the only place that 8♣ had. The cells stay full, no card has a move, and A♥ is locked in under K♣.",
          ),
          trapped: ["AH", "2C", "2D", "2S"],
        },
      },
      {
        say: t("Only one move keeps the win. Which card needs 9♦ more?"),
        card: "8C",
        to: "4",
        clue: t("Look for the other black eight."),
      },
      {
        say: t("Yes: this eight frees a cell. Use it for K♣."),
        card: "KC",
        to: "a",
      },
      {
        say: t("A♥ went home and uncovered Q♠. Win the cell back: put J♦ on it."),
        card: "JD",
        to: "6",
      },
    ],
    moral: t(
      "Every card has a twin of the same rank and colour. Give a place to the one whose move gains more.",
    ),
  },
  {
    name: "home_too_soon",
    title: t("Not home yet"),
    about: t("A card can be worth more on the table"),
    emblem: "5H 4S",
    position: layout(
      [
        "TD 7C 6S JC 9D 3S",
        "4D QH 5D JS 7H 8S",
        "9S 3D 6C 2S 5H",
        "TH TS 3C 2C 5S",
        "9H 8C QC 8H JH",
        "6H 2D 7D AS JD",
        "8D KC 7S 6D KS",
        "TC KD QD 5C 4C",
      ],
      "4S KH 9C QS",
    ),
    autoplay: "safe",
    tasks: [
      {
        say: t(
          "5♥ can go home, though autoplay has left it alone. Send it, and see what follows.",
        ),
        card: "5H",
        to: "h",
        loses: {
          why: t(
            "5♥ was the only red five in reach, and 4♠ needed it. The cells stay full, and A♠ is locked in under J♦.",
          ),
          trapped: ["AS", "2C", "2D", "6H"],
        },
      },
      {
        say: t("Only one move keeps the win. What is 5♥ still good for?"),
        card: "4S",
        to: "3",
        clue: t("Two black fours fit on it, and one of them is taking up a cell."),
      },
      {
        say: t("Yes: that frees a cell. Park J♦ there."),
        card: "JD",
        to: "a",
      },
    ],
    moral: t(
      "A♠ is home. Keep a card on the table while a lower one of the other colour may still need it.",
    ),
  },
];
