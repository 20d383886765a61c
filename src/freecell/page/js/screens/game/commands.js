/** What a player can ask for at the table, whether by a button or by a key. */

/** @import {Clock} from "../../state/clock.js" */
/** @import {Session} from "../../state/session.js" */
/** @import {Coaching} from "./coaching.js" */
/** @import {Stage} from "./stage/stage.js" */
import { openNewGame } from "../../dialogs/new-game.js";
import { t } from "../../language/messages.js";
import { saveSettings, settings } from "../../state/settings.js";
import { listed } from "../../table/place-words.js";
import { saveAndExit } from "./exit.js";
import { openQuestions } from "./menu/ask-about-table.js";
import { openKeys } from "./menu/key-list.js";
import { openGameMenu } from "./menu/menu.js";

/** @typedef {ReturnType<typeof commandsFor>} Commands */

/**
 * @param {Stage} stage
 * @param {Clock} clock
 * @param {Coaching} coach
 */
export function commandsFor(stage, clock, coach) {
  const { session, table, messages } = stage;
  const { hints, verdicts, demonstration } = coach;
  /**
   * The coach is asked in turn with the moves, but no move waits for its answer.
   * @type {(ask: () => unknown) => () => unknown}
   */
  const coaching = (ask) => () =>
    session.queue.add(() => {
      if (!session.open) return;
      // A puzzle that a move has lost says only how to try again.
      if (!session.takesMoves) return messages.say(coach.notice());
      clock.setPaused(false);
      ask();
    });
  /** @type {(action: "undo" | "redo" | "finish") => () => unknown} */
  const inSight = (action) => () => clock.paused || session.act(action);
  /** @type {(open: (session: Session) => unknown) => () => void} */
  const dialog = (open) => () => {
    demonstration.setPaused(true);
    open(session);
  };
  const judgeMoves = coaching(() => {
    demonstration.stop();
    coach.judgeMoves();
  });
  return {
    undo: inSight("undo"),
    redo: inSight("redo"),
    finish: inSight("finish"),
    /** Each of several quick presses gives a step, but a hurried one never plays a move unread. */
    hint: (hurried = false) => {
      const next = coaching(() => {
        demonstration.stop();
        if (!hurried || !table.marks.move) hints.next();
      });
      next();
    },
    verdict: coaching(() => {
      demonstration.stop();
      verdicts.ask();
    }),
    judgeMoves,
    showMe: coaching(() => demonstration.start()),
    pause: () => clock.setPaused(!clock.paused),
    highlight: async () => {
      await saveSettings({ highlight_needed: !settings.highlight_needed });
      const text = t("Next for home: {cards}.", { cards: listed(session.game.needed) });
      if (settings.highlight_needed && messages.isEmpty)
        messages.say({ text, sign: "sparkle", topic: "needed" });
      else if (messages.topic === "needed") messages.say(null);
    },
    newGame: dialog(openNewGame),
    menu: dialog(() => openGameMenu(session, judgeMoves)),
    question: dialog(openQuestions),
    keys: dialog(openKeys),
    exit: () => {
      demonstration.stop();
      return saveAndExit(stage, clock);
    },
  };
}
