/** Taking a game elsewhere: as a board, a record or a link. */

/** @import {GameView} from "#api" */
import { api } from "../api/calls.js";
import { messageOf } from "../api/errors.js";
import { fill, h } from "../base/dom.js";
import { sentences, t, tc } from "../language/messages.js";
import { editorAddress } from "../navigation/addresses.js";
import { screenSignal } from "../navigation/router.js";
import { copy } from "../ui/clipboard.js";
import { button, segmented } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";

const NAMES = { link: t("Link"), record: tc("of a game’s moves", "Record"), board: t("Board") };
const FORMS = {
  link: {
    about: t(
      "The whole game is inside the link. Open it to replay the moves, or paste it into any copy of FreeCell Coach.",
    ),
    label: t("Link to copy"),
    action: t("Copy link"),
  },
  record: {
    about: t(
      "The starting cards and every move, as text. Importing it gives exactly the same game.",
    ),
    label: t("Record to copy"),
    action: t("Copy record"),
  },
  board: {
    about: t(
      "The cards as they lie now, or as they began if the game is won. The solver fc-solve can read this text.",
    ),
    label: t("Board to copy"),
    action: t("Copy board"),
  },
};

/** @param {GameView["id"]} id */
export async function openExport(id) {
  const signal = screenSignal();
  const exported = await api
    .get("/api/games/{game_id}/export", { path: { game_id: id }, signal })
    .catch(
      (error) =>
        void (signal.aborted || toast(sentences(t("Nothing was exported."), messageOf(error)))),
    );
  if (!exported) return;
  const texts = {
    ...exported,
    link: `${location.origin}${location.pathname}#${exported.fragment}`,
  };
  const about = h("p", { class: "soft export-about" });
  const field = h("textarea", { class: "field game-text", readonly: true, rows: 10 });
  const outcome = h("p", { class: "soft export-outcome", role: "status" });
  const actions = h("div", { class: "row" });

  /** @param {keyof typeof FORMS} form */
  const show = (form) => {
    const onclick = async () => {
      const copied = await copy(field);
      fill(outcome, copied ? t("Copied.") : t("The text is selected: copy it with your browser."));
    };
    const save = {
      icon: /** @type {const} */ ("import"),
      href: `data:text/plain;charset=utf-8,${encodeURIComponent(texts[form])}`,
      download: `freecell-${form}-${id}.txt`,
    };
    field.value = texts[form];
    field.dataset.form = form;
    field.setAttribute("aria-label", FORMS[form].label);
    fill(about, FORMS[form].about);
    fill(outcome);
    fill(
      actions,
      outcome,
      form === "board" && button(t("Edit"), { href: editorAddress({ game: `${id}` }) }),
      form !== "link" && button(t("Save"), save),
      button(FORMS[form].action, { kind: "primary", icon: "copy", onclick }),
    );
  };
  show("link");
  openDialog(
    { title: t("Export") },
    segmented(t("Export as"), NAMES, "link", show),
    about,
    field,
    actions,
  );
}
