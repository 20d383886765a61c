/** A variant's rules, told at the table until the player has made a move in that variant. */

/** @import {Stage} from "./stage/stage.js" */
import { api } from "../../api/calls.js";
import { messageOf } from "../../api/errors.js";
import { sentences, t } from "../../language/messages.js";
import { rulesAddress } from "../../navigation/addresses.js";
import { isFreeCell, variantNamed } from "../../state/variants.js";

const RULES_OF_PLAY = 3;

/** @param {Stage} stage */
export async function tellRulesOnce({ session, messages }) {
  const { game, signal } = session;
  if (isFreeCell(game) || !session.takesMoves) return;
  const { name, title, rules } = variantNamed(game.variant);
  const lesson = `rules-${name}`;
  const { finished } = await api.get("/api/lessons", { signal });
  if (finished.includes(lesson)) return;
  const understood = new AbortController();
  session.changed.listen(() => {
    understood.abort();
    api.post("/api/lessons", { body: { name: lesson } }).catch(messageOf);
  }, understood.signal);
  if (!messages.isEmpty || session.game.revision !== game.revision) return;
  messages.say({
    heading: title,
    text: sentences(...rules.slice(0, RULES_OF_PLAY)),
    link: { text: t("More"), href: rulesAddress(name) },
    sign: "book",
  });
}
