/** A lesson, played on a real table. The game's own rules judge every move. */

/** @import {PracticeTable} from "#api" */
/** @import {Move} from "../../../table/types.js" */
/** @import {Mover} from "../../../table/typing.js" */
/** @import {Lesson, Loss, Task} from "./lesson.js" */
/** @import {Remark} from "./panel.js" */
import { api } from "../../../api/calls.js";
import { ApiError, messageOf } from "../../../api/errors.js";
import { Queue } from "../../../base/queue.js";
import { cardLabel, moveInWords, placeName } from "../../../cards/names.js";
import { commaList, sentences, t } from "../../../language/messages.js";
import { pileHolding, pilesOf } from "../../../table/piles.js";
import { describePlace } from "../../../table/place-words.js";
import { Table } from "../../../table/table.js";
import { Typing } from "../../../table/typing.js";
import { announce } from "../../../ui/announce.js";
import { button } from "../../../ui/controls.js";
import { toast } from "../../../ui/toast.js";
import { LessonPanel } from "./panel.js";

export class LessonPlayer {
  #done = 0;
  /** The player has asked to be shown a move that they were to find. */
  #gaveIn = false;
  #lesson;
  #history;
  #signal;

  /**
   * @param {Lesson} lesson
   * @param {PracticeTable} start
   * @param {AbortSignal} signal
   */
  constructor(lesson, start, signal) {
    this.#lesson = lesson;
    this.panel = new LessonPanel(lesson);
    this.#history = [start];
    this.#signal = signal;
    const queue = new Queue();
    this.table = new Table({
      onMove: (move) => this.#try(move),
      onNoMove: (text) => this.#instruct({ text, tone: "bad" }),
      depth: 13,
      queue,
      signal,
    });
    /** @type {Mover} */
    const mover = { position: () => this.#now.position, play: (typed) => this.#tryTyped(typed) };
    const typing = new Typing(this.table, queue, mover, signal);
    /** @param {KeyboardEvent} event */
    const type = ({ key, ctrlKey, metaKey, altKey, repeat }) =>
      ctrlKey ||
      metaKey ||
      altKey ||
      repeat ||
      this.table.readOnly ||
      typing.take(key.toLowerCase());
    addEventListener("keydown", type, { signal });
  }

  begin() {
    this.table.show(this.#now);
    this.#instruct();
  }

  get #now() {
    return this.#history[this.#history.length - 1];
  }

  /** @returns {Task | undefined} */
  get #task() {
    return this.#lesson.tasks[this.#done];
  }

  /** @param {Move} move */
  async #try(move) {
    const task = this.#task;
    if (!task) return;
    const asked = move.card === task.card && Boolean(task.to?.includes(move.to));
    let after;
    try {
      after = await api.post("/api/practice", {
        body: { position: this.#now.position, autoplay: this.#lesson.autoplay, move },
        signal: this.#signal,
      });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const foreseen = asked && task.refused && error.status === 422;
      if (foreseen) this.#done++;
      this.table.refuse(move.card);
      return this.#instruct({ text: error.message, tone: foreseen ? "warn" : "bad" });
    }
    if (task.card && !asked) {
      const text = task.clue
        ? sentences(t("Not that one."), task.clue)
        : t("That move is allowed, but for now follow the arrow.");
      return this.#instruct({ text, tone: "warn" });
    }
    this.table.show(after, { played: after.played });
    announce(t("Played: {moves}.", { moves: commaList(after.played.map(moveInWords)) }));
    if (task.loses) return this.#showLoss(move, task.loses);
    this.#history.push(after);
    if (asked || after.is_won) this.#done++;
    if (!this.#task) await this.#remember();
    const stuck = !after.is_won && !Object.keys(after.legal).length;
    this.#instruct(
      stuck ? { text: t("No move is left. Undo, and try another way."), tone: "bad" } : null,
    );
  }

  /**
   * It means the lesson's card if it can, else the longest run that fits, else the exposed card.
   * @param {string} notation
   */
  #tryTyped([from, to]) {
    if (this.table.readOnly) return;
    const { position, legal } = this.#now;
    const cards = pilesOf(position).get(from) ?? [];
    const card =
      cards.find((each) => each === this.#task?.card && this.#task.to?.includes(to)) ??
      cards.find((each) => legal[each]?.includes(to)) ??
      cards.at(-1);
    if (card) return this.#try({ card, to });
    return this.#instruct({ text: describePlace(position, from), tone: "bad" });
  }

  #undo() {
    if (this.#history.length === 1) return;
    this.#history.pop();
    this.table.show(this.#now);
    announce(t("Undone."));
    this.#instruct();
    this.panel.focusButton();
  }

  async #remember() {
    await api
      .post("/api/lessons", { body: { name: this.#lesson.name } })
      .catch((error) =>
        toast(sentences(t("This lesson could not be saved as finished."), messageOf(error))),
      );
  }

  /**
   * @param {Move} move
   * @param {Loss} loss
   */
  #showLoss({ card }, { why, trapped }) {
    const onclick = () => {
      this.#done++;
      this.table.readOnly = false;
      this.begin();
      this.table.focus();
    };
    const takeBack = button(t("Take it back"), { kind: "primary", icon: "undo", onclick });
    this.panel.showLoss(this.#done, why, takeBack);
    announce(sentences(t("The game is lost."), why));
    this.table.mark({ cards: [card], trapped, tone: "bad" });
    this.table.readOnly = true;
    takeBack.focus();
  }

  /** @param {Remark | null} [remark] about the move just tried */
  #instruct(remark = null) {
    const task = this.#task;
    if (!task) return this.#conclude();
    const move = task.clue && !this.#gaveIn ? undefined : this.#pointedMove();
    const control = !task.card ? this.#undoButton() : !move && this.#showButton();
    this.panel.showTask(this.#done, remark, control);
    const unchanged = !task.card && this.#history.length > 1;
    announce(sentences(remark?.text, !unchanged && task.say, move && this.#describeArrow(move)));
    this.table.mark({ move, tone: task.refused || task.loses ? "unproved" : "hint" });
  }

  #conclude() {
    this.panel.showEnd();
    announce(this.#lesson.moral);
    this.table.readOnly = true;
    this.panel.focusButton();
  }

  #showButton() {
    const onclick = () => {
      this.#gaveIn = true;
      this.#instruct();
      this.table.focus();
    };
    return button(t("Show the move"), { icon: "hint", onclick });
  }

  #pointedMove() {
    const { card, to = "" } = this.#task ?? {};
    if (!card) return undefined;
    return { card, to: [...to].find((place) => this.#now.legal[card]?.includes(place)) ?? to };
  }

  /** @param {Move} move */
  #describeArrow({ card, to }) {
    const from = pileHolding(pilesOf(this.#now.position), card);
    return t("The arrow shows {card} going from {from} to {to}.", {
      card: cardLabel(card),
      from: placeName(from),
      to: placeName(to),
    });
  }

  #undoButton() {
    const spent = this.#history.length === 1 && "true";
    return button(t("Undo"), { icon: "undo", "aria-disabled": spent, onclick: () => this.#undo() });
  }
}
