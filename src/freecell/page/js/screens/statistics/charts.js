/** The charts of results. Each also gives its numbers in words. */

/** @import {Statistics} from "#api" */
import { h, svg } from "../../base/dom.js";
import { formatNumber } from "../../language/intl.js";
import { t, tc, tNodes } from "../../language/messages.js";
import { clockTime } from "../../words/format.js";
import { difficultyName } from "../../words/games.js";

/**
 * @param {number} share
 * @param {number} whole
 */
function percentage(share, whole) {
  const rounded = Math.round((100 * share) / whole);
  // Rounding must not make a perfect or an empty record of one that is not.
  const percent = Math.min(share < whole ? 99 : 100, Math.max(share ? 1 : 0, rounded));
  return formatNumber(percent / 100, { style: "percent" });
}

/** @param {Statistics} statistics */
export function outcomesChart({ played, won, won_unaided, won_with_help, lost, unfinished }) {
  const shares = [
    { swatch: "won", words: t("Won without help"), count: won_unaided },
    { swatch: "helped", words: t("Won with help"), count: won_with_help },
    { swatch: "losing", words: tc("a number of games", "Lost"), count: lost },
    { swatch: "idle", words: tc("a number of games", "Unfinished"), count: unfinished },
  ];
  let before = 0;
  const arcs = shares.map(({ swatch, count }) => {
    const dashes = { "stroke-dasharray": `${count} ${played}`, "stroke-dashoffset": -before };
    before += count;
    return svg("circle", { class: `swatch ${swatch}`, r: 42, pathLength: played, ...dashes });
  });
  const rows = shares.map(({ swatch, words, count }) =>
    h(
      "div",
      {},
      h("dt", {}, h("span", { class: `swatch ${swatch}` }), words),
      h("dd", {}, formatNumber(count)),
    ),
  );
  return h(
    "div",
    { class: "outcomes" },
    h(
      "div",
      { class: "outcomes-ring" },
      svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, arcs),
      h("p", {}, tNodes("<b>{percent}</b> won", { percent: percentage(won, played) })),
    ),
    h("dl", {}, rows),
  );
}

/** @param {Statistics["by_difficulty"]} levels */
export function difficultyChart(levels) {
  const rows = levels.map(({ difficulty, played, won, won_with_help: helped, best_seconds }) => {
    const facts = [
      helped
        ? t("{won} of {played} won, {helped} with help", { won, played, helped })
        : t("{won} of {played} won", { won, played }),
      best_seconds !== null && t("Best time {time}", { time: clockTime(best_seconds) }),
    ];
    const bar = [part("won", won - helped), part("helped", helped), part("rest", played - won)];
    return h(
      "li",
      {},
      h("strong", {}, difficultyName(difficulty)),
      " ",
      h("span", { class: "soft" }, played ? facts.filter(Boolean).join(" · ") : t("None played")),
      h("span", { class: "split-bar" }, bar),
    );
  });
  return h("ul", { class: "plain-list difficulties" }, rows);
}

/**
 * A stretch of a bar.
 * @param {string} swatch
 * @param {number} size
 */
function part(swatch, size) {
  const stretch = h("span", { class: `swatch ${swatch}` });
  stretch.style.flexGrow = `${size}`;
  return stretch;
}
