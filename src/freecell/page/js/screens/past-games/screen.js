/**
 * The games that the statistics count, or on request every game, the newest first. An ended one
 * opens in review, and an unfinished one at its table.
 */

/** @import {Summary} from "#api" */
/** @import {Visit} from "../../navigation/router.js" */
import { api } from "../../api/calls.js";
import { fill, h } from "../../base/dom.js";
import { openNewGame } from "../../dialogs/new-game.js";
import { t, tc, tn } from "../../language/messages.js";
import { keepInAddress } from "../../navigation/trail.js";
import { whenSettingChanges } from "../../state/settings.js";
import { announce } from "../../ui/announce.js";
import { button, segmented } from "../../ui/controls.js";
import { emptyState } from "../../ui/panels.js";
import { progressPage } from "../../navigation/progress-tabs.js";
import { gameName } from "../../words/games.js";
import { deleteGame } from "./deleting.js";
import { gameLink } from "./game-link.js";

const PAGE_SIZE = 30;
const LONGEST_PAGE = 1000;
const FILTERS = {
  all: tc("games", "All"),
  won: tc("games", "Won"),
  given_up: tc("games", "Given up"),
  playing: tc("games", "Unfinished"),
};
const NONE = {
  all: t("No games yet"),
  won: t("No wins yet"),
  given_up: t("No games given up"),
  playing: t("Nothing is left unfinished"),
};
const UNCOUNTED = t("Show games that do not count");

/** @typedef {keyof typeof FILTERS} Filter */

/**
 * The address holds the filter (`show`), `uncounted`, and how many `rows` are listed.
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { query, signal }) {
  const filters = /** @type {Filter[]} */ (Object.keys(FILTERS));
  let filter = filters.find((name) => name === query.get("show")) ?? "all";
  let uncounted = query.has("uncounted");
  const list = h("ul", { class: "plain-list past-games" });
  const foot = h("div", { class: "stack" });
  /** @type {Map<Element, number>} */
  const ids = new Map();
  let latest = 0;

  /**
   * @param {number} [limit]
   * @param {boolean} [more] carry the list on, instead of starting it again
   */
  async function load(limit = PAGE_SIZE, more = false) {
    const request = ++latest;
    const status = filter === "all" ? undefined : filter;
    // From the last row, and not from the last answer's `next`, which may have been deleted.
    const before = more ? ids.get(list.lastElementChild ?? list) : undefined;
    const { games, next } = await api.get("/api/games", {
      query: { limit, status, before, counted: !uncounted },
      signal,
    });
    const hidden =
      !more &&
      !games.length &&
      !uncounted &&
      (await api.get("/api/games", { query: { limit: 1, status }, signal })).games.length > 0;
    if (request !== latest) return;
    const rows = games.map(item);
    if (!more) fill(list);
    list.append(...rows);
    list.hidden = !list.childElementCount;
    const older = button(t("Show older games"), { onclick: () => load(PAGE_SIZE, true) });
    fill(foot, list.hidden && noGames(filter, hidden), next !== null && older);
    foot.hidden = !foot.childElementCount;
    if (more) rows[0]?.querySelector("a")?.focus();
    if (list.isConnected)
      announce(tn("{count} game listed.", "{count} games listed.", list.childElementCount));
    keepInAddress(addressOf(filter, uncounted, list.childElementCount));
  }

  /** @param {Summary} game */
  function item(game) {
    const onclick = async () => {
      if (!(await deleteGame(game))) return;
      const neighbour = element.nextElementSibling ?? element.previousElementSibling;
      element.remove();
      announce(t("{game} deleted.", { game: gameName(game) }));
      (neighbour?.querySelector("a") ?? root).focus();
      if (!neighbour) await load();
    };
    const remove = button(t("Delete {game}", { game: gameName(game) }), {
      icon: "trash",
      kind: "quiet icon-only",
      onclick,
    });
    const element = h("li", {}, gameLink(game), remove);
    ids.set(element, game.id);
    return element;
  }

  const rows = Number.parseInt(query.get("rows") ?? "") || 0;
  await load(Math.min(Math.max(rows, PAGE_SIZE), LONGEST_PAGE));
  const reload = () => load(Math.min(Math.max(list.childElementCount, PAGE_SIZE), LONGEST_PAGE));
  whenSettingChanges("hide_clock", reload, signal);
  const choice = segmented(t("Games to show"), FILTERS, filter, (chosen) => {
    filter = chosen;
    return load();
  });
  choice.classList.add("game-filters");
  const toggle = h("input", {
    class: "switch",
    type: "checkbox",
    role: "switch",
    checked: uncounted,
    onchange: () => {
      uncounted = toggle.checked;
      return load();
    },
  });
  const others = h("label", { class: "uncounted soft" }, UNCOUNTED, toggle);
  const controls = h("div", { class: "past-controls" }, choice, others);
  fill(
    root,
    progressPage(t("Past games"), h("div", { class: "panel stack" }, controls, list, foot)),
  );
}

/**
 * @param {Filter} filter
 * @param {boolean} uncounted
 * @param {number} rows
 */
function addressOf(filter, uncounted, rows) {
  const parts = [
    filter !== "all" && `show=${filter}`,
    uncounted && "uncounted",
    rows > PAGE_SIZE && `rows=${rows}`,
  ];
  return `#/games?${parts.filter(Boolean).join("&")}`.replace(/\?$/, "");
}

/**
 * @param {Filter} filter
 * @param {boolean} hidden there are some that do not count
 */
function noGames(filter, hidden) {
  return emptyState(
    hidden ? t("No games that count") : NONE[filter],
    hidden
      ? t(
          "This list has only the games that count in your statistics. To see the others, turn on “{option}”.",
          { option: UNCOUNTED },
        )
      : t("Every game that you play is kept here, and the coach can review it move by move."),
    button(t("New game"), { kind: "primary", icon: "plus", onclick: () => openNewGame() }),
  );
}
