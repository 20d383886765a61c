/** The language that the page shows, as load.js chose it. Nothing else names one. */

/* global isSpokenBy, translations */

export const language = document.documentElement.lang;
export const languages = `${document.documentElement.dataset.languages}`.split(" ");
export const catalogue = translations;
export const isTranslated = Object.keys(catalogue).length > 0;

/** For Intl: the language as the browser's region writes it, such as "en-GB". */
export const locale = navigator.languages.find((tag) => isSpokenBy(language, tag)) ?? language;
