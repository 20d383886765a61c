/** The language that the page shows. Nothing else names one. */

/**
 * Translations by their English, after "context\u0004" where there is a context. A sentence with a
 * count has a form for each of the language's plural categories.
 * @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Catalogue
 */

export const language = "en";

/** @type {Catalogue} */
export const catalogue = {};

/** For Intl: the language as the browser's region writes it, such as "en-GB". */
export const locale =
  navigator.languages.find((tag) => tag.split("-")[0] === language.split("-")[0]) ?? language;
