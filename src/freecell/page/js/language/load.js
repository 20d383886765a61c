/**
 * Chooses the language and fetches its catalogue, before any module runs. It is in the JavaScript
 * of 2009, and no module, so that a browser that is too old can be told so in its own language.
 */

/* exported loadLanguage, isSpokenBy, CHOSEN_LANGUAGE */

/** The key under which the browser keeps the player's own choice. */
var CHOSEN_LANGUAGE = "freecell-language";

/**
 * Translations by their English, after "context\u0004" where there is a context. A sentence with a
 * count has a form for each of the language's plural categories.
 * @type {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>}
 */
var translations = {};

/** @param {() => unknown} then called once `<html lang>` and `translations` are settled */
function loadLanguage(then) {
  var root = document.documentElement;
  var language = chooseLanguage((root.getAttribute("data-languages") || "").split(" "));
  if (language === root.lang) return then();
  return fetchTranslations(language, function (text) {
    if (text) {
      translations = JSON.parse(text);
      showLanguage(language);
    }
    then();
  });
}

/**
 * @param {string} language any but English
 * @param {(json: string) => unknown} then given "" if they could not be fetched
 */
function fetchTranslations(language, then) {
  var request = new XMLHttpRequest();
  request.open("GET", "static/languages/" + language + ".json");
  request.onloadend = function () {
    then(request.status === 200 ? request.responseText : "");
  };
  request.send();
}

/**
 * The player's choice, or else the first of the browser's languages that we have.
 * server/languages.py chooses in the same way.
 * @param {string[]} ours English first
 */
function chooseLanguage(ours) {
  var chosen = chosenLanguage();
  if (ours.indexOf(chosen) >= 0) return chosen;
  var wishes = navigator.languages || [navigator.language];
  var readsTraditional = false;
  for (var index = 0; index < wishes.length; index++) {
    var wanted = wishes[index];
    // A browser adds a bare "zh" after "zh-TW" by itself.
    if (readsTraditional && wanted === "zh") continue;
    readsTraditional = readsTraditional || isTraditionalChinese(wanted);
    var akin = ours.filter(function (tag) {
      return isSpokenBy(tag, wanted);
    });
    if (akin.length) return akin.indexOf(wanted) < 0 ? akin[0] : wanted;
  }
  return ours[0];
}

function chosenLanguage() {
  try {
    return String(JSON.parse(localStorage.getItem(CHOSEN_LANGUAGE) || "null"));
    // eslint-disable-next-line no-unused-vars -- the JavaScript of 2009 needs a name here
  } catch (storageIsOff) {
    return "";
  }
}

/**
 * Whether a browser that asks for `wanted` can read our `language`. Any region of it can.
 * @param {string} language
 * @param {string} wanted
 */
function isSpokenBy(language, wanted) {
  return (
    language.split("-")[0] === wanted.split("-")[0] &&
    isTraditionalChinese(language) === isTraditionalChinese(wanted)
  );
}

/** @param {string} tag */
function isTraditionalChinese(tag) {
  return /^zh-(Hant|TW|HK|MO)\b/i.test(tag);
}

/** @param {string} language */
function showLanguage(language) {
  var manifest = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=manifest]"));
  var about = /** @type {HTMLMetaElement} */ (document.querySelector("[name=description]"));
  document.documentElement.lang = language;
  manifest.href = "static/languages/" + language + ".webmanifest";
  about.content = String(translations[about.content] || about.content);
}
