/** A board that is being copied: the cards placed so far, and where the next one goes. */

/** @import {PositionJson} from "#api" */
/** @import {TableName} from "../../state/variants.js" */
import { DECK, RANKS, SUITS, rankOf } from "../../cards/names.js";
import { isFreeCell, tableOf, variantNamed } from "../../state/variants.js";
import { CELL_NAMES, isCell, isColumn } from "../../table/piles.js";

/** @typedef {"columns" | "rows" | "free"} Order how the cursor moves on after each card */
/** @typedef {{place: string, index: number}} Slot Where one card lies, or could. */

/**
 * @typedef {object} Draft
 * @property {Record<string, (string | null)[]>} piles the columns and cells; null is a gap
 * @property {Record<string, number>} foundations
 * @property {Slot} cursor on a card, it has selected that card
 * @property {Order} order
 * @property {number} cells how many the game will have
 * @property {string} [variant] left out for FreeCell, as in a position
 */

/** A board shows so many cells even if its game will have fewer. */
const LEAST_CELLS_SHOWN = 4;

/** @param {Pick<Draft, "piles">} draft */
export const columnsOf = ({ piles }) => Object.keys(piles).filter(isColumn);
/** @param {Pick<Draft, "piles">} draft */
export const cellsOf = ({ piles }) => CELL_NAMES.filter((name) => name in piles);
/** @param {Pick<Draft, "piles">} draft */
const placesOf = (draft) => [...columnsOf(draft), ...cellsOf(draft), "h"];

/**
 * The slots that a deal fills: the columns' in that order of copying, and then the cells'.
 * @param {Draft} draft
 * @param {Order} order
 * @returns {Slot[]}
 */
function dealtSlots(draft, order) {
  const [columns, { dealt_cells: dealt, cells }] = [columnsOf(draft), variantNamed(draft.variant)];
  const slots = DECK.slice(dealt.length).map((_, turn) => ({
    place: columns[turn % columns.length],
    index: Math.floor(turn / columns.length),
  }));
  if (order === "columns") slots.sort((one, other) => +one.place - +other.place);
  const filled = dealt.map((cell, turn) => CELL_NAMES[draft.cells < cells ? turn : cell]);
  return [...slots, ...filled.map((place) => ({ place, index: 0 }))];
}

/**
 * @param {Draft} draft
 * @param {string} place
 */
export function dealtLength(draft, place) {
  return dealtSlots(draft, "rows").filter((slot) => slot.place === place).length;
}

/**
 * @param {Order} order
 * @param {TableName} table
 * @returns {Draft}
 */
export function emptyDraft(order, { variant, columns, cells }) {
  const places = [
    ...Array.from({ length: columns }, (_, index) => `${index + 1}`),
    ...CELL_NAMES.slice(0, Math.max(cells, LEAST_CELLS_SHOWN)),
  ];
  return {
    piles: Object.fromEntries(places.map((place) => [place, []])),
    foundations: Object.fromEntries(SUITS.map((suit) => [suit, 0])),
    cursor: { place: "1", index: 0 },
    order,
    cells,
    variant: isFreeCell({ variant }) ? undefined : variant,
  };
}

/**
 * @param {Draft} draft
 * @returns {TableName}
 */
export function tableOfDraft(draft) {
  const parked = cellsOf(draft).filter((place) => draft.piles[place][0]).length;
  const cells = Math.max(draft.cells, parked);
  return { variant: variantNamed(draft.variant).name, columns: columnsOf(draft).length, cells };
}

/**
 * The same cards on another table. Those whose places it lacks are offered again.
 * @param {Draft} before
 * @param {TableName} table
 */
export function onTable(before, table) {
  const draft = { ...emptyDraft(before.order, table), foundations: before.foundations };
  for (const place of Object.keys(draft.piles)) draft.piles[place] = before.piles[place] ?? [];
  const { place } = before.cursor;
  return movedOn(aimedAt(draft, placesOf(draft).includes(place) ? place : "1"));
}

/**
 * @param {PositionJson} position
 * @param {Order} order kept unless the position is of a game under way
 * @returns {Draft}
 */
export function draftOf(position, order) {
  const { columns, cells, foundations } = position;
  const draft = { ...emptyDraft(order, tableOf(position)), foundations };
  columns.forEach((cards, index) => (draft.piles[index + 1] = cards));
  cells.forEach((card, index) => (draft.piles[CELL_NAMES[index]] = card ? [card] : []));
  return aimedAt({ ...draft, order: isDeal(draft) ? order : "free" }, "1");
}

/**
 * @param {Draft} draft
 * @returns {PositionJson}
 */
export function positionOf(draft) {
  const { piles, foundations, variant } = draft;
  return {
    columns: columnsOf(draft).map((place) => piles[place].filter((card) => card !== null)),
    cells: cellsOf(draft).map((place) => piles[place][0] ?? null),
    foundations,
    variant,
  };
}

/**
 * @param {Draft} draft
 * @param {Slot} slot
 */
export function cardAt({ piles }, { place, index }) {
  return piles[place]?.[index] ?? null;
}

/** @param {Draft} draft */
export function selected(draft) {
  return cardAt(draft, draft.cursor);
}

/**
 * Where a card lies, unless it is home or not placed.
 * @param {Draft} draft
 * @param {string | null} card null finds the first gap
 * @returns {Slot | undefined}
 */
export function slotOf({ piles }, card) {
  const place = placesOf({ piles }).find((candidate) => piles[candidate]?.includes(card));
  return place ? { place, index: piles[place].indexOf(card) } : undefined;
}

/** @param {Draft} draft */
export function unplaced(draft) {
  return DECK.filter((card) => rankOf(card) > draft.foundations[card[1]] && !slotOf(draft, card));
}

/**
 * The cards that can go where the cursor is. One goes home with all below it in its suit.
 * @param {Draft} draft
 */
export function offered(draft) {
  const left = unplaced(draft);
  if (draft.cursor.place !== "h")
    return DECK.filter((card) => left.includes(card) || card === selected(draft));
  return left.filter((card) =>
    [...RANKS.slice(0, rankOf(card))].every((rank) => !slotOf(draft, rank + card[1])),
  );
}

/**
 * Whether the cards not yet placed are just those that the foundations would hold.
 * @param {Draft} draft
 */
export function restCanGoHome(draft) {
  const { length } = unplaced(draft);
  return length > 0 && length < DECK.length && offered(aimedAt(draft, "h")).length === length;
}

/** @param {Draft} draft */
export function withRestHome(draft) {
  return unplaced(draft).reduce(withCard, aimedAt(draft, "h"));
}

/**
 * The cursor at the end of a column, or on a cell or the foundations.
 * @param {Draft} draft
 * @param {string} place
 * @returns {Draft}
 */
export function aimedAt(draft, place) {
  const index = isColumn(place) ? draft.piles[place].length : 0;
  return { ...draft, cursor: { place, index } };
}

/** @param {Draft} draft */
export function nextPlace(draft) {
  const places = placesOf(draft);
  return places[(places.indexOf(draft.cursor.place) + 1) % places.length];
}

/**
 * A card put where the cursor is. The selected card takes its old place, or is offered again.
 * @param {Draft} before
 * @param {string} card
 */
export function withCard(before, card) {
  const draft = structuredClone(before);
  const from = slotOf(draft, card);
  if (from) put(draft, from, selected(draft));
  if (draft.cursor.place === "h") draft.foundations[card[1]] = rankOf(card);
  else put(draft, draft.cursor, card);
  return movedOn(draft);
}

/**
 * A card taken out, which leaves a gap with the cursor in it.
 * @param {Draft} before
 * @param {string} card
 * @returns {Draft}
 */
export function withoutCard(before, card) {
  const draft = structuredClone(before);
  const cursor = slotOf(draft, card);
  if (cursor) put(draft, cursor, null);
  else draft.foundations[card[1]] = rankOf(card) - 1;
  return cursor ? { ...draft, cursor } : aimedAt(draft, "h");
}

/**
 * Room made at the cursor for a card that was skipped. The cards that were copied after it move
 * along, as far as the first gap; if there is none, the last of them is offered again.
 * @param {Draft} before
 */
export function withGapOpened(before) {
  const draft = structuredClone(before);
  /** @type {string | null} */
  let carried = null;
  for (const slot of slotsFromCursor(draft)) {
    const card = cardAt(draft, slot);
    put(draft, slot, carried);
    if (!(carried = card)) break;
  }
  return draft;
}

/**
 * The card or gap at the cursor removed. The cards that were copied after it close up.
 * @param {Draft} before
 */
export function withSlotClosed(before) {
  const draft = structuredClone(before);
  const slots = slotsFromCursor(draft);
  for (const [turn, slot] of slots.entries()) {
    const card = slots[turn + 1] ? cardAt(draft, slots[turn + 1]) : null;
    put(draft, slot, card);
    if (!card) break;
  }
  return movedOn(draft);
}

/**
 * The cursor moved to where the next card belongs: a gap comes first.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function movedOn(draft) {
  if (!unplaced(draft).length) {
    const piles = Object.entries(draft.piles).map(([place, pile]) => [place, pile.filter(Boolean)]);
    return aimedAt({ ...draft, piles: Object.fromEntries(piles) }, "1");
  }
  const gap = draft.cursor.place !== "h" && slotOf(draft, null);
  return gap ? { ...draft, cursor: gap } : aimedAt(draft, following(draft));
}

/**
 * Whether the cards so far could be the start of a new deal.
 * @param {Draft} draft
 */
export function isDeal(draft) {
  const { piles, foundations } = draft;
  const fits = Object.entries(piles).every(
    ([place, pile]) => pile.length <= dealtLength(draft, place),
  );
  return fits && !Object.values(foundations).some(Boolean);
}

/**
 * The slots from the cursor on, in the order in which they are copied.
 * @param {Draft} draft
 * @returns {Slot[]}
 */
function slotsFromCursor(draft) {
  const { cursor, order, piles } = draft;
  const dealt = order !== "free" && isDeal(draft) ? dealtSlots(draft, order) : [];
  const from = dealt.findIndex(
    ({ place, index }) => place === cursor.place && index === cursor.index,
  );
  if (from >= 0) return dealt.slice(from);
  const length = piles[cursor.place].length + 1 - cursor.index;
  return Array.from({ length }, (_, offset) => ({ ...cursor, index: cursor.index + offset }));
}

/**
 * @param {Draft} draft changed in place
 * @param {Slot} slot
 * @param {string | null} card
 */
function put({ piles }, { place, index }, card) {
  const pile = piles[place];
  while (pile.length < index) pile.push(null);
  pile[index] = card;
  while (pile.at(-1) === null) pile.pop();
}

/**
 * The place that is filled after the cursor's.
 * @param {Draft} draft
 */
function following(draft) {
  const { piles, cursor, order } = draft;
  const { place } = cursor;
  const isShort = (/** @type {string} */ each) => piles[each].length < dealtLength(draft, each);
  const dealtInto = order === "free" ? undefined : cellsOf(draft).find(isShort);
  if (place === "h") return place;
  if (isCell(place) && !(order !== "free" && dealtLength(draft, place)))
    return cellsOf(draft).find((cell) => cell > place && !piles[cell][0]) ?? "h";
  if (order === "free") return place;
  const columns = columnsOf(draft);
  const from = Math.max(0, columns.indexOf(place));
  const short = [...columns.slice(from), ...columns.slice(0, from)].filter(isShort);
  if (order === "rows") short.sort((a, b) => piles[a].length - piles[b].length || +a - +b);
  return (isCell(place) ? (dealtInto ?? short[0]) : (short[0] ?? dealtInto)) ?? place;
}
