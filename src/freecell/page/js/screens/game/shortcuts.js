/** Shortcuts, and moves typed in standard notation. The table itself takes the arrows and Enter. */

/** @import {Clock} from "../../state/clock.js" */
/** @import {Session} from "../../state/session.js" */
/** @import {Table} from "../../table/table.js" */
/** @import {Mover} from "../../table/typing.js" */
/** @import {Commands} from "./commands.js" */
import { keyOf } from "../../base/keys.js";
import { t } from "../../language/messages.js";
import { Typing, placeOfKey } from "../../table/typing.js";
import { announce } from "../../ui/announce.js";

/** @type {Record<string, keyof Commands | undefined>} */
const SHORTCUTS = {
  f: "finish",
  h: "hint",
  k: "judgeMoves",
  l: "highlight",
  m: "menu",
  n: "newGame",
  p: "pause",
  q: "question",
  r: "redo",
  s: "showMe",
  u: "undo",
  w: "verdict",
  "?": "keys",
};

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Clock} clock
 * @param {Commands} commands
 */
export function listenToKeys(session, table, clock, commands) {
  const typing = new Typing(table, session.queue, moverFor(session), session.signal);
  clock.pausedChanged.listen(() => typing.cancel());
  /** @param {KeyboardEvent} event */
  const handle = (event) => {
    const key = keyOf(event).toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return false;
      typing.cancel();
      commands[key === "z" && !event.shiftKey ? "undo" : "redo"]();
      return true;
    }
    if (event.altKey || key === "shift") return false;
    // Only undo and redo are worth holding down.
    if (event.repeat && key !== "u" && key !== "r") return false;
    const [command, place] = [SHORTCUTS[key], placeOfKey(key, session.game.position)];
    // Where there is a cell f or k, that letter's command takes Shift.
    if (command && place && event.shiftKey) typing.cancel();
    else if (!clock.paused && typing.take(key)) return true;
    else if (place) {
      announce(t("Paused. P resumes."));
      return false;
    }
    if (command) commands[command]();
    else if (key.startsWith("arrow") && !event.defaultPrevented) table.focus();
    else return false;
    return true;
  };
  addEventListener(
    "keydown",
    (event) => !document.querySelector("dialog[open]") && handle(event) && event.preventDefault(),
    { signal: session.signal },
  );
}

/**
 * @param {Session} session
 * @returns {Mover}
 */
function moverFor(session) {
  /** The revision that the last typed move made, or null if it was refused. @type {number | null} */
  let made = null;
  return {
    position: () => session.game.position,
    async play(notation) {
      made = (await session.send("moves", { notation })) ? session.game.revision : null;
    },
    async recount(notation) {
      if (made === session.game.revision && !(await session.send("undo"))) return;
      await session.send("moves", { notation });
    },
  };
}
