/** A puzzle at the table: its aim, right and wrong, and the way on to the next one. */

/** @import {PuzzleView, VerdictView} from "#api" */
/** @import {Message} from "../stage/message-line.js" */
/** @import {Stage} from "../stage/stage.js" */
import { messageOf, wasAbandoned } from "../../../api/errors.js";
import { askAboutTraining, utcOffset } from "../../../api/training.js";
import { sentences, t, tc, tn } from "../../../language/messages.js";
import { navigate } from "../../../navigation/router.js";
import { startGame } from "../../../navigation/start-game.js";
import { soundRefusal, soundWin } from "../../../table/sound.js";
import { button } from "../../../ui/controls.js";
import { aboutLoss, marksOfLoss } from "./causes.js";

export class Puzzle {
  /** The player's level once this puzzle is solved. @type {number | null} */
  #levelNow = null;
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
  }

  /** @returns {Message | null} */
  notice() {
    const { session } = this.#stage;
    const { state, cause } = this.#puzzle;
    if (state === "solved") return this.#solved();
    if (!session.playing)
      return { text: t("You skipped this puzzle."), sign: "flag", actions: this.#waysOn() };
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
        heading: tc("a move", "Right"),
        text: sentences(t("That move keeps the win."), this.#puzzle.task),
        sign: "winnable",
        tone: "good",
        actions: [this.#wayOut()],
      });
    return verdict === "winnable";
  }

  /** @returns {Message} */
  #task() {
    const { moves, title } = this.#stage.session.game;
    const { goal, task, mine } = this.#puzzle;
    const opening = mine
      ? t("You lost the game here. Find moves that keep the win until you reach this aim.")
      : t("Keep the win on the way. At least half of the moves here lose it.");
    return {
      heading: goal,
      text: moves ? sentences(task, t("Keep the win on the way.")) : opening,
      note: (!moves && title) || undefined,
      sign: "target",
      actions: [this.#wayOut()],
    };
  }

  /** On offer once a wrong move has been tried. A mistake that is put off stays due. */
  #wayOut() {
    const { session } = this.#stage;
    const { mine, wrong } = this.#puzzle;
    if (!wrong) return null;
    if (mine) return button(t("Later"), { href: "#/puzzles?mine" });
    const skip = async () => (await session.act("give-up")) && this.#next();
    return button(t("Skip"), { onclick: skip });
  }

  #light() {
    const { state, cause } = this.#puzzle;
    if (state === "failed") this.#stage.table.mark(marksOfLoss(cause));
  }

  /** To the move that has just failed or solved it. The table takes no focus now. */
  async #react() {
    const { session, messages } = this.#stage;
    const { state, mine } = this.#puzzle;
    if (state === "open") return;
    messages.focus();
    if (state === "failed") return soundRefusal();
    soundWin();
    if (mine) return;
    const training = await askAboutTraining().catch((error) => void messageOf(error));
    this.#levelNow = training?.level ?? null;
    if (!session.signal.aborted && messages.topic === "solved" && this.#levelNews)
      messages.say(this.#solved());
  }

  get #levelNews() {
    const [before, now] = [this.#puzzle.level, this.#levelNow];
    if (!before || !now || before === now) return "";
    return now > before
      ? t("You move up to level {level}!", { level: now })
      : t("Your next puzzle will be of level {level}.", { level: now });
  }

  /** @returns {Message} */
  #solved() {
    const { status, helped } = this.#stage.session.game;
    const { task, wrong, back_in_days: days } = this.#puzzle;
    const unaided = wrong
      ? tn("Solved after {count} wrong move", "Solved after {count} wrong moves", wrong)
      : t("Solved at the first try");
    const result =
      status === "won"
        ? t("Every card is home.")
        : sentences(task, t("The game can still be won."));
    const next = days
      ? tn("This one comes back in {count} day.", "This one comes back in {count} days.", days)
      : this.#levelNews;
    return {
      topic: "solved",
      heading: helped ? t("Solved with help") : unaided,
      text: sentences(result, next),
      sign: "trophy",
      tone: "good",
      actions: this.#waysOn(),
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
      const { mine } = this.#puzzle;
      // Asking for one when none is due would have the game in hand looked into.
      if (mine && !(await askAboutTraining(session.signal)).mistakes_due)
        return navigate("#/puzzles?mine");
      await startGame({ kind: "puzzle", mine, utc_offset: utcOffset() });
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
