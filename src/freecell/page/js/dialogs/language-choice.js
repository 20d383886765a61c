/** Choosing the language, and its own letters for the cards. The browser keeps both. */

/* global CHOSEN_LANGUAGE, fetchTranslations */

import { messageOf } from "../api/errors.js";
import { h } from "../base/dom.js";
import { kept } from "../base/kept.js";
import { OWN_LETTERS, showsOwnLetters } from "../cards/letters.js";
import { ownName } from "../language/intl.js";
import { language, languages } from "../language/locale.js";
import { commaList, t } from "../language/messages.js";
import { loadSettings } from "../state/settings.js";
import { settingRow } from "./setting-row.js";

const chosen = kept("localStorage", CHOSEN_LANGUAGE, "");

/** Each language is offered by its own name. */
export function languageChoice() {
  const problem = h("p", { class: "error", role: "alert" });
  const options = languages.map((tag) =>
    h("option", { value: tag, lang: tag, selected: tag === language }, ownName(tag)),
  );
  const onchange = async () => {
    problem.textContent = await changeLanguage(field.value);
    if (problem.textContent) field.value = language;
  };
  const field = h(
    "select",
    { class: "field", translate: "no", "aria-label": t("Language"), onchange },
    options,
  );
  return h("div", { class: "language-choice" }, field, problem);
}

/** The switch for them, in a language that has letters of its own. */
export function ownLettersChoice() {
  if (!OWN_LETTERS.length) return null;
  const label = t("Letters on the cards: {letters}", { letters: commaList(OWN_LETTERS) });
  const note = t("What you type, import and export keeps A, J, Q and K.");
  // not translated: a key
  const row = settingRow({ name: "letters", label, note }, (isOn) => {
    showsOwnLetters.write(isOn === true);
    return showAnew();
  });
  row.querySelector("input")?.toggleAttribute("checked", showsOwnLetters.read());
  return row;
}

/**
 * @param {string} tag
 * @returns {Promise<string>} why it was not changed, or ""
 */
async function changeLanguage(tag) {
  const isAtHand = () => new Promise((resolve) => fetchTranslations(tag, resolve));
  if (tag !== languages[0] && !(await isAtHand()))
    return t("That language could not be fetched. Check your connection, and try again.");
  chosen.write(tag);
  if (chosen.read() !== tag)
    return t("This browser cannot keep your choice. Change the browser’s own language instead.");
  await showAnew();
  return "";
}

/** Many sentences are made once, as the page starts. Every screen opens again where it was. */
async function showAnew() {
  // Calls are answered in order, so whatever was being saved is saved by then.
  await loadSettings().catch(messageOf);
  location.reload();
}
