/** "Show me": the coach plays its proved line, saying why, until the player takes over. */

/** @import {HintView} from "#api" */
/** @import {Clock} from "../../../state/clock.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Hints} from "./hints.js" */
import { messageOf } from "../../../api/errors.js";
import { fill, h } from "../../../base/dom.js";
import { t, tc } from "../../../language/messages.js";
import { settings } from "../../../state/settings.js";
import { button } from "../../../ui/controls.js";
import { icon } from "../../../ui/icons.js";
import { askForHint } from "./asking.js";
import { aboutPlan, provedNote } from "./plans.js";

/** The time to find the arrow on the table, before any reading. */
const LOOKING_MS = 1000;
/** Normal is about 200 words a minute. Turning motion off is no wish to be hurried. */
const MS_PER_WORD = { slow: 420, normal: 300, fast: 150, off: 300 };
/** Japanese and Chinese have no spaces, and two of their characters take about as long to read. */
const WORD = /[\u3000-\u9fff]{1,2}|[^\s\u3000-\u9fff]+/g;

export class Demonstration {
  /** The move on show, or null while the next is being found. @type {HintView | null} */
  #coming = null;
  #running = false;
  #paused = false;
  #ownMove = false;
  #stepsAsked = 0;
  #timer = 0;
  #pauseButton = button(t("Pause"), { onclick: () => this.setPaused(!this.#paused) });
  #stage;
  #hints;

  /**
   * @param {Stage} stage
   * @param {Hints} hints
   * @param {Clock} clock
   */
  constructor(stage, hints, clock) {
    this.#stage = stage;
    this.#hints = hints;
    this.controls = h(
      "div",
      {
        class: "coach-tools demonstration",
        role: "group",
        "aria-label": t("Show me"),
        hidden: true,
      },
      this.#pauseButton,
      button(tc("play one move", "Step"), { icon: "step", onclick: () => this.#step() }),
      button(t("Take over"), { kind: "primary", onclick: () => this.stop() }),
    );
    const { changed, signal } = stage.session;
    // Any move of the player's own is taking over.
    changed.listen(() => this.#ownMove || this.#end());
    clock.pausedChanged.listen(() => clock.paused && this.setPaused(true));
    const hide = () => document.hidden && this.setPaused(true);
    document.addEventListener("visibilitychange", hide, { signal });
    addEventListener(
      "keydown",
      ({ key, target }) => {
        if (key === "Escape" && !(target instanceof Element && target.closest("dialog")))
          this.stop();
      },
      { signal },
    );
    signal.addEventListener("abort", () => this.#end());
  }

  start() {
    if (this.#running) return this.setPaused(!this.#paused);
    this.#running = true;
    this.#stepsAsked = 0;
    this.controls.hidden = false;
    this.setPaused(false);
    this.#pauseButton.focus();
    this.#stage.messages.say({ text: t("Looking for a win…"), sign: "busy" });
    this.#findMove();
  }

  stop() {
    if (!this.#running) return;
    this.#end();
    this.#stage.table.mark();
    this.#stage.messages.say(null);
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.#paused = paused;
    fill(
      this.#pauseButton,
      icon(paused ? "play" : "pause"),
      h(
        "span",
        { class: "button-label" },
        paused ? tc("carry on after a pause", "Play") : t("Pause"),
      ),
    );
    this.#schedule();
  }

  #step() {
    this.#stepsAsked++;
    this.setPaused(true);
  }

  #end() {
    const hadFocus = this.controls.contains(document.activeElement);
    this.#running = false;
    this.#coming = null;
    this.controls.hidden = true;
    clearTimeout(this.#timer);
    if (hadFocus) this.#stage.table.focus();
  }

  async #findMove() {
    const { session, table, messages } = this.#stage;
    try {
      /** @type {HintView | null} */
      const hint = await askForHint(session);
      if (!hint || !this.#running) return;
      if (!hint.proved || !hint.card || !hint.to) {
        this.#end();
        return this.#hints.showUnproved(hint);
      }
      messages.say({ ...aboutPlan(hint), text: `${hint.reason}`, note: provedNote(hint) });
      table.mark({ move: { card: hint.card, to: hint.to }, aim: hint.aim });
      this.#coming = hint;
      this.#schedule();
    } catch (error) {
      this.#end();
      messages.warn(messageOf(error));
    }
  }

  #schedule() {
    clearTimeout(this.#timer);
    const hint = this.#coming;
    if (!hint) return;
    if (this.#stepsAsked > 0) {
      this.#stepsAsked--;
      this.#play(hint);
    } else if (!this.#paused) this.#timer = setTimeout(() => this.#play(hint), readingTime(hint));
  }

  /** @param {HintView} hint */
  async #play({ card, to }) {
    const { session } = this.#stage;
    this.#coming = null;
    const saved = await session.queue.add(async () => {
      if (!this.#running) return false;
      this.#ownMove = true;
      return session.send("moves", { card, to }).finally(() => (this.#ownMove = false));
    });
    if (saved && this.#running && session.takesMoves) this.#findMove();
    else this.#end();
  }
}

/**
 * How long a move is on show before it is played, in milliseconds. An aim is read only once.
 * @param {HintView} hint
 */
function readingTime({ reason, plan }) {
  const words = `${plan?.step === 1 ? plan.label : ""} ${reason}`.match(WORD) ?? [];
  return LOOKING_MS + words.length * MS_PER_WORD[settings.animation];
}
