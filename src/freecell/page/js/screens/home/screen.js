/** The home screen. It is drawn before any call is answered, and nothing moves when they are. */

/** @import {Home, Summary} from "#api" */
/** @import {Visit} from "../../navigation/router.js" */
import { api } from "../../api/calls.js";
import { fill, h } from "../../base/dom.js";
import { cardFace } from "../../cards/face.js";
import { appStatus } from "../../dialogs/app-status.js";
import { openNewGame } from "../../dialogs/new-game.js";
import { lastChoice, startRandom } from "../../dialogs/random-deals.js";
import { openSettings } from "../../dialogs/settings.js";
import { t, tNodes } from "../../language/messages.js";
import { gameAddress } from "../../navigation/addresses.js";
import { startGame } from "../../navigation/start-game.js";
import { whenSettingChanges } from "../../state/settings.js";
import { dueTips } from "../../state/tips.js";
import { loadVariants } from "../../state/variants.js";
import { button, tile } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { whenDayTurns } from "../../ui/midnight.js";
import { setTitle } from "../../ui/screen-frame.js";
import { gameName, kindName, progressOf } from "../../words/games.js";
import { dealing } from "./dealing.js";
import { safekeeping } from "./safekeeping.js";
import { today } from "./today.js";
import { unfinishedGames } from "./unfinished.js";
import { wasWelcomed, welcome } from "./welcome.js";

const FAN = ["TD", "JC", "QH", "KS", "AH"];
const LEAD = { icon: /** @type {const} */ ("play"), class: "tile lead featured" };

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { signal }) {
  const notice = h("p", { class: "panel home-notice", role: "alert", hidden: true });
  const first = h("div", { class: "home-first" }, h("p", { class: "soft" }, t("Getting ready…")));
  const unfinished = h("div");
  const tasks = today(signal);
  const greeting = welcome(() => showAll());
  const usual = h("div", { hidden: !wasWelcomed.read() }, tasks.element, moreToDo());
  setTitle();
  const menu = h(
    "div",
    { class: "home-menu" },
    notice,
    first,
    usual,
    safekeeping(signal),
    appStatus(signal, { compact: true }),
    unfinished,
  );
  fill(root, h("div", { class: "home" }, masthead(), menu));

  let isNew = false;
  /** @type {Home | null} */
  let home = null;
  const drawGames = () => {
    if (!home) return;
    const others = home.unfinished.filter(({ id }) => id !== home?.continue?.id);
    const hadFocus = greeting.contains(document.activeElement);
    if (!isNew) fill(first, home.continue ? continueTile(home.continue) : playTile());
    else if (!greeting.isConnected) fill(first, greeting);
    if (hadFocus && !isNew) first.querySelector("button")?.focus();
    usual.hidden = isNew;
    fill(unfinished, unfinishedGames(others));
    fill(notice, icon("warning"), home.notice);
    notice.hidden = !home.notice;
  };
  const showGames = async () => {
    const [answer, tips] = await Promise.all([
      api.get("/api/home", { signal }),
      wasWelcomed.read() ? new Set() : dueTips(signal),
      loadVariants(),
    ]);
    // Drawing the same again would take the focus, or a tap that is half made.
    if (JSON.stringify(answer) === JSON.stringify(home) && isNew === tips.has("welcome")) return;
    [home, isNew] = [answer, tips.has("welcome")];
    wasWelcomed.write(!isNew);
    drawGames();
  };
  whenSettingChanges("hide_clock", drawGames, signal);
  const showAll = () => Promise.all([showGames(), tasks.show()]);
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

function playTile() {
  const choice = lastChoice();
  return tile(t("Play"), choice.about, {
    ...LEAD,
    onclick: dealing(() => startRandom(choice)),
  });
}

function moreToDo() {
  const warmUp = dealing(() => startGame({ kind: "warm-up" }));
  return h(
    "nav",
    { class: "home-links", "aria-label": t("More") },
    button(t("New game"), { icon: "plus", kind: "quiet", onclick: () => openNewGame() }),
    button(t("Warm-up"), { icon: "sun", kind: "quiet", onclick: warmUp }),
    button(t("Puzzles"), { icon: "puzzle", kind: "quiet", href: "#/puzzles" }),
    button(t("Learn"), { icon: "book", kind: "quiet", href: "#/learn" }),
    button(t("Statistics"), { icon: "chart", kind: "quiet", href: "#/stats" }),
    button(t("Achievements"), { icon: "trophy", kind: "quiet", href: "#/achievements" }),
    button(t("Past games"), { icon: "history", kind: "quiet", href: "#/games" }),
    button(t("Bring a game"), { icon: "import", kind: "quiet", href: "#/import" }),
    button(t("Settings"), { icon: "settings", kind: "quiet", onclick: () => openSettings() }),
  );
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
