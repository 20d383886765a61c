/** What a pasted text turned out to hold, and the ways to play it. */

/** @import {NewGame, Preview} from "#api" */
import { api } from "../../api/calls.js";
import { fill, h } from "../../base/dom.js";
import { withCards } from "../../cards/face.js";
import { sentences, t, tc, tn } from "../../language/messages.js";
import { editorAddress, reviewAddress } from "../../navigation/addresses.js";
import { navigate, screenSignal } from "../../navigation/router.js";
import { makeGame, startGame } from "../../navigation/start-game.js";
import { Table } from "../../table/table.js";
import { announce } from "../../ui/announce.js";
import { cellsChoice } from "../../ui/cells-choice.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { labelledChoice } from "../../ui/labelled-choice.js";
import { gameName } from "../../words/games.js";

/** @type {Record<string, string>} */
const DIALECTS = { classic: tc("notation", "Classic"), full: tc("notation", "Full") };

/** @param {Preview} preview */
export function summaryOf(preview) {
  const { title, deal, cells } = preview;
  const parts = [
    kindOf(preview),
    title && deal !== null && t("Deal #{deal}", { deal: `${deal}` }),
    tn("{count} free cell", "{count} free cells", cells),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Preview} preview */
function kindOf({ kind, moves, outcome }) {
  if (kind === "board") return t("A board");
  return outcome === "won"
    ? tn("A record of {count} move, won", "A record of {count} moves, won", moves)
    : tn("A record of {count} move, unfinished", "A record of {count} moves, unfinished", moves);
}

/**
 * The preview of a text, with the way to each other reading of it and back.
 * @param {string} text
 * @param {Preview} preview
 * @param {AbortSignal} signal
 */
export function readingsOf(text, preview, signal) {
  const element = h("div", { class: "stack preview" });
  /** @type {(read: string, shown: Preview, remarks: string[], ways: HTMLElement[]) => void} */
  const show = (read, shown, remarks, ways) => {
    const chosen = element.isConnected;
    fill(element, previewOf(read, shown, assumptions(remarks, ways), signal));
    if (!chosen) return;
    ways[0].focus();
    announce(sentences(...remarks, summaryOf(shown)));
  };
  const showFirst = () => {
    const others = (preview.alternatives ?? []).map((other) =>
      button(other.label, { onclick: () => showOther(other) }),
    );
    show(text, preview, preview.remarks, others);
  };
  /** @param {{label: string, text: string}} other */
  const showOther = async (other) => {
    const shown = await api.post("/api/preview", { body: { text: other.text }, signal });
    const back = button(t("Back to the first reading"), { onclick: showFirst });
    show(
      other.text,
      shown,
      [t("You chose “{choice}”.", { choice: other.label }), ...shown.remarks],
      [back],
    );
  };
  showFirst();
  return element;
}

/**
 * What the reader had to assume, where it will be seen.
 * @param {string[]} remarks
 * @param {HTMLElement[]} ways
 */
function assumptions(remarks, ways) {
  if (!remarks.length && !ways.length) return null;
  return h(
    "div",
    { class: "preview-remarks", role: "note" },
    icon("question"),
    remarks.map((remark) => h("p", {}, withCards(remark))),
    ways.length > 0 && h("div", { class: "row" }, ways),
  );
}

/**
 * @param {string} text
 * @param {Preview} preview
 * @param {HTMLElement | null} remarks
 * @param {AbortSignal} signal
 */
function previewOf(text, preview, remarks, signal) {
  const { kind, outcome, start, position, dialects } = preview;
  /** @type {NewGame} */
  const request = { text, dialect: dialects[0]?.dialect };
  const table = new Table({ label: t("Preview"), depth: 10, signal });
  const summary = h("p", { class: "soft" }, summaryOf(preview));
  // A won game's last position is an empty table, which would say nothing.
  table.show({ position: dialects[0]?.position ?? (outcome === "won" ? start : position) });

  /** @param {number} cells */
  const inEditor = (cells) => editorAddress({ board: JSON.stringify(position), cells: `${cells}` });
  const edit = button(t("Edit"), { icon: "edit", href: inEditor(preview.cells) });

  /** @param {number} cells */
  const chooseCells = async (cells) => {
    request.cells = cells;
    edit.setAttribute("href", inEditor(cells));
    const changed = await api.post("/api/preview", { body: { text, cells }, signal });
    if (request.cells !== cells) return;
    table.show({ position: changed.position });
    summary.textContent = summaryOf(changed);
  };
  /** @param {string} dialect */
  const chooseDialect = (dialect) => {
    const chosen = dialects.find((reading) => reading.dialect === dialect);
    request.dialect = chosen?.dialect;
    table.show(chosen ?? preview);
  };
  return [
    h("div", { class: "preview-heading" }, h("h2", {}, gameName(preview)), summary),
    h("div", { class: "preview-table" }, table.element),
    ...(dialects.length ? dialectChoice(dialects[0].dialect, chooseDialect) : []),
    remarks,
    kind === "board" && cellsChoice(position, preview.cells, chooseCells),
    h("div", { class: "row preview-actions" }, kind === "board" && edit, actions(preview, request)),
  ];
}

/**
 * @param {string} chosen
 * @param {(dialect: string) => void} onChoose
 */
function dialectChoice(chosen, onChoose) {
  const why = t(
    "These moves can be read in two ways. In classic notation a move to an empty column takes as much of the run as the cells allow; in full notation, one card. Choose the table that looks like your game.",
  );
  return [
    h("p", { class: "soft" }, why),
    labelledChoice(t("Notation"), DIALECTS, chosen, onChoose),
  ];
}

/**
 * @param {Preview} preview
 * @param {NewGame} request
 */
function actions({ kind, outcome, start, deal, cells }, request) {
  const play = () => startGame(request);
  const replay = async () =>
    navigate(`${reviewAddress(await makeGame(request, screenSignal()))}?replay`);
  if (kind === "board")
    return [button(t("Play this board"), { kind: "primary", icon: "play", onclick: play })];
  const won = outcome === "won";
  const afresh = deal === null ? { text: JSON.stringify(start) } : { deal, cells };
  return [
    button(t("Play it yourself"), { onclick: () => startGame(afresh) }),
    button(t("Replay the moves"), { kind: won ? "primary" : "", icon: "history", onclick: replay }),
    !won && button(t("Play on"), { kind: "primary", icon: "play", onclick: play }),
  ];
}
