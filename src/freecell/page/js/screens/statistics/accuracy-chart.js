/** The accuracy of the latest games that were reviewed. */

/** @import {ReviewedGame} from "#api" */
import { h } from "../../base/dom.js";
import { sentences, t, tn } from "../../language/messages.js";
import { lineChart } from "../../ui/line-chart.js";
import { legend } from "../../ui/panels.js";
import { shortDate } from "../../words/format.js";
import { gameName } from "../../words/games.js";

const LEAST_FOR_A_TREND = 3;

/** @param {ReviewedGame[]} games at least one, the newest first */
export function accuracyChart(games) {
  const dots = games.map(({ deal, accuracy, won, helped }) => ({
    value: accuracy,
    swatch: won ? (helped ? "helped" : "won") : "losing",
    label: t("{game}: accuracy {accuracy}", { game: gameName({ deal, title: null }), accuracy }),
  }));
  const days = games.map(({ date }) => shortDate(new Date(date)));
  const chart = lineChart(dots.reverse(), {
    name: t("Your accuracy through time"),
    low: 0,
    high: 100,
    first: days[days.length - 1],
    last: days[0],
  });
  const key = { won: t("Won without help"), helped: t("Won with help"), losing: t("Not won") };
  return [h("p", { class: "soft" }, trendOf(games)), chart, legend(key)];
}

/** @param {ReviewedGame[]} games the newest first */
function trendOf(games) {
  const half = Math.floor(games.length / 2);
  const latest = half < LEAST_FOR_A_TREND ? games : games.slice(0, half);
  const now = tn(
    "In your last game, your accuracy was {average}.",
    "In your last {count} games, your accuracy averaged {average}.",
    latest.length,
    { average: average(latest) },
  );
  if (latest === games) return now;
  const before = average(games.slice(half, 2 * half));
  return sentences(now, t("Before those, it averaged {average}.", { average: before }));
}

/** @param {ReviewedGame[]} games */
function average(games) {
  return Math.round(games.reduce((sum, { accuracy }) => sum + accuracy, 0) / games.length);
}
