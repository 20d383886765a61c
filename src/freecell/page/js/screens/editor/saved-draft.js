/**
 * The draft and those before it, kept in the browser: a phone may drop the tab while the other
 * app is in front.
 */

/** @import {Draft} from "./draft.js" */
import { kept } from "../../base/kept.js";
import { usualTable, variants } from "../../state/variants.js";
import { emptyDraft } from "./draft.js";
import { migrateDraft } from "./draft-migration.js";

const UNDO_STEPS = 200;

const drafts = kept("localStorage", "board-drafts", /** @type {Draft[]} */ ([]));

/** @returns {Draft[]} oldest first, and never empty */
export function keptDrafts() {
  migrateDraft(drafts);
  const all = drafts.read();
  return all.length ? all : [emptyDraft("columns", usualTable(variants[0]))];
}

/** @param {Draft[]} all */
export function keepDrafts(all) {
  drafts.write(all.slice(-UNDO_STEPS));
}
