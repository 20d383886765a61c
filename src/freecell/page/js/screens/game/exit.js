/** Leaving the table, once all that was played on it is saved. */

/** @import {Clock} from "../../state/clock.js" */
/** @import {Stage} from "./stage/stage.js" */
import { connection } from "../../api/calls.js";
import { messageOf } from "../../api/errors.js";
import { t } from "../../language/messages.js";
import { navigate } from "../../navigation/router.js";
import { button } from "../../ui/controls.js";

/**
 * @param {Stage} stage
 * @param {Clock} clock
 */
export async function saveAndExit({ session, messages }, clock) {
  const leave = () => navigate(session.game.puzzle && !session.game.date ? "#/puzzles" : "#/");
  // Only the last seconds of the clock can be unsaved, which is no reason to stay.
  await clock.stop().catch(messageOf);
  if (session.signal.aborted) return;
  if (connection.online) return leave();
  messages.say({
    text: t(
      "The server is not answering. Every move shown is saved; you will leave when it is back.",
    ),
    sign: "warning",
    tone: "warn",
    topic: "exit",
    actions: [button(t("Stay"), { onclick: () => messages.say(null) })],
  });
  connection.changed.listen(() => messages.topic === "exit" && leave(), session.signal);
}
