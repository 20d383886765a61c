/** The game's clock. The table counts while it is on show, and each heartbeat saves its reading. */

/** @import {GameView} from "#api" */
/** @import {Session} from "./session.js" */
import { api, connection } from "../api/calls.js";
import { messageOf } from "../api/errors.js";
import { Emitter } from "../base/emitter.js";
import { kept } from "../base/kept.js";
import { Queue } from "../base/queue.js";

/** Every other tick is a heartbeat; those between only look for what was done elsewhere. */
const TICK_MS = 2000;
/** A page that has not run for this long was asleep. */
const SLEEP_MS = 3 * TICK_MS;
const PATIENCE_MS = 8000;

/** Shared by every visit to a table, so that no call or answer is overtaken by an older one. */
const calls = new Queue();
/** A reload may end the page before its last heartbeat is saved. */
const lastReading = kept("sessionStorage", "clock", {
  id: 0,
  revision: 0,
  seconds: 0,
  paused: /** @type {boolean | undefined} */ (undefined),
});

export class Clock {
  paused = false;
  /** @type {Emitter} */
  pausedChanged = new Emitter();
  /** The player has paused or resumed here, and that is not saved yet. */
  #pauseIsUnsaved = false;
  /** The reading at `#countedAt`. */
  #counted = 0;
  #countedAt = performance.now();
  #counting = false;
  #shown = 0;
  /**
   * The clock stood still without the server knowing, which must be told before a move counts the
   * gap. A visit begins so, since the last may have ended in a crash.
   */
  #stoodStill = true;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const { signal, game } = session;
    this.paused = game.paused;
    this.#recallReading();
    addEventListener("pagehide", () => this.#keepReading(), { signal });
    session.beforeChange = async () => {
      // A heartbeat that is on its way may be saying it already.
      if (this.#stoodStill) await calls.add(() => {});
      if (this.#stoodStill) await this.#post(this.#atTable);
    };
    session.heard.listen(() => this.#count());
    session.changed.listen(() => this.#follow(session.game));
    connection.changed.listen((online) => {
      this.#count();
      if (online) this.#beat();
      else this.#stoodStill = true;
    }, signal);
    document.addEventListener("visibilitychange", () => this.#beat(), { signal });
    addEventListener("focus", () => this.#look(), { signal });
    const timer = this.#startTicking();
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.stop().catch(messageOf);
    });
    this.#beat();
  }

  /** It never goes back: if it ran on after a pause that was made elsewhere, it waits. */
  get seconds() {
    this.#count();
    return (this.#shown = Math.max(this.#shown, this.#counted));
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (paused === this.paused || (paused && !this.#session.open)) return;
    this.#pauseIsUnsaved = true;
    this.#show(paused);
    // A move that is still on its way would end the pause.
    this.#session.queue.add(() => {}).then(() => this.#beat());
  }

  /** Stop the clock, after any move that is still on its way. Resolves once that is saved. */
  async stop() {
    await this.#session.queue.add(() => {});
    if (this.#session.playing) await this.#session.hear(this.#post(false));
  }

  get #atTable() {
    return !this.paused && !document.hidden && !this.#session.signal.aborted;
  }

  #startTicking() {
    let [ticks, busy] = [0, false];
    return setInterval(async () => {
      this.#count();
      if (busy || document.hidden || !connection.online || !this.#session.playing) return;
      busy = true;
      await (++ticks % 2 === 0 && !this.paused ? this.#beat() : this.#look());
      busy = false;
    }, TICK_MS);
  }

  /** Bring the count up to now, and decide whether the time from now on counts. */
  #count() {
    const { game, open } = this.#session;
    const elapsed = this.#counting ? performance.now() - this.#countedAt : 0;
    if (elapsed > SLEEP_MS) this.#stoodStill = true;
    else this.#counted += elapsed / 1000;
    // Another table may be ahead.
    this.#counted = Math.max(this.#counted, game.seconds);
    this.#countedAt = performance.now();
    this.#counting = open && game.begun && connection.online && this.#atTable;
  }

  /** @param {GameView} game as it is saved now */
  #follow(game) {
    if (this.#pauseIsUnsaved && this.#session.open) return;
    this.#show(game.paused);
    if (game.paused) this.#counted = game.seconds;
  }

  /** @param {boolean} paused */
  #show(paused) {
    if (paused === this.paused) return;
    this.paused = paused;
    this.#count();
    if (!this.#session.signal.aborted) this.pausedChanged.emit();
  }

  #keepReading() {
    const { id, revision } = this.#session.game;
    const paused = this.#pauseIsUnsaved ? this.paused : undefined;
    if (this.#session.playing) lastReading.write({ id, revision, seconds: this.seconds, paused });
  }

  #recallReading() {
    const { id, revision, seconds, paused } = lastReading.read();
    if (id !== this.#session.game.id || revision !== this.#session.game.revision) return;
    this.#counted = seconds;
    this.#pauseIsUnsaved = paused !== undefined;
    this.paused = paused ?? this.paused;
    lastReading.write({ id, revision, seconds, paused: undefined });
  }

  async #beat() {
    this.#count();
    if (this.#session.playing) await this.#session.hear(this.#post(this.#atTable)).catch(messageOf);
  }

  /** @param {boolean} running */
  #post(running) {
    return calls.add(async () => {
      this.#count();
      const stoodStill = this.#stoodStill;
      const paused = this.#pauseIsUnsaved ? this.paused : undefined;
      const game = await api.post("/api/games/{game_id}/clock", {
        path: this.#session.path,
        body: { running, stood_at: this.#counted, paused },
        patience: PATIENCE_MS,
      });
      if (stoodStill) this.#stoodStill = false;
      if (paused === this.paused) this.#pauseIsUnsaved = false;
      return this.#takeIn(game);
    });
  }

  async #look() {
    const { path } = this.#session;
    const look = async () =>
      this.#takeIn(await api.get("/api/games/{game_id}", { path, patience: PATIENCE_MS }));
    await this.#session.hear(calls.add(look)).catch(messageOf);
  }

  /** @param {GameView} game an answer, which a move may have overtaken */
  #takeIn(game) {
    if (game.revision >= this.#session.game.revision) this.#follow(game);
    return game;
  }
}
