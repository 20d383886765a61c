/**
 * Starts the app, or tells a browser that it is too old. It is in the JavaScript of 2009, and no
 * module, so that the oldest can read it.
 */

/* global loadLanguage, translations */

loadLanguage(function () {
  /** @param {string} english */
  function t(english) {
    return String(translations[english] || english);
  }

  var isNewEnough =
    // Pyodide's exceptions, and the styles that the page is laid out with.
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    // Came to Safari together with the WebAssembly that Pyodide needs.
    typeof DecompressionStream === "function";

  if (isNewEnough) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "static/js/main.js";
    document.head.appendChild(script);
    return;
  }
  var notice = document.createElement("p");
  notice.className = "too-old";
  notice.setAttribute("role", "alert");
  notice.textContent = t(
    "This browser is too old for FreeCell Coach, or has WebAssembly turned off. " +
      "The game needs Chrome or Edge 112, Firefox 121, Safari or iOS 16.4, or anything later."
  );
  document.body.insertBefore(notice, document.body.firstChild);
});
