/** How a table's cells, foundations and columns share its width, counted in cards. */

const HOMES = 4;
/** Cards are never larger than in plain FreeCell, since fewer columns are longer ones. */
const LEAST_ACROSS = { above: 8, beside: 12.5 };
/** The buttons and messages under a wing take this share of the width, as in game/screen.css. */
const WING_SHARE = 0.18;
const WING_GAP = 0.25;
const WIDEST_PITCH = 1.5;

/**
 * @typedef {object} Arrangement
 * @property {number} across
 * @property {number} rows of cells and foundations above the columns
 * @property {number} cellsPerRow
 * @property {number} homesPerRow
 * @property {number} firstColumn how far in it stands
 * @property {number} columnPitch
 */

/**
 * One row above the columns, or two where that makes the cards larger.
 * @param {number} cells
 * @param {number} columns
 * @param {(arrangement: Arrangement) => number} cardWidthIn
 * @returns {Arrangement}
 */
export function aboveColumns(cells, columns, cardWidthIn) {
  const [one, two] = [1, 2].map((rows) => {
    const [cellsPerRow, homesPerRow] = [Math.ceil(cells / rows), HOMES / rows];
    const across = Math.max(LEAST_ACROSS.above, columns, cellsPerRow + homesPerRow);
    return { across, rows, cellsPerRow, homesPerRow, ...spread(columns, 0, across) };
  });
  return two.across < one.across && cardWidthIn(two) > cardWidthIn(one) ? two : one;
}

/**
 * For a phone on its side: two rows of cells in one wing, and of foundations in the other.
 * @param {number} cells
 * @param {number} columns
 * @param {boolean} leftHanded
 * @returns {Arrangement}
 */
export function besideColumns(cells, columns, leftHanded) {
  const [cellsPerRow, homesPerRow] = [Math.max(2, Math.ceil(cells / 2)), HOMES / 2];
  const across = Math.max(
    LEAST_ACROSS.beside,
    (columns + cellsPerRow + WING_GAP) / (1 - WING_SHARE),
    columns / (1 - 2 * WING_SHARE),
  );
  const wings = [cellsPerRow, homesPerRow].map((n) => Math.max(n + WING_GAP, across * WING_SHARE));
  const [left, right] = leftHanded ? wings.reverse() : wings;
  return { across, rows: 0, cellsPerRow, homesPerRow, ...spread(columns, left, across - right) };
}

/**
 * Columns spaced evenly between two points.
 * @param {number} columns
 * @param {number} from
 * @param {number} to
 */
function spread(columns, from, to) {
  const columnPitch = Math.min((to - from) / columns, WIDEST_PITCH);
  return { columnPitch, firstColumn: (from + to - 1 - (columns - 1) * columnPitch) / 2 };
}
