/** A table in words. */

/** @import {VariantView} from "#api" */
/** @import {TableName} from "../state/variants.js" */
import { formatNumber } from "../language/intl.js";
import { t, tn } from "../language/messages.js";
import { variantNamed } from "../state/variants.js";

const ALMOST_ALL = 0.9995;

/**
 * "Seahaven Towers", or "FreeCell · 6 columns · 2 cells".
 * @param {TableName} table
 */
export function tableName({ variant, columns, cells }) {
  const usual = variantNamed(variant);
  const parts = [
    usual.title,
    columns !== usual.columns && tn("{count}\u00a0column", "{count}\u00a0columns", columns),
    cells !== usual.cells && tn("{count}\u00a0cell", "{count}\u00a0cells", cells),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {VariantView} variant */
export function howOftenWon({ win_rate: rate }) {
  if (rate > ALMOST_ALL) return t("Almost every deal can be won.");
  const maximumFractionDigits = rate > 0.99 ? 1 : 0;
  const share = formatNumber(rate, { style: "percent", maximumFractionDigits });
  return t("{share} of deals can be won.", { share });
}
