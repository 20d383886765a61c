/** A month of daily deals, from which a day is chosen. Dates are YYYY-MM-DD, in local time. */

/** @import {Day} from "#api" */
import { h } from "../../base/dom.js";
import { firstDayOfWeek, formatDate } from "../../language/intl.js";
import { commaList, t, tc } from "../../language/messages.js";
import { icon } from "../../ui/icons.js";
import { localDate, noonOf } from "../../words/format.js";

const FIRST_DAY =
  firstDayOfWeek() ?? Number(tc("the first day of the week, from 1 for Monday to 7", "1"));
// 2024 began on a Monday.
const WEEKDAYS = Array.from({ length: 7 }, (_, index) =>
  dateInWords(`2024-01-0${((FIRST_DAY + index - 1) % 7) + 1}`, { weekday: "short" }),
);
const RESULTS = {
  won: tc("said of a day", "won"),
  playing: tc("said of a day", "unfinished"),
  given_up: tc("said of a day", "given up"),
};
const SIGNS = /** @type {const} */ ({ won: "check", playing: "pause", given_up: "close" });

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function dateInWords(date, parts) {
  return formatDate(noonOf(date), parts);
}

/**
 * @param {string} month as YYYY-MM
 * @param {number} count
 */
export function monthsLater(month, count) {
  const first = noonOf(`${month}-01`);
  first.setMonth(first.getMonth() + count);
  return localDate(first).slice(0, 7);
}

/**
 * @param {{month: string, today: string, chosen: string, days: Day[]}} shown
 * @param {(date: string) => void} onChoose
 */
export function monthGrid({ month, today, chosen, days }, onChoose) {
  const first = noonOf(`${month}-01`);
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
  const cells = Array.from({ length }, (_, index) => {
    const date = `${month}-${`${index + 1}`.padStart(2, "0")}`;
    const status = days.find((day) => day.date === date)?.status;
    const name = [
      dateInWords(date, { weekday: "long", day: "numeric", month: "long" }),
      date === today && tc("said of a day", "today"),
      status && RESULTS[status],
    ];
    const radio = h("input", {
      type: "radio",
      name: "day",
      "aria-label": commaList(name.filter((part) => typeof part === "string")),
      checked: date === chosen,
      disabled: date > today,
      onchange: () => onChoose(date),
    });
    const attributes = { class: "day", "data-status": status, "data-today": date === today };
    return h("label", attributes, radio, index + 1, status && icon(SIGNS[status]));
  });
  cells[0].style.gridColumnStart = `${((first.getDay() + 7 - FIRST_DAY) % 7) + 1}`;
  const heads = WEEKDAYS.map((name) =>
    h("span", { class: "weekday", "aria-hidden": "true" }, name),
  );
  return h("div", { class: "month", role: "radiogroup", "aria-label": t("Day") }, heads, cells);
}
