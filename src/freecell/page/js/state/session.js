/** One game as the server last described it, and everything that changes it. No elements here. */

/** @import {GameView} from "#api" */
/** @import {Argument, Body} from "../api/route-types.js" */
import { api } from "../api/calls.js";
import { ApiError, messageOf, wasAbandoned } from "../api/errors.js";
import { Emitter } from "../base/emitter.js";
import { Queue } from "../base/queue.js";
import { sentences, t } from "../language/messages.js";

const PATIENCE_MS = 10_000;
const NO_ANSWER = 0;
const NOT_FOUND = 404;
const STALE = 409;

/** @type {Record<Action, string>} */
const DROPPED = {
  moves: t("Your move was dropped."),
  undo: t("Your undo was dropped."),
  redo: t("Your redo was dropped."),
  restart: t("Your restart was dropped."),
  rewind: t("Your rewind was dropped."),
  finish: t("The game was not finished."),
  "give-up": t("The game was not given up."),
  autoplay: t("Autoplay was not changed."),
};

/** @typedef {"moves" | "undo" | "redo" | "restart" | "rewind" | "finish" | "give-up" | "autoplay"} Action */
/**
 * What an action is sent with. The session adds the revision.
 * @template {Action} A
 * @typedef {Argument<Omit<Body<"post", `/api/games/{game_id}/${A}`>, "revision">>} Details
 */
/**
 * @typedef {object} Change
 * @property {Action | "elsewhere"} cause "elsewhere" unless it came as the answer to an action
 * @property {GameView} before
 * @property {boolean} [late] it follows an action of ours whose answer was lost
 */

export class Session {
  /** Input waits here while a change is on its way to the server. */
  queue = new Queue();
  /** The game has a new revision. @type {Emitter<Change>} */
  changed = new Emitter();
  /** A move is on its way to be saved, or with null, no longer is. @type {Emitter<object | null>} */
  moving = new Emitter();
  /** The server answered with the game, changed or not. @type {Emitter} */
  heard = new Emitter();
  /** @type {Emitter<{message: string, card?: string}>} */
  refused = new Emitter();
  /** The game is no longer there. @type {Emitter} */
  deleted = new Emitter();
  /** Why the last action that was not saved was not. */
  lastRefusal = "";
  /** Awaited before each action is sent. @type {() => unknown} */
  beforeChange = () => undefined;
  #thisRevision = new AbortController();
  /** The revision in which an action last went unanswered. @type {number | null} */
  #unanswered = null;
  #isDeleted = false;

  /**
   * @param {GameView} game
   * @param {AbortSignal} signal aborts when the player leaves the table
   */
  constructor(game, signal) {
    this.game = game;
    this.signal = signal;
    /** Names this game in a route. */
    this.path = { game_id: game.id };
    signal.addEventListener("abort", () => this.#thisRevision.abort());
  }

  get playing() {
    return this.game.status === "playing" && !this.#isDeleted;
  }

  /** Whether there is still something to win or to solve. */
  get open() {
    return this.playing && this.game.puzzle?.state !== "solved";
  }

  /** Whether the cards may be moved. A puzzle that has failed waits for an undo. */
  get takesMoves() {
    return this.open && this.game.puzzle?.state !== "failed";
  }

  /**
   * Change the game once earlier input has been dealt with.
   * @template {Action} A
   * @param {A} action
   * @param {Details<A>} details
   */
  act(action, ...details) {
    return this.queue.add(() => this.send(action, ...details));
  }

  /**
   * Like `act`, for a change that makes sense only in the position now on show.
   * @template {Action} A
   * @param {A} action
   * @param {Details<A>} details
   */
  actHere(action, ...details) {
    const { revision } = this.game;
    return this.queue.add(() => revision === this.game.revision && this.send(action, ...details));
  }

  /**
   * Change the game now; only for a task whose turn in the queue has come.
   * @template {Action} A
   * @param {A} action
   * @param {Details<A>} details
   * @returns {Promise<boolean>} whether it was saved
   */
  async send(action, ...details) {
    const { can_undo, can_redo, revision } = this.game;
    /** @type {Partial<Record<Action, boolean>>} */
    const possible = { undo: can_undo, restart: can_undo, redo: can_redo, moves: this.takesMoves };
    this.lastRefusal = this.playing ? "" : t("This game is over.");
    if (!this.playing || possible[action] === false) return false;
    /** @type {{card?: string, revision: number}} */
    const body = { ...details[0], revision };
    // The details were checked against the action's own route; all of them answer alike.
    const route = /** @type {"/api/games/{game_id}/undo"} */ (`/api/games/{game_id}/${action}`);
    if (action === "moves") this.moving.emit(body);
    try {
      await this.beforeChange();
      this.#adopt(await api.post(route, { path: this.path, body, patience: PATIENCE_MS }), action);
      return true;
    } catch (error) {
      this.moving.emit(null);
      await this.#recover(error, action, body.card);
      return false;
    }
  }

  /**
   * Ask the coach about the position on show. Gives null if the position changes first.
   * @template {{revision: number}} Reply
   * @param {(signal: AbortSignal) => Promise<Reply>} question
   */
  async ask(question) {
    try {
      const answer = await question(this.#thisRevision.signal);
      // A move on its way may be what cut the search short.
      await this.queue.add(() => {});
      if (answer.revision === this.game.revision) return answer;
    } catch (error) {
      if (wasAbandoned(error)) return null;
      if (!(error instanceof ApiError && error.status === STALE)) throw error;
    }
    await this.refresh();
    return null;
  }

  /** Catch up with what another tab or device has done. */
  async refresh() {
    await this.hear(api.get("/api/games/{game_id}", { path: this.path, patience: PATIENCE_MS }));
  }

  /**
   * Take in an answer that describes the game without being a change of ours.
   * @param {Promise<GameView | undefined>} answer undefined if the call was dropped from a queue
   */
  async hear(answer) {
    const game = await answer.catch((error) => {
      this.#noticeDeletion(error);
      throw error;
    });
    if (game) await this.queue.add(() => this.#adopt(game, "elsewhere"));
  }

  /**
   * @param {GameView} game
   * @param {Change["cause"]} cause
   */
  #adopt(game, cause) {
    const before = this.game;
    if (game.revision < before.revision) return;
    this.game = game;
    if (this.signal.aborted) return;
    if (game.revision > before.revision) {
      this.#thisRevision.abort();
      this.#thisRevision = new AbortController();
      // Input that is waiting was meant for a table that no longer stands.
      if (cause === "elsewhere") this.queue.discard();
      const late = cause === "elsewhere" && this.#unanswered === before.revision;
      this.changed.emit({ cause, before, late });
    }
    this.heard.emit();
  }

  /**
   * @param {unknown} error
   * @param {Action} action
   * @param {string | undefined} card
   */
  async #recover(error, action, card) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === STALE) return this.#catchUp(action);
    if (this.#noticeDeletion(error)) return;
    if (error.status !== NO_ANSWER) return this.#refuse(error.message, card);
    this.#unanswered = this.game.revision;
    this.queue.discard();
    this.#refuse(t("The server is not answering, so the table stays as it was last saved."), card);
  }

  /** @param {Action} dropped */
  async #catchUp(dropped) {
    const wasOurs = this.#unanswered === this.game.revision;
    const game = await api.get("/api/games/{game_id}", { path: this.path }).catch(messageOf);
    this.queue.discard();
    if (typeof game === "string")
      return this.#refuse(sentences(t("This table is out of date."), DROPPED[dropped]));
    this.#adopt(game, "elsewhere");
    if (wasOurs && game.status === "won") return;
    const why = wasOurs
      ? t("Caught up: the saved game was ahead of this table.")
      : t("Caught up: this game moved on elsewhere.");
    this.#refuse(sentences(why, DROPPED[dropped]));
  }

  /**
   * @param {string} message
   * @param {string} [card]
   */
  #refuse(message, card) {
    this.lastRefusal = message;
    this.refused.emit({ message, card });
  }

  /** @param {unknown} error */
  #noticeDeletion(error) {
    if (error instanceof ApiError && error.status === NOT_FOUND && !this.#isDeleted) {
      this.#isDeleted = true;
      this.lastRefusal = t("This game has been deleted.");
      this.deleted.emit();
    }
    return this.#isDeleted;
  }
}
