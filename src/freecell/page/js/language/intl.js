/** Numbers, lists and dates as the player's language writes them. */

import { locale } from "./locale.js";

/**
 * "1,234", or with `{ style: "percent" }` "40%".
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export function formatNumber(number, options) {
  return number.toLocaleString(locale, options);
}

/**
 * @param {Date} date
 * @param {Intl.DateTimeFormatOptions} options
 */
export function formatDate(date, options) {
  return new Intl.DateTimeFormat(locale, options).format(date);
}

/**
 * "a, b and c".
 * @param {string[]} items
 */
export function andList(items) {
  return new Intl.ListFormat(locale, { type: "conjunction" }).format(items);
}

/**
 * "a, b or c".
 * @param {string[]} items
 */
export function orList(items) {
  return new Intl.ListFormat(locale, { type: "disjunction" }).format(items);
}

/**
 * "Deutsch", for its place in a list.
 * @param {string} language
 */
export function ownName(language) {
  const options = /** @type {const} */ ({ type: "language", languageDisplay: "standard" });
  const name = new Intl.DisplayNames(language, options).of(language) ?? language;
  return name[0].toLocaleUpperCase(language) + name.slice(1);
}

/** 1 for Monday to 7 for Sunday, or undefined in a browser that does not know. */
export function firstDayOfWeek() {
  /** @typedef {{firstDay: number}} WeekInfo */
  /** @type {Intl.Locale & {getWeekInfo?: () => WeekInfo, weekInfo?: WeekInfo}} */
  const region = new Intl.Locale(locale);
  return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay;
}
