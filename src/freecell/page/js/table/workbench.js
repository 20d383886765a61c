/** The frame of a screen with a table and a panel beside or under it, which fills the window. */

/** @import {Child} from "../base/dom.js" */
/** @import {Table} from "./table.js" */
import { h } from "../base/dom.js";
import { page } from "../ui/screen-frame.js";

/**
 * @param {Parameters<typeof page>[0] & {kind: string}} options `kind` is the screen's own class
 * @param {Table} table
 * @param {Child} panel
 */
export function workbench({ kind, ...header }, table, panel) {
  const frame = page(header, h("div", { class: "workbench-table" }, table.element), panel);
  frame.classList.add("workbench", kind);
  return frame;
}
