/** The home screen. It is drawn before any call is answered, and nothing moves when they are. */

/** @import {Calendar, Home, Summary, TrainingView} from "#api" */
/** @import {Visit} from "../../navigation/router.js" */
import { api } from "../../api/calls.js";
import { messageOf } from "../../api/errors.js";
import { askAboutTraining } from "../../api/training.js";
import { fill, h } from "../../base/dom.js";
import { cardFace } from "../../cards/face.js";
import { appStatus } from "../../dialogs/app-status.js";
import { openNewGame } from "../../dialogs/new-game.js";
import { lastChoice, startRandom } from "../../dialogs/random-deals.js";
import { openSettings } from "../../dialogs/settings.js";
import { t, tNodes, tn } from "../../language/messages.js";
import { gameAddress } from "../../navigation/addresses.js";
import { startDaily, startGame } from "../../navigation/start-game.js";
import { whenSettingChanges } from "../../state/settings.js";
import { loadVariants } from "../../state/variants.js";
import { button, spinner, tile } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { whenDayTurns } from "../../ui/midnight.js";
import { setTitle } from "../../ui/screen-frame.js";
import { localDate } from "../../words/format.js";
import { gameName, kindName, progressOf } from "../../words/games.js";
import { safekeeping } from "./safekeeping.js";
import { unfinishedGames } from "./unfinished.js";

const FAN = ["TD", "JC", "QH", "KS", "AH"];
const LEAD = { icon: /** @type {const} */ ("play"), class: "tile lead featured" };

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { signal }) {
  const notice = h("p", { class: "panel home-notice", role: "alert", hidden: true });
  const first = h("div", { class: "home-first" }, h("p", { class: "soft" }, t("Getting ready…")));
  const [aboutDaily, aboutMistakes] = [
    h("span", {}, t("New every day")),
    h("span", {}, t("To try again")),
  ];
  const unfinished = h("div");
  const warmUp = () => startGame({ kind: "warm-up" });
  setTitle();
  const menu = h(
    "div",
    { class: "home-menu" },
    notice,
    first,
    tile(t("New game"), t("Any deal, difficulty or variant"), {
      icon: "plus",
      class: "tile lead",
      onclick: () => openNewGame(),
    }),
    h(
      "div",
      { class: "home-tiles" },
      tile(t("Warm-up"), t("An easy deal"), { icon: "sun", onclick: dealing(warmUp) }),
      tile(t("Daily deal"), aboutDaily, { icon: "calendar", onclick: dealing(startDaily) }),
      tile(t("Puzzles"), t("Keep the win"), { icon: "puzzle", href: "#/puzzles" }),
      tile(t("Your mistakes"), aboutMistakes, { icon: "restart", href: "#/puzzles?mine" }),
      tile(t("Learn"), t("Rules and lessons"), { icon: "book", href: "#/learn" }),
      tile(t("Bring a game"), t("From any app"), { icon: "import", href: "#/import" }),
    ),
    h(
      "nav",
      { class: "home-links", "aria-label": t("More") },
      button(t("Statistics"), { icon: "chart", kind: "quiet", href: "#/stats" }),
      button(t("Calendar"), { icon: "calendar", kind: "quiet", href: "#/daily" }),
      button(t("Past games"), { icon: "history", kind: "quiet", href: "#/games" }),
      button(t("Settings"), { icon: "settings", kind: "quiet", onclick: () => openSettings() }),
    ),
    safekeeping(signal),
    appStatus(signal, { compact: true }),
    unfinished,
  );
  fill(root, h("div", { class: "home" }, masthead(), menu));

  /** @type {Home | null} */
  let home = null;
  const drawGames = () => {
    if (!home) return;
    const others = home.unfinished.filter(({ id }) => id !== home?.continue?.id);
    fill(first, home.continue ? continueTile(home.continue) : quickGameTile());
    fill(unfinished, unfinishedGames(others));
    fill(notice, icon("warning"), home.notice);
    notice.hidden = !home.notice;
  };
  const showGames = async () => {
    const [answer] = await Promise.all([api.get("/api/home", { signal }), loadVariants()]);
    // Drawing the same again would take the focus, or a tap that is half made.
    if (JSON.stringify(answer) === JSON.stringify(home)) return;
    home = answer;
    drawGames();
  };
  whenSettingChanges("hide_clock", drawGames, signal);
  const showDaily = async () =>
    fill(
      aboutDaily,
      dailyInWords(await api.get("/api/daily", { query: { today: localDate() }, signal })),
    );
  const showMistakes = async () =>
    fill(aboutMistakes, mistakesInWords(await askAboutTraining(signal)));
  // The tiles work without their details.
  const showAll = () =>
    Promise.all([showGames(), showDaily().catch(messageOf), showMistakes().catch(messageOf)]);
  whenDayTurns(showAll, signal);
  // Another tab may have played, deleted or restored a game.
  document.addEventListener("visibilitychange", () => document.hidden || showAll(), { signal });
  await showAll();
}

/** @param {Summary} game */
function continueTile(game) {
  const name = h("span", { class: "continued-game" }, gameName(game));
  const facts = [progressOf(game), kindName(game)].filter(Boolean).join(" · ");
  const detail = h("span", {}, name, " · ", facts);
  return tile(t("Continue"), detail, { ...LEAD, href: gameAddress(game.id) });
}

function quickGameTile() {
  const choice = lastChoice();
  return tile(t("Quick game"), choice.about, {
    ...LEAD,
    onclick: dealing(() => startRandom(choice)),
  });
}

/**
 * A tile's click handler that shows a spinner for its icon, since a deal can take a while to find.
 * @param {() => Promise<unknown>} start
 */
function dealing(start) {
  return async (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) => {
    const sign = spinner();
    currentTarget.prepend(sign);
    await start().finally(() => sign.remove());
  };
}

/** @param {Calendar} daily */
function dailyInWords({ today, streak, days }) {
  const status = days.find(({ date, begun }) => date === today && begun)?.status;
  if (status === "won")
    return streak > 1
      ? tn("Won · {count} in a row", "Won · {count} in a row", streak)
      : t("Won today");
  if (status === "playing") return t("Under way");
  if (status === "given_up") return t("Try it again");
  return streak ? tn("{count}-day streak", "{count}-day streak", streak) : t("New every day");
}

/** @param {TrainingView} training */
function mistakesInWords({ mistakes, mistakes_due: due }) {
  if (due) return h("strong", { class: "due" }, tn("{count} due", "{count} due", due));
  return mistakes ? t("None due") : t("None yet");
}

function masthead() {
  const cards = FAN.map(cardFace);
  cards.forEach((card, index) => card.style.setProperty("--spread", `${index - 2}`));
  return h(
    "header",
    { class: "masthead" },
    h("div", { class: "fan" }, cards),
    h("h1", {}, tNodes("FreeCell <gold>Coach</gold>", { gold: (words) => h("span", {}, words) })),
    h("p", {}, t("Hints that are proved to win, and say why.")),
  );
}
