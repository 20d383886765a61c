/** Giving a game up, which cannot be undone. */

/** @import {Session} from "../state/session.js" */
import { sentences, t } from "../language/messages.js";
import { confirmed } from "../ui/dialog.js";

/** @param {Session} session */
export async function giveUp(session) {
  const { begun, counts } = session.game;
  const ending =
    begun && counts ? t("It ends for good, and counts as lost.") : t("It ends for good.");
  const sure = await confirmed({
    title: t("Give up this game?"),
    text: sentences(
      ending,
      t("You can still review it. To keep it for later instead, just start another game."),
    ),
    yes: t("Give up"),
    no: t("Keep playing"),
  });
  if (sure) await session.act("give-up");
}
