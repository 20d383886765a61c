/** What the statistics, the achievements, the calendar and the list of games have in common. */

/** @import {Child} from "../base/dom.js" */
import { t } from "../language/messages.js";
import { page } from "../ui/screen-frame.js";
import { tabs } from "../ui/tabs.js";
import { wayBack } from "./trail.js";

/** @type {Parameters<typeof tabs>[1]} */
const PARTS = [
  { name: t("Statistics"), href: "#/stats", icon: "chart" },
  { name: t("Achievements"), href: "#/achievements", icon: "trophy" },
  { name: t("Daily deal"), href: "#/daily", icon: "calendar" },
  { name: t("Past games"), href: "#/games", icon: "history" },
];

/**
 * @param {string} title the name of one of the tabs
 * @param {(Child | Child[])[]} content
 */
export function progressPage(title, ...content) {
  const current = PARTS.find(({ name }) => name === title)?.href ?? "";
  return page({ title, back: wayBack() }, tabs(t("Your play"), PARTS, current), ...content);
}
