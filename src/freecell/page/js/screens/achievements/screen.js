/** The achievements: those earned, and how near the others are. */

/** @import {AchievementView} from "#api" */
/** @import {Visit} from "../../navigation/router.js" */
import { api } from "../../api/calls.js";
import { fill, h } from "../../base/dom.js";
import { t } from "../../language/messages.js";
import { progressPage } from "../../navigation/progress-tabs.js";
import { meter } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { section } from "../../ui/panels.js";
import { shortDate } from "../../words/format.js";

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { signal }) {
  const { achievements: all } = await api.get("/api/achievements", { signal });
  const earned = all.filter(({ earned_at: at }) => at);
  const others = all.filter(({ earned_at: at }) => !at);
  earned.sort((one, other) => Date.parse(`${other.earned_at}`) - Date.parse(`${one.earned_at}`));
  others.sort((one, other) => other.done / other.total - one.done / one.total);
  /** @type {(title: string, list: AchievementView[]) => HTMLElement | false} */
  const part = (title, list) =>
    list.length > 0 && section(title, h("ul", { class: "plain-list achievements" }, list.map(row)));
  fill(
    root,
    progressPage(
      t("Achievements"),
      part(t("Earned: {done} of {total}", { done: earned.length, total: all.length }), earned),
      part(t("Still to earn"), others),
    ),
  );
}

/** @param {AchievementView} achievement */
function row({ title, description, earned_at: at, done, total }) {
  const progress = total > 1 && [t("{done} of {total}", { done, total }), meter(done / total)];
  return h(
    "li",
    { "data-earned": Boolean(at) },
    h("span", { class: "medal" }, icon("trophy")),
    h("p", {}, h("strong", {}, title), " ", h("span", { class: "soft" }, description)),
    h("span", { class: "soft achievement-progress" }, at ? shortDate(new Date(at)) : progress),
  );
}
