/** The frame of an ordinary screen. */

/** @import {Child} from "../base/dom.js" */
import { h } from "../base/dom.js";
import { t } from "../language/messages.js";
import { button } from "./controls.js";

/** @param {string} [title] */
export function setTitle(title) {
  document.title = title ? t("{title} · FreeCell Coach", { title }) : t("FreeCell Coach");
}

/**
 * A heading with a way back, above the content. Also names the browser's tab.
 * @param {{title: string, back?: string, actions?: Child[]}} options
 * @param {(Child | Child[])[]} content
 */
export function page({ title, back = "#/", actions = [] }, ...content) {
  setTitle(title);
  const backLink = button(t("Back"), { href: back, icon: "back", kind: "icon-only" });
  return h(
    "div",
    { class: "page" },
    h("header", { class: "page-header" }, backLink, h("h1", {}, title), actions),
    h("div", { class: "stack" }, ...content),
  );
}
