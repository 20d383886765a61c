/** The latest wins, each as a bar of its moves over par. */

/** @import {Statistics} from "#api" */
import { h } from "../../base/dom.js";
import { sentences, t, tn } from "../../language/messages.js";
import { reviewAddress } from "../../navigation/addresses.js";
import { legend } from "../../ui/panels.js";
import { shortDate } from "../../words/format.js";
import { gameName } from "../../words/games.js";

const SCALE_STEP = 10;
const BARS_TO_A_DATE = 3;
const LEAST_FOR_A_TREND = 5;

/** @param {Statistics["against_par"]} wins the newest first */
export function parChart(wins) {
  const top = Math.ceil(Math.max(1, ...wins.map(overPar)) / SCALE_STEP) * SCALE_STEP;
  let lastDay = "";
  let sinceDay = BARS_TO_A_DATE;
  const bars = [...wins].reverse().map((win) => {
    const { game, helped, shortest } = win;
    const label = nameOf(win);
    const day = shortDate(new Date(win.date));
    const mark = overPar(win) ? `+${overPar(win)}` : shortest && !helped ? "★" : "0";
    const bar = h("span", {
      class: `par-bar swatch ${helped ? "helped" : "won"}`,
      "data-over": mark,
    });
    bar.style.height = `${(100 * overPar(win)) / top}%`;
    // A date is wider than a bar.
    const dated = ++sinceDay >= BARS_TO_A_DATE && day !== lastDay;
    if (dated) [lastDay, sinceDay] = [day, 0];
    const attributes = {
      title: `${label} · ${day}`,
      "aria-label": label,
      "data-day": dated && day,
    };
    return h("a", { href: reviewAddress(game), ...attributes }, bar);
  });
  const scale = [top, top / 2, 0].map((moves) => h("span", {}, moves));
  const perfect = wins.some((win) => win.shortest && !win.helped && !overPar(win));
  const key = legend({ won: t("Won without help"), helped: t("Won with help") });
  if (perfect) key.append(h("li", {}, t("★ A perfect game: no win is shorter")));
  return [
    h("p", { class: "soft" }, sentences(trendOf(wins), t("Choose a bar to review that game."))),
    h(
      "div",
      { class: "par-chart" },
      h("div", { class: "par-scale", "aria-hidden": "true" }, scale),
      h("div", { class: "par-bars" }, h("div", {}, bars)),
    ),
    key,
  ];
}

/** @param {Statistics["against_par"][number]} win */
function nameOf({ deal, moves, par, helped }) {
  const game = gameName({ deal, title: null });
  return helped
    ? tn(
        "{game}: {count} move, par {par}, with help",
        "{game}: {count} moves, par {par}, with help",
        moves,
        { game, par },
      )
    : tn("{game}: {count} move, par {par}", "{game}: {count} moves, par {par}", moves, {
        game,
        par,
      });
}

/** @param {{moves: number, par: number}} win */
function overPar({ moves, par }) {
  return moves - par;
}

/** @param {Statistics["against_par"]} wins the newest first */
function trendOf(wins) {
  if (wins.length === 1) {
    const over = overPar(wins[0]);
    return over
      ? tn(
          "Your last win was {count} move over par.",
          "Your last win was {count} moves over par.",
          over,
        )
      : t("Your last win matched par.");
  }
  const half = Math.floor(wins.length / 2);
  if (half < LEAST_FOR_A_TREND) return latestAverage(wins);
  const earlier = averageOverPar(wins.slice(half, 2 * half));
  return sentences(
    latestAverage(wins.slice(0, half)),
    tn(
      "In the {count} win before those, the average was {average}.",
      "In the {count} wins before those, the average was {average}.",
      half,
      { average: earlier },
    ),
  );
}

/** @param {Statistics["against_par"]} wins */
function latestAverage(wins) {
  const average = averageOverPar(wins);
  return average
    ? tn(
        "In your last {count} win, the average over par was {average}.",
        "In your last {count} wins, the average over par was {average}.",
        wins.length,
        { average },
      )
    : tn(
        "Your last {count} win matched par.",
        "Your last {count} wins all matched par.",
        wins.length,
      );
}

/**
 * To one decimal place, and 0 only if every win matched par.
 * @param {Statistics["against_par"]} wins
 */
function averageOverPar(wins) {
  const over = wins.reduce((sum, win) => sum + overPar(win), 0) / wins.length;
  return over && Math.max(0.1, Math.round(over * 10) / 10);
}
