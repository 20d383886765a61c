/** Hints, a step at a time: the goal, the card, where it goes, and at last the move itself. */

/** @import {HintView} from "#api" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Verdicts} from "./verdicts.js" */
import { messageOf } from "../../../api/errors.js";
import { cardLabel, moveInWords } from "../../../cards/names.js";
import { sentences, t } from "../../../language/messages.js";
import { saveSettings, settings } from "../../../state/settings.js";
import { noteSeen } from "../../../state/tips.js";
import { button } from "../../../ui/controls.js";
import { askForHint } from "./asking.js";
import { aboutPlan, afterFollowing, follows, provedNote } from "./plans.js";

const [GOAL, CARD, DESTINATION, PLAY] = [1, 2, 3, 4];

export class Hints {
  /** Whether to tell of the setting that skips the steps. It is told of in one game only. */
  offersWhole = false;
  /** @type {HintView | null} */
  #hint = null;
  /** How far the player has asked to go in this position. */
  #step = 0;
  #stage;
  #verdicts;

  /**
   * @param {Stage} stage
   * @param {Verdicts} verdicts
   */
  constructor(stage, verdicts) {
    this.#stage = stage;
    this.#verdicts = verdicts;
    stage.session.changed.listen(({ cause }) => {
      const hint = this.#hint;
      this.#hint = null;
      this.#step = 0;
      if (hint && cause === "moves") this.#keepAimInSight(hint);
    });
  }

  /** Give the next step. Presses during the search are counted. */
  next() {
    // A hint that another message has covered is shown again before it goes further.
    if (!this.#hint || this.#stage.messages.topic === "hint") this.#step++;
    if (this.#hint) this.#show(this.#hint);
    else if (this.#step === GOAL) this.#search(false);
  }

  /**
   * Show a hint that promises nothing.
   * @param {HintView} hint
   */
  showUnproved(hint) {
    const { session, table, messages } = this.#stage;
    const { card, to, verdict } = hint;
    const move = card && to ? { card, to } : undefined;
    this.#hint = hint;
    this.#step = DESTINATION;
    table.mark({ move, tone: "unproved" });
    const lost = verdict === "unwinnable";
    messages.say({
      topic: "hint",
      text: sentences(
        hint.message,
        move && t("You could try {move}.", { move: moveInWords(move) }),
      ),
      note: move && t("Unproved"),
      sign: lost ? "lost" : "question",
      tone: lost ? "bad" : "warn",
      actions: [
        lost
          ? button(t("Why?"), { kind: "primary", onclick: () => this.#verdicts.ask() })
          : button(t("Search longer"), { kind: "primary", onclick: () => this.#search(true) }),
        move && button(t("Play it"), { onclick: () => session.actHere("moves", move) }),
      ],
    });
  }

  /** @param {HintView} hint of the position before the move just made */
  #keepAimInSight(hint) {
    const { session, table, messages } = this.#stage;
    const message = follows(hint, session.game.played[0]) && afterFollowing(hint);
    if (!message || !session.takesMoves || !messages.isEmpty) return;
    if (message.progress) table.mark({ aim: hint.aim });
    const onward = button(t("What next?"), { kind: "primary", onclick: () => this.next() });
    messages.say({ ...message, actions: [onward] });
  }

  /** @param {boolean} longer */
  async #search(longer) {
    const { session, table, messages } = this.#stage;
    this.#hint = null;
    this.#step = GOAL;
    table.mark();
    messages.say({
      text: longer ? t("Searching for longer…") : t("Looking for a win…"),
      sign: "busy",
    });
    try {
      /** @type {HintView | null} */
      const hint = await askForHint(session, longer);
      if (hint) this.#show(hint);
    } catch (error) {
      this.#step = 0;
      messages.warn(messageOf(error));
    }
  }

  /** @param {HintView} hint */
  #show(hint) {
    const { session, table, messages } = this.#stage;
    const { card, to, aim, reason } = hint;
    const isNew = this.#hint !== hint;
    this.#hint = hint;
    if (!hint.proved || !card || !to) return this.showUnproved(hint);
    // However often Hint was pressed meanwhile, a whole hint is seen before it is played.
    if (settings.whole_hint && isNew) this.#step = DESTINATION;
    if (this.#step >= PLAY) {
      this.#step = DESTINATION;
      return void session.actHere("moves", { card, to });
    }
    const goal = hint.plan?.task ?? "";
    const { text, further, marks } = [
      { text: sentences(goal, hint.plan?.why), further: t("Which card?"), marks: {} },
      {
        text: sentences(goal, t("Move {card}.", { card: cardLabel(card) })),
        further: t("Where to?"),
        marks: { cards: [card] },
      },
      { text: `${reason}`, further: t("Play it"), marks: { move: { card, to } } },
    ][this.#step - GOAL];
    table.mark({ ...marks, aim });
    messages.say({
      ...aboutPlan(hint),
      text,
      note: this.#step > CARD ? provedNote(hint) : undefined,
      actions: [
        button(further, { kind: "primary", onclick: () => this.next() }),
        this.#step === DESTINATION && this.#offerWhole(hint),
      ],
    });
  }

  /** @param {HintView} hint on show */
  #offerWhole(hint) {
    if (!this.offersWhole || settings.whole_hint) return null;
    noteSeen("whole-hint").catch(messageOf);
    const onclick = async () => {
      await saveSettings({ whole_hint: true });
      if (this.#hint === hint) this.#show(hint);
    };
    return button(t("Skip the steps from now on"), { onclick });
  }
}
