/** The first release kept one draft, in another shape and under another key. */

/** @import {PositionJson} from "#api" */
/** @import {Draft, Order} from "./draft.js" */
import { kept } from "../../base/kept.js";
import { aimedAt, draftOf } from "./draft.js";

/** @typedef {{position: PositionJson, target: string, gap: number | null, order: Order}} OldDraft */

/**
 * Move it into the list of drafts, and forget it once it is there.
 * @param {{read: () => Draft[], write: (all: Draft[]) => void}} drafts
 */
export function migrateDraft(drafts) {
  const old = kept("localStorage", "board-draft-1", /** @type {OldDraft | null} */ (null));
  const draft = old.read();
  if (!draft) return;
  // The second release began its list from this draft, and left the old copy behind.
  if (!drafts.read().length) drafts.write([converted(draft)]);
  if (drafts.read().length) old.forget();
}

/**
 * @param {OldDraft} old
 * @returns {Draft}
 */
function converted({ position, target, gap, order }) {
  const draft = aimedAt({ ...draftOf(position, order), order }, target);
  if (gap === null || gap >= draft.cursor.index) return draft;
  draft.piles[target].splice(gap, 0, null);
  return { ...draft, cursor: { place: target, index: gap } };
}
