/** Why a move lost, as the table shows it. */

/** @import {CauseView, GameView} from "#api" */
/** @import {Marks} from "../../../table/highlights.js" */
/** @import {Message} from "../stage/message-line.js" */
import { sentences, t } from "../../../language/messages.js";
import { strategyAddress } from "../../../navigation/addresses.js";
import { isFreeCell } from "../../../state/variants.js";

/**
 * @param {string} blame the sentence that names the losing move
 * @param {CauseView | null} cause
 * @param {GameView} game the advice in Strategy is for FreeCell's rules alone
 * @returns {Message}
 */
export function aboutLoss(blame, cause, game) {
  return {
    text: sentences(blame, cause?.message),
    link:
      cause && isFreeCell(game)
        ? { text: t("How to avoid it"), href: strategyAddress(cause.kind) }
        : null,
    note: cause?.trapped?.length ? t("Padlocked cards can never go home") : undefined,
    sign: "lost",
    tone: "bad",
  };
}

/**
 * @param {CauseView | null} cause
 * @returns {Marks}
 */
export function marksOfLoss(cause) {
  return cause ? { cards: cause.cards, trapped: cause.trapped, tone: "bad" } : {};
}
