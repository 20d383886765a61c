/** "Can I still win?": the answer when asked, the quiet sign, and the way back from a loss. */

/** @import {VerdictView} from "#api" */
/** @import {Message} from "../stage/message-line.js" */
/** @import {Stage} from "../stage/stage.js" */
import { connection } from "../../../api/calls.js";
import { messageOf } from "../../../api/errors.js";
import { fill, h, setAttributes } from "../../../base/dom.js";
import { moveInWords } from "../../../cards/names.js";
import { t, tc } from "../../../language/messages.js";
import { saveSettings, settings, settingsChanged } from "../../../state/settings.js";
import { button } from "../../../ui/controls.js";
import { askForVerdict, countAsHelp } from "./asking.js";
import { aboutLoss, marksOfLoss } from "./causes.js";

/**
 * A retry or a puzzle, which marks each move. `mark` gives false to leave it to the verdict.
 * @typedef {{mark: (judgement: VerdictView) => boolean}} Exercise
 */

/** @type {Record<VerdictView["verdict"], string>} */
const ANSWERS = {
  winnable: tc("Can I still win?", "Yes"),
  unwinnable: tc("Can I still win?", "No"),
  unknown: tc("Can I still win?", "Not known"),
};

export class Verdicts {
  /** Shows only a verdict of the position on the table, and nothing while there is none. */
  sign = h("span", { class: "verdict-sign" });
  #stage;
  #exercise;

  /**
   * @param {Stage} stage
   * @param {Exercise | null} exercise
   */
  constructor(stage, exercise) {
    this.#stage = stage;
    this.#exercise = exercise;
    const { changed, signal } = stage.session;
    changed.listen(({ cause }) => this.#watch(cause === "moves"));
    settingsChanged.listen(() => this.#watch(false), signal);
    connection.changed.listen((online) => online && this.#watch(false), signal);
  }

  /** Begin, once the game is on the table. */
  greet() {
    // A retry that is under way is told again how its last move turned out.
    const { kind, moves, given_moves: given } = this.#stage.session.game;
    this.#watch(kind === "retry" && moves > given);
  }

  /** @param {boolean} [longer] */
  async ask(longer = false) {
    const judgement = await this.#awaited(longer);
    // A message with a topic answers something that was asked for since.
    if (judgement && !this.#stage.messages.topic) this.#explain(judgement);
  }

  /** Go straight back to just before the losing move, and then say what was wrong with it. */
  async rewind() {
    const judgement = await this.#awaited(false);
    if (judgement) await this.#goBack(judgement);
  }

  /** @param {VerdictView} judgement */
  async #goBack(judgement) {
    const { session, table, messages } = this.#stage;
    const { lost_at: lostAt, losing_move: move, cause } = judgement;
    if (!lostAt || !move) return this.#explain(judgement);
    if (!(await session.actHere("rewind", { step: lostAt - 1 }))) return;
    // Nothing is trapped yet, so the cards that would be get no padlock.
    table.mark({ move, cards: [...(cause?.cards ?? []), ...(cause?.trapped ?? [])], tone: "bad" });
    const blame = t("Back before move {number}, {move}, which lost the game.", {
      number: lostAt,
      move: moveInWords(move),
    });
    messages.say({
      ...aboutLoss(blame, cause, session.game),
      note: undefined,
      sign: "history",
      tone: "warn",
    });
  }

  /**
   * Get a verdict that the player is waiting for.
   * @param {boolean} longer
   */
  #awaited(longer) {
    const { table, messages } = this.#stage;
    table.mark();
    messages.say({ text: longer ? t("Searching for longer…") : t("Checking…"), sign: "busy" });
    return this.#judge(longer).catch((error) => messages.warn(messageOf(error)));
  }

  /** @param {boolean} justMoved */
  async #watch(justMoved) {
    const { session, messages } = this.#stage;
    const wanted = settings.show_verdict || session.game.kind === "warm-up" || this.#exercise;
    this.sign.hidden = !wanted || !session.open;
    this.#showSign(session.game.puzzle?.state === "failed" ? "unwinnable" : null);
    if (this.sign.hidden || !session.takesMoves) return;
    const judgement = await this.#judge(false).catch((error) => void messageOf(error));
    if (!judgement || messages.topic === "hint" || messages.topic === "moves") return;
    const attempt = justMoved && this.#exercise;
    if (attempt && attempt.mark(judgement)) return;
    if (attempt || (judgement.verdict === "unwinnable" && messages.isEmpty))
      this.#explain(judgement);
  }

  /**
   * @param {boolean} longer
   * @returns {Promise<VerdictView | null>} null if the position has changed meanwhile
   */
  async #judge(longer) {
    const { session } = this.#stage;
    const judgement = await askForVerdict(session, longer);
    if (judgement?.verdict === "unwinnable") await countAsHelp(session);
    if (judgement?.revision !== session.game.revision) return null;
    this.#showSign(judgement.verdict);
    return judgement;
  }

  /** @param {VerdictView["verdict"] | null} verdict */
  #showSign(verdict) {
    setAttributes(this.sign, { "data-verdict": verdict });
    fill(this.sign, verdict && h("span", {}, " ", ANSWERS[verdict]));
  }

  /** @param {VerdictView} judgement */
  #explain(judgement) {
    const { table, messages } = this.#stage;
    if (judgement.cause) table.mark(marksOfLoss(judgement.cause));
    messages.say(this.#inWords(judgement));
  }

  /**
   * @param {VerdictView} judgement
   * @returns {Message}
   */
  #inWords(judgement) {
    const { verdict, message: text, lost_at, cause, blocked_by_autoplay } = judgement;
    const { session } = this.#stage;
    if (verdict === "winnable") return { text, sign: "winnable", tone: "good" };
    if (verdict === "unknown") {
      const actions = [
        button(t("Search longer"), { kind: "primary", onclick: () => this.ask(true) }),
      ];
      return { text, sign: "question", tone: "warn", actions };
    }
    const playSafe = async () => {
      if (!(await session.act("autoplay", { autoplay: "safe" }))) return;
      await saveSettings({ autoplay: "safe" });
      await this.ask();
    };
    const rewind = lost_at
      ? button(t("Rewind"), {
          kind: "primary",
          title: t("Go back to just before move {number}", { number: lost_at }),
          onclick: () => this.#goBack(judgement),
        })
      : null;
    const actions = [
      rewind,
      blocked_by_autoplay && button(t("Use safe"), { kind: "primary", onclick: playSafe }),
    ];
    return { ...aboutLoss(text, cause, session.game), actions };
  }
}
