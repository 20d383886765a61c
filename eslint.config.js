import { readdirSync } from "node:fs";
import { posix, sep } from "node:path";
import js from "@eslint/js";
import globals from "globals";

const PAGE = "src/freecell/page/js";

/**
 * The page's folders, from the top down. A file imports from its own folder and from lower rows.
 * What lies inside a screen's folder is not for other screens.
 */
const LAYERS = [
  ["standalone"],
  ["standalone/workers"],
  ["standalone/saves"],
  ["."], // start.js and main.js, and nothing else
  ["app"],
  [
    "screens/achievements",
    "screens/daily",
    "screens/editor",
    "screens/game",
    "screens/home",
    "screens/import",
    "screens/learn",
    "screens/past-games",
    "screens/puzzles",
    "screens/review",
    "screens/statistics",
  ],
  ["screens/game/coach", "screens/game/menu", "screens/game/win"],
  ["screens/game/stage"],
  ["screens/learn/lessons", "screens/learn/practice"],
  ["screens/learn/examples"],
  ["dialogs"],
  ["navigation", "table"],
  ["ui"],
  ["words"],
  ["cards", "state"],
  ["api"],
  ["transport"],
  ["language"],
  ["base"],
];

const FILES = readdirSync(new URL(PAGE, import.meta.url), { recursive: true })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => file.endsWith(".js"));

function mayImport(importer, imported) {
  const depth = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));
  const [own, other] = [importer, imported].map((folder) => /^screens\/[^/]+/.exec(folder)?.[0]);
  if (own && other && own !== other) return false;
  return importer === imported || depth(importer) < depth(imported);
}

function layerRules(folder) {
  const banned = FILES.filter((file) => !mayImport(folder, posix.dirname(file))).map((file) =>
    posix.relative(folder, file).replace(/^(?!\.)/, "./"),
  );
  const message = `${folder}/ may not import this: see LAYERS in eslint.config.js.`;
  // Not no-restricted-imports, which overlooks import().
  const imports = banned.map((path) => ({ selector: `[source.value="${path}"]`, message }));
  return {
    files: [`${PAGE}/${folder === "." ? "{start,main}.js" : `${folder}/*.js`}`],
    rules: {
      "no-restricted-syntax": imports.length ? ["error", ...imports] : "off",
      // Types are imported in comments.
      "no-warning-comments": [
        "error",
        { terms: banned.map((path) => `"${path}"`), location: "anywhere" },
      ],
    },
  };
}

export default [
  { ignores: [".*/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-console": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Build elements with h(), so that text stays text." },
      ],
    },
  },
  {
    files: [`${PAGE}/**/*.js`],
    ignores: [`${PAGE}/transport/**`, `${PAGE}/standalone/**`],
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "fetch", message: "Only transport/ knows how a call travels." },
      ],
    },
  },
  {
    // Each folder in LAYERS replaces this rule by its own.
    files: [`${PAGE}/**/*.js`],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "Program",
          message: "Put this file in a folder of LAYERS in eslint.config.js.",
        },
      ],
    },
  },
  {
    files: [`${PAGE}/standalone/browser-check.js`, `${PAGE}/language/load.js`],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    files: ["{app_build,translating}/*.js", "tests/**/pyodide/*.js"],
    languageOptions: { globals: globals.node },
  },
  ...LAYERS.flat().map(layerRules),
];
