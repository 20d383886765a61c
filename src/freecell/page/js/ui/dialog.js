/** Modal dialogs. */

/** @import {Child} from "../base/dom.js" */
import { h } from "../base/dom.js";
import { t } from "../language/messages.js";
import { button } from "./controls.js";

/** Longer than a double tap, and shorter than it takes to read a question. */
const ARMING_MS = 600;

/**
 * Show a dialog. Escape, its Close button, a tap outside, leaving the screen or `.close()` ends it.
 * @param {{title: string, kind?: string}} options `kind` is a class, such as "wide"
 * @param {(Child | Child[])[]} content
 */
export function openDialog({ title, kind = "" }, ...content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: `dialog surface ${kind}`, "aria-label": title, tabindex: -1 },
    h(
      "div",
      { class: "dialog-header" },
      h("h2", {}, title),
      button(t("Close"), { icon: "close", kind: "quiet icon-only", onclick: close }),
    ),
    h("div", { class: "dialog-body stack" }, ...content),
  );
  // Only a press that also began on the backdrop: selecting text often ends there.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  if (!dialog.querySelector("[autofocus]")) dialog.focus();
  return dialog;
}

/** Resolves once no dialog is open. */
export async function dialogsClosed() {
  const open = document.querySelector("dialog[open]");
  if (!open) return;
  await new Promise((resolve) => open.addEventListener("close", resolve));
  await dialogsClosed();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Ask before something that cannot be undone. A pointer cannot say yes at once, since the button
 * may have come up under a finger that is still tapping.
 * @param {{title: string, text: string, yes: string, no?: string}} question
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, text, yes, no = t("Cancel") }) {
  /** @param {MouseEvent} click */
  const agree = ({ detail: clickCount }) => {
    if (!yesButton.hasAttribute("aria-disabled") || clickCount === 0) dialog.close("yes");
  };
  const yesButton = button(yes, { kind: "danger", "aria-disabled": "true", onclick: agree });
  setTimeout(() => yesButton.removeAttribute("aria-disabled"), ARMING_MS);
  const dialog = openDialog(
    { title },
    h("p", {}, text),
    h(
      "div",
      { class: "row dialog-actions" },
      button(no, { autofocus: true, onclick: () => dialog.close() }),
      yesButton,
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
