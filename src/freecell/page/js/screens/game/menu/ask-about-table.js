/** Questions about the table, answered in words. */

/** @import {Session} from "../../../state/session.js" */
import { fill, h } from "../../../base/dom.js";
import { withCards } from "../../../cards/face.js";
import { spokenSentence } from "../../../cards/names.js";
import { t } from "../../../language/messages.js";
import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { answer } from "./questions.js";

/** @param {Session} session */
export function openQuestions(session) {
  const field = h("input", {
    class: "field",
    id: "question",
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "off",
    maxlength: 60,
  });
  const shown = h("p", { class: "answer", "aria-hidden": "true" });
  // The page's own announcer is silenced behind a modal dialog.
  const spoken = h("p", { class: "visually-hidden", role: "status" });
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    field.select();
    const reply = await answer(session, field.value);
    fill(shown, withCards(reply));
    fill(spoken, spokenSentence(reply));
  };
  openDialog(
    { title: t("Ask about the table") },
    h(
      "label",
      { class: "soft", for: "question" },
      t("A column (3), a cell (a), a card (7h), or one of home, cells, moves and table"),
    ),
    h(
      "form",
      { class: "deal-picker", onsubmit },
      field,
      button(t("Ask"), { kind: "primary", type: "submit" }),
    ),
    shown,
    spoken,
  );
}
