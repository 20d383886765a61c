/** What the message line says of a position before anyone asks. */

/** @import {Session} from "../../state/session.js" */
/** @import {Message} from "./stage/message-line.js" */
import { openNewGame } from "../../dialogs/new-game.js";
import { shareButton } from "../../dialogs/share.js";
import { reviewAddress } from "../../navigation/addresses.js";
import { playAgain } from "../../navigation/start-game.js";
import { button } from "../../ui/controls.js";
import { clockTime, plural } from "../../words/format.js";
import { backToReview } from "./stage/back-to-review.js";
import { whyUncounted } from "./win/praise.js";

/** A top control offered again within reach. Voice control and screen readers need just the one. */
const REPEATED = { "aria-hidden": "true", tabindex: -1 };

/**
 * @param {Session} session
 * @param {() => unknown} rewind goes back to before the losing move
 * @returns {Message | null}
 */
export function noticeFor(session, rewind) {
  const { id, status, stuck, moves, seconds, can_undo } = session.game;
  if (stuck) {
    const actions = can_undo
      ? [
          button("Rewind", {
            kind: "primary",
            title: "Go back to before the losing move; this counts as help",
            onclick: rewind,
          }),
          button("Undo", { ...REPEATED, onclick: () => session.act("undo") }),
          button("Restart", { onclick: () => session.act("restart") }),
        ]
      : [button("New game", { ...REPEATED, kind: "primary", onclick: () => openNewGame(session) })];
    return { text: "No moves are left.", sign: "lost", tone: "bad", actions };
  }
  if (status === "playing") return null;
  const actions = [
    button("Play another", { kind: "primary", onclick: () => openNewGame(session) }),
    backToReview(button("Review", { href: reviewAddress(id) })),
  ];
  if (status === "given_up") {
    const again = button("Play it again", { onclick: () => playAgain(session.game) });
    return { text: "You gave this game up.", sign: "flag", actions: [...actions, again] };
  }
  const text = `Won in ${plural(moves, "move")} and ${clockTime(seconds)}. ${whyUncounted(session.game)}`;
  return {
    text: text.trim(),
    sign: "trophy",
    tone: "good",
    actions: [...actions, shareButton(session.game, session.signal)],
  };
}
