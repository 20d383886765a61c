/** The player's rating after each of the latest first tries. */

/** @import {TrainingView} from "#api" */
import { t } from "../../language/messages.js";
import { lineChart } from "../../ui/line-chart.js";
import { legend } from "../../ui/panels.js";
import { shortDate } from "../../words/format.js";

const SCALE_STEP = 100;

/** @param {TrainingView["tries"]} tries at least one, the oldest first */
export function ratingChart(tries) {
  const days = tries.map(({ date }) => shortDate(new Date(date)));
  const dots = tries.map(({ rating, solved }, index) => {
    const date = days[index];
    const label = solved
      ? t("{date}: solved, rating {rating}", { date, rating: `${rating}` })
      : t("{date}: missed, rating {rating}", { date, rating: `${rating}` });
    return { value: rating, swatch: solved ? "won" : "losing", label };
  });
  const before = tries[0].rating - tries[0].change;
  const label = t("Before these: {rating}", { rating: `${before}` });
  dots.unshift({ value: before, swatch: "idle", label });
  const ratings = dots.map(({ value }) => value / SCALE_STEP);
  const chart = lineChart(dots, {
    name: t("Your rating through time"),
    low: (Math.ceil(Math.min(...ratings)) - 1) * SCALE_STEP,
    high: (Math.floor(Math.max(...ratings)) + 1) * SCALE_STEP,
    first: days[0],
    last: days[days.length - 1],
  });
  return [chart, legend({ won: t("Solved at the first try"), losing: t("Missed") })];
}
