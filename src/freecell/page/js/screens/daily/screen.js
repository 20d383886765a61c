/** The daily deal: its calendar and its streak, by the player's own date. */

/** @import {Calendar, Day} from "#api" */
/** @import {Visit} from "../../navigation/router.js" */
import { api } from "../../api/calls.js";
import { fill, h, setAttributes } from "../../base/dom.js";
import { shareButton } from "../../dialogs/share.js";
import { t } from "../../language/messages.js";
import { gameAddress, reviewAddress } from "../../navigation/addresses.js";
import { startGame } from "../../navigation/start-game.js";
import { keepInAddress } from "../../navigation/trail.js";
import { button } from "../../ui/controls.js";
import { whenDayTurns } from "../../ui/midnight.js";
import { figures, legend } from "../../ui/panels.js";
import { progressPage } from "../../navigation/progress-tabs.js";
import { localDate, noonOf } from "../../words/format.js";
import { OUTCOMES } from "../../words/games.js";
import { dateInWords, monthGrid, monthsLater } from "./calendar.js";

const STANDING = {
  won: t("You won this one."),
  replaying: t("You won this one, and your new game of it is waiting where you left it."),
  playing: t("Your game is waiting where you left it."),
  given_up: t("You gave this one up, but it can be won."),
};

/**
 * `?day=YYYY-MM-DD` opens it at that day.
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { query, signal }) {
  let today = localDate();
  const wantedDay = query.get("day") ?? today;
  let chosen = wantedDay < today && localDate(noonOf(wantedDay)) === wantedDay ? wantedDay : today;
  let month = chosen.slice(0, 7);
  const title = h("h2", { "aria-live": "polite" });
  const [grid, streaks] = [h("div"), h("div", { class: "panel" })];
  const chosenDay = h("section", {
    class: "panel stack chosen-day",
    "aria-label": t("Chosen day"),
  });
  /** @type {(label: string, sign: "back" | "forward", count: number) => HTMLElement} */
  const turner = (label, sign, count) =>
    button(label, {
      icon: sign,
      kind: "quiet icon-only",
      repeats: true,
      onclick: () => turn(count),
    });
  const [earlier, later] = [
    turner(t("Previous month"), "back", -1),
    turner(t("Next month"), "forward", 1),
  ];

  /** @param {number} count */
  function turn(count) {
    const wanted = monthsLater(month, count);
    if (wanted > today) return;
    month = wanted;
    chosen = today.startsWith(month) ? today : `${month}-01`;
    return show();
  }

  async function show() {
    const asked = month;
    const daily = await api.get("/api/daily", { query: { today, month: asked }, signal });
    if (asked !== month) return;
    // A deal that was only looked at is still unplayed.
    daily.days = daily.days.filter(({ begun, status }) => begun || status !== "playing");
    /** @param {string} date */
    const choose = (date) => {
      fill(chosenDay, describeDay((chosen = date), daily, signal));
      keepInAddress(date === today ? "#/daily" : `#/daily?day=${date}`);
    };
    const won = daily.days.filter(({ status }) => status === "won").length;
    const first = `${month}-01`;
    fill(title, dateInWords(first, { month: "long", year: "numeric" }));
    fill(grid, monthGrid({ month, today, chosen, days: daily.days }, choose));
    fill(
      streaks,
      figures({
        [t("Day streak")]: daily.streak,
        [t("Best streak")]: daily.best_streak,
        [t("Won in {month}", { month: dateInWords(first, { month: "short" }) })]: won,
      }),
    );
    setAttributes(later, { "aria-disabled": today.startsWith(month) && "true" });
    choose(chosen);
  }

  whenDayTurns(() => {
    // A player who is looking at an earlier day stays there.
    if (chosen >= today || chosen > localDate()) chosen = localDate();
    [today, month] = [localDate(), chosen.slice(0, 7)];
    return show();
  }, signal);
  await show();
  const calendar = h(
    "section",
    { class: "panel calendar", "aria-label": t("Calendar") },
    h("div", { class: "calendar-header" }, earlier, title, later),
    grid,
    legend({
      won: OUTCOMES.won.words,
      detour: OUTCOMES.playing.words,
      losing: OUTCOMES.given_up.words,
    }),
  );
  const parts = h("div", { class: "daily" }, chosenDay, calendar, streaks);
  fill(root, progressPage(t("Daily deal"), parts));
}

/**
 * @param {string} date
 * @param {Calendar} daily
 * @param {AbortSignal} signal
 */
function describeDay(date, { today, deal, days }, signal) {
  const day = days.find((candidate) => candidate.date === date);
  const isToday = date === today;
  const unplayed = isToday
    ? t("Everyone gets the same winnable deal.")
    : t("You can still play it, and a win counts for that day.");
  const onclick = () => startGame({ kind: "daily", date });
  const actions = day
    ? actionsFor(day, onclick, signal)
    : button(isToday ? t("Play today’s deal") : t("Play this deal"), { kind: "primary", onclick });
  return [
    h(
      "p",
      { class: "eyebrow" },
      isToday
        ? t("Today · deal #{deal}", { deal: `${deal}` })
        : dateInWords(date, { year: "numeric" }),
    ),
    h("h2", {}, dateInWords(date, { weekday: "long", day: "numeric", month: "long" })),
    h("p", { class: "soft" }, day ? STANDING[day.replay ? "replaying" : day.status] : unplayed),
    h("div", { class: "row" }, actions),
  ];
}

/**
 * @param {Day} day that has a game
 * @param {() => unknown} playAgain
 * @param {AbortSignal} signal
 */
function actionsFor({ status, game, replay }, playAgain, signal) {
  /** @param {number} id */
  const resume = (id) => button(t("Continue"), { kind: "primary", href: gameAddress(id) });
  if (status === "playing") return [resume(game)];
  const isWon = status === "won";
  return [
    replay
      ? resume(replay)
      : button(t("Play again"), { kind: isWon ? "" : "primary", onclick: playAgain }),
    button(t("Review"), { kind: isWon && !replay ? "primary" : "", href: reviewAddress(game) }),
    isWon && shareButton({ id: game, kind: "daily" }, signal),
  ];
}
