/** What hides the cards while the clock is paused. */

/** @import {Clock} from "../../state/clock.js" */
/** @import {Table} from "../../table/table.js" */
import { h } from "../../base/dom.js";
import { t } from "../../language/messages.js";
import { announce } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";

/**
 * @param {Clock} clock
 * @param {Table} table
 */
export function pauseCover(clock, table) {
  const resume = button(t("Resume"), { icon: "play", kind: "primary" });
  const onclick = () => clock.setPaused(false);
  const cover = h("div", { class: "pause-cover", onclick }, h("h2", {}, t("Paused")), resume);
  const draw = () => {
    cover.hidden = !clock.paused;
    table.element.inert = clock.paused;
  };
  clock.pausedChanged.listen(() => {
    draw();
    announce(clock.paused ? t("Paused.") : t("Resumed."));
    if (clock.paused) resume.focus();
    else table.focus();
  });
  draw();
  return cover;
}
