/** A field for a deal's number, which says what is known of that deal as it is typed. */

/** @import {Starter} from "./new-game.js" */
/** @import {TableName} from "../state/variants.js" */
import { api } from "../api/calls.js";
import { messageOf, wasAbandoned } from "../api/errors.js";
import { fill, h } from "../base/dom.js";
import { t, tc } from "../language/messages.js";
import { gameAddress } from "../navigation/addresses.js";
import { dealHistory, startGame } from "../navigation/start-game.js";
import { button } from "../ui/controls.js";
import { difficultyName } from "../words/games.js";

export const LAST_DEAL = 8_589_934_591;
const TYPING_PAUSE_MS = 250;

/**
 * @param {Starter} start
 * @param {AbortSignal} closed
 * @param {TableName} [table] plain FreeCell, unless one is given
 */
export function dealPicker(start, closed, table) {
  const facts = h("p", { class: "row deal-facts", role: "status" });
  const field = h("input", {
    class: "field",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 40,
    placeholder: t("1 to {last}", { last: LAST_DEAL }),
    "aria-label": t("Deal number"),
  });
  // People copy numbers with their thousands marked.
  const typed = () => field.value.trim().replace(/(\d)[,.\s](?=\d{3}(?!\d))/g, "$1");
  /** @param {string} text */
  const complain = (text) => fill(facts, h("span", { class: "error" }, text));
  let lookup = new AbortController();
  closed.addEventListener("abort", () => lookup.abort());

  /** @param {AbortSignal} signal */
  const describe = async (signal) => {
    if (signal.aborted || !typed()) return;
    try {
      const { deal, won_before, unfinished } = await dealHistory(typed(), table);
      signal.throwIfAborted();
      const past = h(
        "span",
        { class: won_before ? "badge good" : "badge" },
        won_before ? t("Won before") : t("Not won yet"),
      );
      const resume = unfinished && h("a", { href: gameAddress(unfinished) }, t("Resume your game"));
      fill(facts, past, resume);
      const { difficulty } = await api.get("/api/deals/{number}/difficulty", {
        path: { number: deal },
        query: table,
        signal,
      });
      const rating = difficulty && h("span", { class: "badge" }, difficultyName(difficulty));
      fill(facts, past, rating, resume);
    } catch (error) {
      if (!signal.aborted && !wasAbandoned(error)) complain(messageOf(error));
    }
  };
  field.addEventListener("input", () => {
    lookup.abort();
    const { signal } = (lookup = new AbortController());
    fill(facts);
    setTimeout(() => describe(signal), TYPING_PAUSE_MS);
  });

  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (!typed()) return complain(t("Type a deal’s number, such as 617."));
    const known = await dealHistory(typed(), table).catch((error) => complain(messageOf(error)));
    if (known && !closed.aborted)
      start((signal) => startGame({ deal: known.deal, ...table }, signal));
  };
  return h(
    "form",
    { class: "deal-picker", onsubmit },
    field,
    button(tc("verb", "Play"), { kind: "primary", type: "submit" }),
    facts,
  );
}
