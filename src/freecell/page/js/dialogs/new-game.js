/** The New game dialog. */

/** @import {Session} from "../state/session.js" */
/** @import {TableName} from "../state/variants.js" */
/** @import {RandomDeal} from "./random-deals.js" */
import { messageOf } from "../api/errors.js";
import { fill, h } from "../base/dom.js";
import { t } from "../language/messages.js";
import { dealHistory, playAgain, startDaily, startGame } from "../navigation/start-game.js";
import { settings } from "../state/settings.js";
import { isPlain, loadVariants, tableOf } from "../state/variants.js";
import { button, spinner, tile } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { gameName } from "../words/games.js";
import { LAST_DEAL, dealPicker } from "./deal-picker.js";
import { giveUp } from "./give-up.js";
import { customTable, namedGames } from "./other-games.js";
import { ANY_DEAL, DIFFICULTIES, lastChoice, startRandom } from "./random-deals.js";

/** @typedef {(begin: (signal: AbortSignal) => Promise<unknown>) => Promise<void>} Starter */

/** @param {Session} [session] the game at the table, if there is one */
export async function openNewGame(session) {
  await loadVariants();
  const progress = h("p", { class: "row new-game-progress", role: "status" });
  const closing = new AbortController();
  let finding = new AbortController();
  /** @type {Starter} */
  const start = async (begin) => {
    // A player who tires of waiting may choose something else.
    finding.abort();
    const { signal } = (finding = new AbortController());
    fill(progress, spinner(), t("Finding a deal…"));
    try {
      await begin(signal);
    } catch (error) {
      if (signal.aborted) return;
      fill(progress, h("span", { class: "error" }, messageOf(error)));
    }
  };
  const last = lastChoice();
  /**
   * The last choice stands out and has the focus, so that Enter deals another like it.
   * @type {(choice: RandomDeal, detail: string, options?: {icon: "shuffle"}) => HTMLElement}
   */
  const random = (choice, detail, options) => {
    const isLast = choice === last;
    return tile(choice.name, detail, {
      ...options,
      class: isLast ? "tile featured" : "tile",
      autofocus: isLast,
      "aria-current": isLast && "true",
      onclick: () => start((signal) => startRandom(choice, signal)),
    });
  };
  const proved = settings.winnable_only === false ? t("Winnable or not") : t("Proved winnable");
  const levels = DIFFICULTIES.map((level) => random(level, level.feel));
  const atTable = session?.game.puzzle ? undefined : session;
  const dialog = openDialog(
    { title: t("New game"), kind: "new-game" },
    last.request.variant && random(last, t("Another deal, proved winnable"), { icon: "shuffle" }),
    h(
      "div",
      { class: "choices pair" },
      random(ANY_DEAL, proved, { icon: "shuffle" }),
      atTable?.game.deal && atTable.game.deal < LAST_DEAL && goesByNumber(atTable.game)
        ? nextDeal(atTable.game.deal + 1, tableOf(atTable.game.position), start)
        : tile(t("Daily deal"), t("Same for everyone"), {
            icon: "calendar",
            onclick: () => start(startDaily),
          }),
    ),
    section(t("Difficulty"), t("Classic FreeCell"), h("div", { class: "choices levels" }, levels)),
    section(t("By number"), t("As in Microsoft FreeCell"), dealPicker(start, closing.signal)),
    atTable && thisGame(atTable, start, () => dialog.close()),
    section(t("Other games"), t("Each deal is proved winnable"), namedGames(start)),
    customTable(start, closing.signal),
    progress,
  );
  dialog.addEventListener("close", () => [closing, finding].forEach((calls) => calls.abort()));
}

/**
 * @param {string} title
 * @param {import("../base/dom.js").Child} note
 * @param {HTMLElement | false} content
 */
function section(title, note, content) {
  const heading = h(
    "div",
    { class: "section-heading" },
    h("h3", {}, title),
    h("span", { class: "soft" }, note),
  );
  return h("div", { class: "menu-section", role: "group", "aria-label": title }, heading, content);
}

/**
 * Words that are filled in once it is known whether the deal was won before.
 * @param {number} deal
 * @param {TableName} [table]
 */
function nameWithHistory(deal, table) {
  const words = h("span", {}, t("#{deal}", { deal: `${deal}` }));
  dealHistory(`${deal}`, table).then(
    ({ won_before }) => won_before && words.append(" · ", t("Won before")),
    messageOf,
  );
  return words;
}

/**
 * On other tables many deals are lost, so a player who asked for a winnable one is not led to them.
 * @param {Session["game"]} game
 */
function goesByNumber(game) {
  return isPlain(game) || game.kind === "deal";
}

/**
 * @param {number} deal
 * @param {TableName} table
 * @param {Starter} start
 */
function nextDeal(deal, table, start) {
  return tile(t("Next deal"), nameWithHistory(deal, table), {
    icon: "forward",
    onclick: () => start((signal) => startGame({ deal, ...table }, signal)),
  });
}

/**
 * @param {Session} session
 * @param {Starter} start
 * @param {() => void} close
 */
function thisGame(session, start, close) {
  const { game } = session;
  /** @type {(act: () => unknown) => () => unknown} */
  const instead = (act) => () => {
    close();
    return act();
  };
  const actions = session.playing
    ? [
        button(t("Restart"), {
          icon: "restart",
          disabled: !game.can_undo,
          onclick: instead(() => session.act("restart")),
        }),
        button(t("Give up"), {
          icon: "flag",
          kind: "danger",
          onclick: instead(() => giveUp(session)),
        }),
      ]
    : button(t("Play it again"), {
        icon: "restart",
        onclick: () => start((signal) => playAgain(game, signal)),
      });
  const name =
    game.deal === null ? gameName(game) : nameWithHistory(game.deal, tableOf(game.position));
  return section(t("This game"), name, h("div", { class: "choices" }, actions));
}
