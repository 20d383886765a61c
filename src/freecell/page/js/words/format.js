/** Counts, times and dates as text. */

import { formatDate } from "../language/intl.js";
import { t } from "../language/messages.js";

/**
 * "4:07", or "1:04:07".
 * @param {number} seconds
 */
export function clockTime(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

/**
 * A long time, roughly: "45 min", "2 h 5 min", "75 h".
 * @param {number} seconds
 */
export function duration(seconds) {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return t("{seconds} s", { seconds: Math.floor(seconds) });
  const hours = Math.floor(minutes / 60);
  if (hours >= 10) return t("{hours} h", { hours: Math.round(minutes / 60) });
  if (!hours) return t("{minutes} min", { minutes });
  return t("{hours} h {minutes} min", { hours, minutes: minutes % 60 });
}

/**
 * The player's local date as YYYY-MM-DD.
 * @param {Date} [date]
 */
export function localDate(date = new Date()) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}

/**
 * A YYYY-MM-DD date at noon, which no change of the clocks moves to another day.
 * @param {string} date
 */
export function noonOf(date) {
  return new Date(`${date}T12:00`);
}

/**
 * "25 Dec", with the year unless it is this one.
 * @param {Date} date
 */
export function shortDate(date) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return formatDate(date, { day: "numeric", month: "short", year });
}
