/** Habits that win games. Each cause of a loss and each pattern of waste has its part here. */

/** @import {CauseView, PatternView} from "#api" */
import { h } from "../../base/dom.js";
import { t } from "../../language/messages.js";
import { noteRetreat, wayBack } from "../../navigation/trail.js";
import { button } from "../../ui/controls.js";
import { arrow, captioned, emptyPlace, pile, sketch } from "./examples/sketch.js";
import { lessonAddress } from "./lessons/lesson.js";
import { STRATEGY_LESSONS } from "./lessons/strategy-lessons.js";
import { topic } from "./topic.js";

export function strategy() {
  return [
    topic(
      t("Find the aces before you move"),
      sketch(
        captioned(pile("9C 4D AS 8H"), t("Under one card"), "yes"),
        captioned(pile("AD KC 5H JS"), t("Under three cards"), "no"),
      ),
      t(
        "Nothing is hidden, so read the table first. Look for the aces, then the twos and threes, and count what lies on each.",
      ),
      t(
        "Start with the ones that are easiest to reach, and plan where every card in their way will go.",
      ),
    ),
    causeTopic(
      "last_cell",
      t("Think twice about the last cell"),
      sketch(
        captioned(
          ["KS", "4H", "JD", "8C"].map(pile),
          t("No cell left: one card moves at a time"),
          "no",
        ),
      ),
      t(
        "With every cell full and no empty column, a card can only go home or onto another that fits. If none does, the game is over.",
      ),
      t(
        "Fill the last cell only when you can name the moves that will empty one again. If you cannot, look first for a card that a parked one could go on.",
      ),
    ),
    causeTopic(
      "space_spent",
      t("Borrow cells, and pay them back"),
      sketch(
        captioned(
          [pile("9D"), emptyPlace("cell"), emptyPlace("cell"), emptyPlace("cell")],
          t("One cell taken: a run of four still moves"),
        ),
      ),
      t(
        "Every card that you park shortens the run that you can move. Before you park one, know how it will get out again.",
      ),
      t(
        "Before you dig for a card, count how many cells it will take to reach it. Think hardest before you park a king: it can leave only for an empty column or for home.",
      ),
    ),
    causeTopic(
      "last_column",
      t("Work towards an empty column"),
      sketch(pile("TD"), pile("4H JC"), arrow(), emptyPlace("column"), pile("4H JC TD")),
      t(
        "An empty cell adds one card to the run that you can move. An empty column doubles it, and can hold a whole run itself.",
      ),
      t(
        "Pick a short column whose cards have places to go. Once it is clear, use it before you fill it, and fill it with a card that others can build on.",
      ),
    ),
    causeTopic(
      "covered",
      t("Do not bury low cards"),
      sketch(
        captioned(pile("KS QH JC TD"), t("Hides nothing"), "yes"),
        captioned(pile("2C QH JC TD"), t("Buries a two"), "no"),
      ),
      t("A long run looks tidy, but all of it has to move again to free whatever lies under it."),
      t(
        "Build on a king at the head of a column when you can. That run need never move until it goes home.",
      ),
    ),
    causeTopic(
      "place_taken",
      t("Choose between twins"),
      sketch(
        captioned(pile("JD AC 6H"), t("Uncovers an ace"), "yes"),
        captioned(pile("JD KS 6D"), t("Uncovers a king"), "no"),
      ),
      t(
        "Two cards of the same rank and colour are twins, and they fit in the same places: a black seven takes 6♥ or 6♦, but only one of them.",
      ),
      t(
        "Before you move a card, find its twin. Give the place to the one that uncovers something you need, or frees a cell.",
      ),
    ),
    causeTopic(
      "home_too_soon",
      t("Keep the foundations level"),
      sketch(
        captioned(
          [pile("2S"), pile("5H"), pile("3C"), pile("5D")],
          t("The black fours have no red five to go on"),
        ),
      ),
      t(
        "A card that can go home may still be wanted on the table. With both red fives gone, 4♠ and 4♣ have no card to lie on.",
      ),
      t(
        "A card is safe to send once both cards of the other colour, one rank lower, are home. Aces and twos are always safe.",
      ),
    ),
    causeTopic(
      "parked",
      t("Look for a place before you park"),
      sketch(
        captioned([pile("2C 8D"), arrow(), pile("KH 9S 8D")], t("On a nine, it can stay"), "yes"),
        captioned([pile("2C 8D"), arrow(), pile("8D")], t("In a cell, it must move again"), "no"),
      ),
      t("A card that you park takes up a cell, and often needs a second move to get out again."),
      t("Before you park one, look along the columns for a card that it fits on."),
    ),
    causeTopic(
      "split_run",
      t("Move a run in one piece"),
      sketch(
        captioned(
          [pile("AS 8D 7C 6H"), pile("9S"), arrow(), pile("AS"), pile("9S 8D 7C 6H")],
          t("With two empty cells, this is one move"),
          "yes",
        ),
      ),
      t("A run that you take apart costs a move for each card, and as many to put it together."),
      t("If it is too long to move now, see whether you can empty a cell or a column first."),
    ),
    causeTopic(
      "filled_column",
      t("Keep an empty column for the right card"),
      sketch(
        captioned(pile("KS QH JC"), t("Others can build on it"), "yes"),
        captioned(pile("3D"), t("Only a two fits on it"), "no"),
      ),
      t("The first card that you put into an empty column decides what else can go there."),
      t("Leave it empty until you need it, and then give it to a high card or a long run."),
    ),
    causeTopic(
      "moved_twice",
      t("Move each card as seldom as you can"),
      sketch(
        captioned(pile("KD QS JH"), t("The jack can wait here for home"), "yes"),
        captioned(pile("AC QS JH"), t("Here it is in the way again"), "no"),
      ),
      t("In the shortest wins, most cards move only once or not at all before they go home."),
      t(
        "Leave a card alone unless it covers one that you need. When it does, choose a place where it covers nothing that you will need soon.",
      ),
    ),
    causeTopic(
      "other",
      t("Ask what a move is for"),
      sketch(
        captioned(
          [pile("3C 9D"), pile("KH TS"), arrow(), pile("3C"), pile("KH TS 9D")],
          t("This one uncovers a three"),
          "yes",
        ),
      ),
      t(
        "A move is not good merely because it is possible. Name the card that you want next, and play the moves that reach it through in your head. When room is short, their order matters too.",
      ),
      t(
        "After a game, open its review. It shows any move that lost the game and why, and what each slower move cost.",
      ),
    ),
  ];
}

/**
 * Bring the part on that cause into view, if the page has one.
 * @param {HTMLElement} root
 * @param {string | null} cause
 */
export function showCause(root, cause) {
  const parts = [...root.querySelectorAll("section")];
  const part = parts.find(({ dataset }) => dataset.cause === cause);
  if (!part) return;
  part.classList.add("asked-for");
  // The header's Back is scrolled far out of sight, and an installed app has no other.
  const back = button(t("Back"), { icon: "back", href: wayBack(), onclick: noteRetreat });
  part.querySelector(".row:last-child")?.prepend(back);
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
  // After the router has put the page at its top.
  requestAnimationFrame(() => part.scrollIntoView());
}

/**
 * @param {CauseView["kind"] | PatternView["kind"]} cause
 * @param {Parameters<typeof topic>} content
 */
function causeTopic(cause, ...[title, picture, ...paragraphs]) {
  const lesson = STRATEGY_LESSONS.find(({ name }) => name === cause);
  const practise = lesson
    ? button(t("Lesson: {title}", { title: lesson.title }), {
        icon: "cards",
        href: lessonAddress(lesson),
      })
    : button(t("Practise on puzzles"), { icon: "puzzle", href: "#/puzzles" });
  const part = topic(title, picture, ...paragraphs, h("div", { class: "row" }, practise));
  part.dataset.cause = cause;
  part.ariaLabel = title;
  return part;
}
