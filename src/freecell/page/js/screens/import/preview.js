/** What a pasted text turned out to hold, and the ways to play it. */

/** @import {NewGame, Preview} from "#api" */
/** @import {TableName} from "../../state/variants.js" */
import { api } from "../../api/calls.js";
import { fill, h } from "../../base/dom.js";
import { withCards } from "../../cards/face.js";
import { sentences, t, tc, tn } from "../../language/messages.js";
import { editorAddress, reviewAddress } from "../../navigation/addresses.js";
import { navigate, screenSignal } from "../../navigation/router.js";
import { makeGame, startGame } from "../../navigation/start-game.js";
import { tableOf } from "../../state/variants.js";
import { Table } from "../../table/table.js";
import { announce } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { labelledChoice } from "../../ui/labelled-choice.js";
import { tableChoice } from "../../ui/table-choice.js";
import { gameName } from "../../words/games.js";
import { tableName } from "../../words/tables.js";

/** @type {Record<string, string>} */
const DIALECTS = { classic: tc("notation", "Classic"), full: tc("notation", "Full") };

/** @param {Preview} preview */
export function summaryOf(preview) {
  const { title, deal } = preview;
  const parts = [
    kindOf(preview),
    title && deal !== null && t("Deal #{deal}", { deal: `${deal}` }),
    tableName(preview),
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

  // The text as read for the table chosen last. Edit may be pressed before that has come.
  let latest = Promise.resolve(preview);
  const openEditor = async () =>
    navigate(editorAddress({ board: JSON.stringify((await latest).position) }));
  const edit = button(t("Edit"), { icon: "edit", onclick: openEditor });

  /** @param {TableName} chosen */
  const chooseTable = async (chosen) => {
    Object.assign(request, chosen);
    const asked = (latest = api.post("/api/preview", { body: { text, ...chosen }, signal }));
    const changed = await asked;
    if (latest !== asked) return;
    table.show({ position: changed.position });
    summary.textContent = summaryOf(changed);
  };
  const laidOut = { parked: position.cells.filter(Boolean).length, keepsColumns: true };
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
    kind === "board" && tableChoice(tableOf(position), chooseTable, laidOut),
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
function actions({ kind, outcome, start, deal }, request) {
  const play = () => startGame(request);
  const replay = async () =>
    navigate(`${reviewAddress(await makeGame(request, screenSignal()))}?replay`);
  if (kind === "board")
    return [button(t("Play this board"), { kind: "primary", icon: "play", onclick: play })];
  const won = outcome === "won";
  const afresh = deal === null ? { text: JSON.stringify(start) } : { deal, ...tableOf(start) };
  return [
    button(t("Play it yourself"), { onclick: () => startGame(afresh) }),
    button(t("Replay the moves"), { kind: won ? "primary" : "", icon: "history", onclick: replay }),
    !won && button(t("Play on"), { kind: "primary", icon: "play", onclick: play }),
  ];
}
