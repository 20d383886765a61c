/** "Which moves keep the win?": a mark on each card that can move, then on each of its places. */

/** @import {AnalysedMove, PositionJson} from "#api" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Verdicts} from "./verdicts.js" */
import { messageOf } from "../../../api/errors.js";
import { cardLabel } from "../../../cards/names.js";
import { sentences, t } from "../../../language/messages.js";
import { isColumn, pilesOf } from "../../../table/piles.js";
import { button } from "../../../ui/controls.js";
import { tallyOf } from "../../../words/outcomes.js";
import { askForAnalysis, countAsHelp } from "./asking.js";

export class MoveMarks {
  /** Those that the marks stand for. @type {AnalysedMove[]} */
  #moves = [];
  #stage;
  #verdicts;

  /**
   * @param {Stage} stage
   * @param {Verdicts} verdicts
   */
  constructor(stage, verdicts) {
    this.#stage = stage;
    this.#verdicts = verdicts;
    stage.table.chosen.listen((card) => this.#isOnShow && this.#describe(card));
  }

  /** Show the marks until the next move, or take them away. */
  async toggle() {
    const { session, table, messages } = this.#stage;
    const wasOnShow = this.#isOnShow;
    table.mark();
    if (wasOnShow) return messages.say(null);
    messages.say({ text: t("Trying every move…"), sign: "busy" });
    try {
      const analysis = await askForAnalysis(session, { lengths: false });
      if (analysis) await countAsHelp(session);
      if (analysis?.revision !== session.game.revision) return;
      this.#moves = analysis.moves;
      // Of a card's moves the best, which comes first, is the one to stay.
      const cards = Object.fromEntries(
        [...analysis.moves].reverse().map(({ card, verdict }) => [card, verdict]),
      );
      table.mark({ outcomes: { cards, moves: analysis.legal } });
      this.#describe(table.selected);
    } catch (error) {
      messages.warn(messageOf(error));
    }
  }

  get #isOnShow() {
    return Boolean(this.#stage.table.marks.outcomes);
  }

  /** @param {string | null} card the one chosen */
  #describe(card) {
    const moves = this.#moves;
    const { position } = this.#stage.session.game;
    const own = moves.filter((move) => move.card === card);
    const isLost = moves.every(({ verdict }) => verdict === "unwinnable");
    this.#stage.messages.say({
      topic: "moves",
      sign: "fork",
      heading: card && own.length ? t("Moving {card}", { card: cardLabel(card) }) : undefined,
      text: own.length
        ? sentences(...own.map((move) => inWords(move, position)))
        : sentences(tallyOf(moves), adviceOn(moves)),
      actions: [
        isLost && button(t("Why?"), { kind: "primary", onclick: () => this.#verdicts.ask() }),
        button(t("Hide"), { onclick: () => this.toggle() }),
      ],
    });
  }
}

/**
 * One empty place is as good as another.
 * @param {AnalysedMove} move
 * @param {PositionJson} position
 */
function inWords({ to, verdict }, position) {
  const onto = pilesOf(position).get(to)?.at(-1);
  if (to === "h")
    return {
      winnable: t("Sending it home keeps the win."),
      unwinnable: t("Sending it home loses."),
      unknown: t("Sending it home is not known to win or lose."),
    }[verdict];
  if (onto) {
    const card = cardLabel(onto);
    return {
      winnable: t("Putting it on {card} keeps the win.", { card }),
      unwinnable: t("Putting it on {card} loses.", { card }),
      unknown: t("Putting it on {card} is not known to win or lose.", { card }),
    }[verdict];
  }
  if (isColumn(to))
    return {
      winnable: t("An empty column keeps the win."),
      unwinnable: t("An empty column loses."),
      unknown: t("An empty column is not known to win or lose."),
    }[verdict];
  return {
    winnable: t("A free cell keeps the win."),
    unwinnable: t("A free cell loses."),
    unknown: t("A free cell is not known to win or lose."),
  }[verdict];
}

/** @param {AnalysedMove[]} moves */
function adviceOn(moves) {
  if (moves.every(({ verdict }) => verdict === "unwinnable"))
    return t("This game cannot be won from here.");
  if (moves.every(({ verdict }) => verdict === "winnable")) return null;
  return t("Choose a marked card to see where it can safely go.");
}
