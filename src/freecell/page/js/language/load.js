/**
 * Chooses the language and fetches its catalogue, before any module runs. It is in the JavaScript
 * of 2009, and no module, so that a browser that is too old can be told so in its own language.
 */

/* exported loadLanguage */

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
  var request = new XMLHttpRequest();
  request.open("GET", "static/languages/" + language + ".json");
  request.onloadend = function () {
    if (request.status === 200) {
      translations = JSON.parse(request.responseText);
      showLanguage(language);
    }
    then();
  };
  return request.send();
}

/**
 * The first of the browser's languages that we have, for that region or else for any.
 * @param {string[]} ours English first
 */
function chooseLanguage(ours) {
  var wishes = navigator.languages || [navigator.language];
  for (var index = 0; index < wishes.length; index++) {
    var wanted = wishes[index];
    var akin = ours.filter(function (tag) {
      return tag.split("-")[0] === wanted.split("-")[0];
    });
    if (akin.length) return akin.indexOf(wanted) < 0 ? akin[0] : wanted;
  }
  return ours[0];
}

/** @param {string} language */
function showLanguage(language) {
  var manifest = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=manifest]"));
  var about = /** @type {HTMLMetaElement} */ (document.querySelector("[name=description]"));
  document.documentElement.lang = language;
  manifest.href = "static/languages/" + language + ".webmanifest";
  about.content = String(translations[about.content] || about.content);
}
