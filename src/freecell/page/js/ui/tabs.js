/** Links between the parts of one screen. */

/** @import {IconName} from "./icons.js" */
import { h } from "../base/dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} label
 * @param {{name: string, href: string, icon: IconName}[]} parts
 * @param {string} current the address of the part on show
 */
export function tabs(label, parts, current) {
  const links = parts.map(({ name, href, icon: sign }) =>
    h("a", { href, "aria-current": href === current && "page" }, icon(sign), name),
  );
  return h("nav", { class: "tabs", "aria-label": label }, links);
}
