/** How the player has done. */

/** @import {Statistics} from "#api" */
/** @import {Child} from "../../base/dom.js" */
/** @import {TableName} from "../../state/variants.js" */
/** @import {Visit} from "../../navigation/router.js" */
import { api } from "../../api/calls.js";
import { fill, h } from "../../base/dom.js";
import { formatNumber } from "../../language/intl.js";
import { t, tc, tn } from "../../language/messages.js";
import { reviewAddress, strategyAddress, tableIn } from "../../navigation/addresses.js";
import { startGame } from "../../navigation/start-game.js";
import { usualTable, variantNamed } from "../../state/variants.js";
import { button, tile } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { emptyState, figures, section } from "../../ui/panels.js";
import { progressPage } from "../../navigation/progress-tabs.js";
import { clockTime, duration } from "../../words/format.js";
import { gameName } from "../../words/games.js";
import { tableName } from "../../words/tables.js";
import { accuracyChart } from "./accuracy-chart.js";
import { difficultyChart, outcomesChart } from "./charts.js";
import { parChart } from "./par-chart.js";
import { byTable } from "./tables.js";
import { whatCounts } from "./what-counts.js";

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { query, signal }) {
  const asked = tableIn(query);
  const statistics = await api.get("/api/stats", { query: asked, signal });
  const chosen = `${query}` !== "" && chosenTable(asked);
  const overall = chosen ? [] : [byTable(statistics.by_table), habits(statistics)];
  const content = statistics.played
    ? panels(statistics, overall)
    : [nothingPlayed(statistics), ...overall];
  fill(root, progressPage(t("Statistics"), chosen, content, whatCounts(statistics, !chosen)));
}

/** @param {Partial<TableName>} asked */
function chosenTable({ variant, columns, cells }) {
  const usual = usualTable(variantNamed(variant));
  const table = { ...usual, columns: columns ?? usual.columns, cells: cells ?? usual.cells };
  const back = button(t("All games"), { icon: "back", href: "#/stats" });
  return h("div", { class: "row chosen-table" }, h("h2", {}, tableName(table)), back);
}

/**
 * @param {Statistics} statistics
 * @param {Child[]} overall what is said only of all tables together
 */
function panels(statistics, overall) {
  const { against_par: wins, average_seconds: seconds, average_moves: moves } = statistics;
  const totals = figures({
    [tc("a number of games", "Played")]: formatNumber(statistics.played),
    [tc("a number of games", "Won")]: formatNumber(statistics.won),
    [t("Streak")]: formatNumber(statistics.current_streak),
    [t("Best streak")]: formatNumber(statistics.best_streak),
  });
  const averages = figures({
    [t("Average time")]: seconds === null ? "–" : clockTime(seconds),
    [t("Average moves")]: moves === null ? "–" : Math.round(moves),
    [t("Total time")]: duration(statistics.total_seconds),
  });
  return [
    h("section", { class: "panel totals", "aria-label": t("Totals") }, totals, averages),
    ...overall,
    h(
      "div",
      { class: "panel-pair" },
      section(t("Results"), outcomesChart(statistics)),
      statistics.by_difficulty.length > 0 &&
        section(t("By difficulty"), difficultyChart(statistics.by_difficulty)),
    ),
    section(
      t("Accuracy"),
      soft(t("It is 100 when none of the moves that you chose was wasted. Hints do not count.")),
      statistics.accuracies.length
        ? accuracyChart(statistics.accuracies)
        : soft(t("Once a game has ended, you will see here how well you played it.")),
    ),
    section(
      t("Moves over par"),
      soft(t("Par is the number of moves in the shortest win found for a game.")),
      wins.length
        ? parChart(wins)
        : soft(t("Once you win a game, you will see here how close you came.")),
    ),
    h(
      "div",
      { class: "panel-pair" },
      section(
        t("Best times"),
        bestTimes(statistics.best_times) ??
          soft(t("Win a numbered deal without help to set your first time.")),
      ),
      statistics.best_helped_times.length > 0 &&
        section(t("Best times with help"), bestTimes(statistics.best_helped_times)),
    ),
  ];
}

/** @param {string} text */
function soft(text) {
  return h("p", { class: "soft" }, text);
}

/** @param {Statistics} statistics */
function habits(statistics) {
  const { habits: losing, wasteful_habit: wasteful } = statistics;
  const rows = [...losing, ...(wasteful ? [wasteful] : [])].map(({ kind, message }) => {
    const link = tile(message, t("Read how to avoid it"), {
      icon: "book",
      href: strategyAddress(kind),
    });
    link.append(icon("forward"));
    return h("li", {}, link);
  });
  const about = h(
    "p",
    { class: "soft" },
    t("These include losing moves that you took back with Undo."),
  );
  const list = h("ul", { class: "plain-list habits" }, rows);
  return rows.length > 0 && section(t("Your habits"), list, losing.length > 0 && about);
}

/** @param {Statistics["best_times"]} wins */
function bestTimes(wins) {
  if (!wins.length) return null;
  const rows = wins.map(({ game, deal, seconds, moves }) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: reviewAddress(game) },
        h("strong", {}, clockTime(seconds)),
        " ",
        h("span", {}, gameName({ deal, title: null })),
        " ",
        h("span", { class: "soft" }, tn("{count} move", "{count} moves", moves)),
      ),
    ),
  );
  return h("ol", { class: "plain-list best-times" }, rows);
}

/** @param {Statistics} statistics */
function nothingPlayed({ since }) {
  const onclick = () => startGame({ kind: "warm-up" });
  const invitation = emptyState(
    since
      ? t("Your record starts again with your next game")
      : t("Your record starts with your first move"),
    t("Your wins, streaks and best times will all be charted here."),
    button(t("Play a warm-up"), { kind: "primary", icon: "sun", onclick }),
  );
  return h("div", { class: "panel" }, invitation);
}
