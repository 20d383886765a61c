/** What the table shows and says when the game changes, or fails to. */

/** @import {Change} from "../../state/session.js" */
/** @import {Coaching} from "./coaching.js" */
/** @import {Stage} from "./stage/stage.js" */
import { connection } from "../../api/calls.js";
import { sentences, t, tc } from "../../language/messages.js";
import { soundMoves, soundRefusal } from "../../table/sound.js";
import { announce } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";
import { describeChange } from "./stage/narration.js";
import { celebrate } from "./win/dialog.js";

/**
 * @param {Stage} stage
 * @param {Coaching} coach
 * @param {Change} change
 */
export function showChange({ session, table, messages }, coach, change) {
  const { game } = session;
  table.show(game, { played: game.played });
  table.readOnly = !session.takesMoves;
  const description = describeChange(game, change);
  if (description) {
    announce(description);
    soundMoves(game.played);
  }
  if (game.can_finish && !change.before.can_finish) announce(t("Finish is ready."));
  const notice = coach.notice();
  const isOurs = change.cause !== "elsewhere" || change.late;
  if (game.status === "won" && isOurs && !game.puzzle) {
    messages.say(null);
    celebrate(session, table).then(() => messages.say(notice));
  } else if (change.cause === "elsewhere") {
    const text = isOurs
      ? t("Caught up with the saved game.")
      : t("Caught up: this game moved on elsewhere.");
    messages.say(notice ?? { text, sign: "history" });
  } else messages.say(notice);
}

/**
 * Say why an action was not carried out, and take that back once the server has returned.
 * @param {Stage} stage
 * @param {Coaching} coach
 */
export function reportTrouble({ session, table, messages }, coach) {
  session.refused.listen(({ message, card }) => {
    if (card) table.refuse(card);
    soundRefusal();
    // With no move left, the way out stays on offer.
    const notice = coach.notice();
    if (notice) messages.say({ ...notice, text: sentences(message, notice.text) });
    else messages.warn(message);
  });
  session.deleted.listen(() => {
    table.readOnly = true;
    const actions = [button(tc("the home screen", "Home"), { href: "#/", kind: "primary" })];
    messages.say({ text: session.lastRefusal, sign: "trash", actions });
  });
  connection.changed.listen((online) => {
    if (online && messages.topic !== "exit") messages.say(coach.notice());
  }, session.signal);
}
