/** A puzzle at the table: its aim, right and wrong, and the way on to the next one. */

/** @import {PuzzleResult, PuzzleView, VerdictView} from "#api" */
/** @import {Message} from "../stage/message-line.js" */
/** @import {Stage} from "../stage/stage.js" */
import { api } from "../../../api/calls.js";
import { messageOf, wasAbandoned } from "../../../api/errors.js";
import { askAboutTraining, utcOffset } from "../../../api/training.js";
import { shareButton } from "../../../dialogs/share.js";
import { formatNumber } from "../../../language/intl.js";
import { sentences, t, tc, tn } from "../../../language/messages.js";
import { navigate } from "../../../navigation/router.js";
import { startGame } from "../../../navigation/start-game.js";
import { soundRefusal, soundWin } from "../../../table/sound.js";
import { button } from "../../../ui/controls.js";
import { aboutLoss, marksOfLoss } from "./causes.js";

export class Puzzle {
  /** What the puzzle has brought, once it is solved. @type {PuzzleResult | null} */
  #result = null;
  #stage;

  /** @param {Stage} stage whose game is a puzzle */
  constructor(stage) {
    this.#stage = stage;
    stage.session.changed.listen(({ cause }) => {
      this.#light();
      if (cause === "moves" || cause === "redo") this.#react();
      // A move that is redone is not judged again.
      if (cause === "redo") this.greet();
    });
  }

  get #puzzle() {
    return /** @type {PuzzleView} */ (this.#stage.session.game.puzzle);
  }

  greet() {
    const { messages } = this.#stage;
    this.#light();
    if (messages.isEmpty) messages.say(this.#task());
    if (this.#puzzle.state === "solved") this.#tellResult();
  }

  /** @returns {Message | null} */
  notice() {
    const { session } = this.#stage;
    const { state, cause } = this.#puzzle;
    if (state === "solved") return this.#solved();
    if (!session.playing)
      return { text: t("You skipped this puzzle."), sign: "flag", actions: this.#waysOn() };
    if (state === "failed" && !cause && this.#puzzle.to_beat) {
      const again = button(t("Try again"), {
        kind: "primary",
        onclick: () => session.actHere("restart"),
      });
      return {
        text: t("That is no quicker than in your game."),
        sign: "clock",
        tone: "warn",
        actions: [again, this.#later()],
      };
    }
    if (state === "failed") {
      const again = button(t("Try again"), {
        kind: "primary",
        onclick: () => session.actHere("undo"),
      });
      return {
        ...aboutLoss(t("That move loses."), cause, session.game),
        actions: [again, this.#wayOut()],
      };
    }
    // A move that has just been played gets its own answer.
    return session.game.played.length ? null : this.#task();
  }

  /**
   * Say that the move just made was right.
   * @param {VerdictView} judgement of the position after it
   * @returns {boolean} false if that is not proved
   */
  mark({ verdict }) {
    const { messages } = this.#stage;
    if (verdict === "winnable" && messages.isEmpty)
      messages.say({
        // A move can keep the win and still be too slow.
        heading: this.#puzzle.to_beat ? undefined : tc("a move", "Right"),
        text: sentences(t("That move keeps the win."), this.#puzzle.task, this.#movesLeft()),
        sign: "winnable",
        tone: "good",
        actions: [this.#wayOut()],
      });
    return verdict === "winnable";
  }

  /** @returns {Message} */
  #task() {
    const { moves, title } = this.#stage.session.game;
    const { goal, task } = this.#puzzle;
    const onward = sentences(task, this.#movesLeft() ?? t("Keep the win on the way."));
    return {
      heading: goal,
      text: moves ? onward : opening(this.#puzzle),
      note: (!moves && title) || undefined,
      sign: "target",
      actions: [this.#wayOut()],
    };
  }

  #movesLeft() {
    const { to_beat: toBeat } = this.#puzzle;
    if (!toBeat) return null;
    const left = toBeat - 1 - this.#stage.session.game.moves;
    return tn("You have {count} move left.", "You have {count} moves left.", left);
  }

  #later() {
    return button(t("Later"), { href: "#/puzzles?mine" });
  }

  /** On offer once a wrong move has been tried. A mistake that is put off stays due. */
  #wayOut() {
    const { session } = this.#stage;
    const { mine, wrong } = this.#puzzle;
    if (!wrong) return null;
    if (mine) return this.#later();
    const skip = async () => (await session.act("give-up")) && this.#next();
    return button(t("Skip"), { onclick: skip });
  }

  #light() {
    const { state, cause } = this.#puzzle;
    if (state === "failed") this.#stage.table.mark(marksOfLoss(cause));
  }

  /** To the move that has just failed or solved it. The table takes no focus now. */
  async #react() {
    const { messages } = this.#stage;
    const { state } = this.#puzzle;
    if (state === "open") return;
    messages.focus();
    if (state === "failed") return soundRefusal();
    soundWin();
    await this.#tellResult();
  }

  async #tellResult() {
    const { session, messages } = this.#stage;
    const asking = api.get("/api/games/{game_id}/result", { path: session.path });
    this.#result = (await asking.catch((error) => void messageOf(error))) ?? null;
    if (!session.signal.aborted && messages.topic === "solved") messages.say(this.#solved());
  }

  /** @returns {Message} */
  #solved() {
    const { game, signal } = this.#stage.session;
    const { task, wrong, back_in_days: days, to_beat: toBeat } = this.#puzzle;
    const unaided = wrong
      ? tn("Solved after {count} wrong move", "Solved after {count} wrong moves", wrong)
      : t("Solved at the first try");
    const result =
      game.status === "won"
        ? t("Every card is home.")
        : sentences(task, t("The game can still be won."));
    const saved = toBeat && toBeat - game.moves;
    const back =
      days &&
      tn("This one comes back in {count} day.", "This one comes back in {count} days.", days);
    const earned = (this.#result?.achievements ?? []).map(({ title }) =>
      t("Achievement: {title}.", { title }),
    );
    return {
      topic: "solved",
      heading: game.helped ? t("Solved with help") : saved ? t("A shortcut!") : unaided,
      text: sentences(
        saved ? tn("You saved {count} move.", "You saved {count} moves.", saved) : result,
        back || null,
        ...earned,
      ),
      note: ratingNote(this.#result?.first_try),
      sign: "trophy",
      tone: "good",
      actions: [...this.#waysOn(), shareButton(game, signal)],
    };
  }

  #waysOn() {
    return [
      button(t("Next puzzle"), { kind: "primary", onclick: () => this.#next() }),
      button(t("All puzzles"), { href: "#/puzzles" }),
    ];
  }

  /** After a mistake of the player's own comes the next that is due, if there is one. */
  async #next() {
    const { session, messages } = this.#stage;
    messages.say({ text: t("Making the next puzzle…"), sign: "busy" });
    try {
      const { mine, rated, level } = this.#puzzle;
      // Asking for one when none is due would have the game in hand looked into.
      if (mine && !(await askAboutTraining(session.signal)).mistakes_due)
        return navigate("#/puzzles?mine");
      const practice = rated ? null : level;
      await startGame({ kind: "puzzle", mine, level: practice, utc_offset: utcOffset() });
    } catch (error) {
      if (wasAbandoned(error)) return;
      messages.say({
        text: messageOf(error),
        sign: "warning",
        tone: "warn",
        actions: this.#waysOn(),
      });
    }
  }
}

/** @param {PuzzleView} puzzle */
function opening({ mine, to_beat: toBeat }) {
  if (toBeat)
    return tn(
      "In your game, this took you {count} move. Do it in fewer, and keep the win.",
      "In your game, this took you {count} moves. Do it in fewer, and keep the win.",
      toBeat,
    );
  return mine
    ? t("You lost the game here. Find moves that keep the win until you reach this aim.")
    : t("Keep the win on the way. At least half of the moves here lose it.");
}

/** @param {PuzzleResult["first_try"] | undefined} firstTry */
function ratingNote(firstTry) {
  if (!firstTry) return undefined;
  const change = formatNumber(firstTry.change, { signDisplay: "always" });
  return t("Your rating: {rating} ({change})", { rating: `${firstTry.rating}`, change });
}
