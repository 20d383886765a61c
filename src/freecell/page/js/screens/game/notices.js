/** What the message line says of a position before anyone asks. */

/** @import {Session} from "../../state/session.js" */
/** @import {Message} from "./stage/message-line.js" */
import { openNewGame } from "../../dialogs/new-game.js";
import { shareButton } from "../../dialogs/share.js";
import { sentences, t, tn } from "../../language/messages.js";
import { reviewAddress } from "../../navigation/addresses.js";
import { playAgain } from "../../navigation/start-game.js";
import { button } from "../../ui/controls.js";
import { clockTime } from "../../words/format.js";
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
          button(t("Rewind"), {
            kind: "primary",
            title: t("Go back to before the losing move; this counts as help"),
            onclick: rewind,
          }),
          button(t("Undo"), { ...REPEATED, onclick: () => session.act("undo") }),
          button(t("Restart"), { onclick: () => session.act("restart") }),
        ]
      : [
          button(t("New game"), {
            ...REPEATED,
            kind: "primary",
            onclick: () => openNewGame(session),
          }),
        ];
    return { text: t("No moves are left."), sign: "lost", tone: "bad", actions };
  }
  if (status === "playing") return null;
  const actions = [
    button(t("Play another"), { kind: "primary", onclick: () => openNewGame(session) }),
    backToReview(button(t("Review"), { href: reviewAddress(id) })),
  ];
  if (status === "given_up") {
    const again = button(t("Play it again"), { onclick: () => playAgain(session.game) });
    return { text: t("You gave this game up."), sign: "flag", actions: [...actions, again] };
  }
  const won = tn("Won in {count} move and {time}.", "Won in {count} moves and {time}.", moves, {
    time: clockTime(seconds),
  });
  return {
    text: sentences(won, whyUncounted(session.game)),
    sign: "trophy",
    tone: "good",
    actions: [...actions, shareButton(session.game, session.signal)],
  };
}
