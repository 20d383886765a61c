/** Bringing a game from elsewhere: by paste, drop, file or link. */

/** @import {Child} from "../../base/dom.js" */
/** @import {Visit} from "../../navigation/router.js" */
import { api } from "../../api/calls.js";
import { ApiError, messageOf, wasAbandoned } from "../../api/errors.js";
import { fill, h } from "../../base/dom.js";
import { kept } from "../../base/kept.js";
import { withCards } from "../../cards/face.js";
import { openBackups } from "../../dialogs/backup.js";
import { t } from "../../language/messages.js";
import { editorAddress } from "../../navigation/addresses.js";
import { wayBack } from "../../navigation/trail.js";
import { announce } from "../../ui/announce.js";
import { button, spinner, tile } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { emptyState } from "../../ui/panels.js";
import { page } from "../../ui/screen-frame.js";
import { takeArrival } from "./paste-and-drop.js";
import { readingsOf, summaryOf } from "./preview.js";
import { checkSize, readText } from "./read-file.js";

const TYPING_PAUSE_MS = 350;
// not translated: a board
const EXAMPLE = "7D TD TH KD 4C 4S JD\nAD 7S QC 5H QS TS KS\n5C QD 3H 9S 9C 2H KC\n…";

const keptText = kept("sessionStorage", "text-to-import", "");

/**
 * Also the screen of a link to a record, whose text is then the address itself.
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { params: [fragment], signal }) {
  const importer = new Importer(signal);
  const editor = tile(t("Copy a board by tapping"), t("For a game in another app"), {
    icon: "edit",
    href: editorAddress(),
  });
  const backups = tile(t("Restore a backup"), t("All your games, from another device"), {
    icon: "history",
    onclick: () => openBackups(),
  });
  const source = h("div", { class: "panel stack" }, importer.inputs(), editor, backups);
  const parts = fragment ? [importer.result] : [source, importer.result];
  const title = fragment ? t("A shared game") : t("Bring a game");
  fill(root, page({ title, back: wayBack() }, h("div", { class: "import" }, parts)));
  await importer.receive(fragment ? `#${fragment}` : (takeArrival() ?? keptText.read()));
}

class Importer {
  result = h(
    "section",
    { class: "panel stack import-result", "aria-label": t("What was read") },
    h("p", { class: "row soft" }, spinner(), t("Reading the game…")),
  );
  #field = h("textarea", {
    id: "game-text",
    class: "field game-text",
    rows: 11,
    wrap: "off",
    placeholder: [t("For example:"), EXAMPLE].join("\n"),
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    oninput: (event) => this.#edited(event),
  });
  #reading = new AbortController();
  #timer = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#startAfresh());
  }

  inputs() {
    const chooser = h("input", {
      type: "file",
      hidden: true,
      onchange: async () => {
        await this.receive(chooser.files?.[0] ?? this.#field.value);
        // Otherwise the same file, mended and chosen again, would not count as a change.
        chooser.value = "";
      },
    });
    return [
      h("label", { for: this.#field.id }, h("h2", {}, t("Paste a board, a record or a link"))),
      this.#field,
      h(
        "div",
        { class: "row" },
        button(t("Open a file"), { icon: "import", onclick: () => chooser.click() }),
        h("span", { class: "soft drop-note" }, t("Or drop one anywhere on the page.")),
        chooser,
      ),
    ];
  }

  /** @param {string | File} source */
  async receive(source) {
    this.#startAfresh();
    const { signal } = this.#reading;
    try {
      if (typeof source === "string") await checkSize(source, signal);
      const text = typeof source === "string" ? source : await readText(source, signal);
      signal.throwIfAborted();
      this.#field.value = text;
      if (this.#field.isConnected) keptText.write(text);
    } catch (error) {
      if (wasAbandoned(error)) return;
      return this.#refuse(error, true);
    }
    await this.#read(true);
  }

  /** @param {InputEvent} event */
  #edited({ inputType }) {
    const pasted = inputType === "insertFromPaste";
    this.#startAfresh();
    keptText.write(this.#field.value);
    // What is on show is of an older text, and must not be played in place of this one.
    this.result.inert = true;
    this.#timer = setTimeout(() => this.#read(pasted), pasted ? 0 : TYPING_PAUSE_MS);
  }

  #startAfresh() {
    clearTimeout(this.#timer);
    this.#reading.abort();
    this.#reading = new AbortController();
  }

  /** @param {boolean} reveal scroll to the result, which on a phone lies below the text */
  async #read(reveal) {
    const { signal } = this.#reading;
    const text = this.#field.value;
    if (!text.trim()) return this.#show([nothingYet()], false);
    try {
      await checkSize(text, signal);
      const preview = await api.post("/api/preview", { body: { text }, signal });
      this.#show([readingsOf(text, preview, signal)], reveal);
      announce(summaryOf(preview));
    } catch (error) {
      this.#refuse(error, reveal);
    }
  }

  /**
   * @param {unknown} error
   * @param {boolean} reveal
   */
  #refuse(error, reveal) {
    const message = messageOf(error);
    const line = (error instanceof ApiError && error.line) || 0;
    const mend = this.#field.isConnected
      ? line > 0 &&
        button(t("Go to line {line}", { line: `${line}` }), {
          onclick: () => this.#selectLine(line),
        })
      : button(t("Paste it instead"), { href: "#/import" });
    const tables = (error instanceof ApiError && error.tables) || [];
    const offers = tables.map(({ label, variant, columns }) => {
      // not translated: labels that the reader takes
      const labels = `Variant: ${variant}\nColumns: ${columns}\n`;
      return button(label, { onclick: () => this.receive(labels + this.#field.value) });
    });
    const refusal = h(
      "div",
      { class: "import-refusal" },
      icon("warning"),
      h("h2", {}, t("That could not be read")),
      h("p", { role: "alert" }, withCards(message)),
      offers.length > 0 && h("div", { class: "row" }, offers),
      mend,
    );
    this.#show([refusal], reveal);
  }

  /**
   * @param {Child[]} content
   * @param {boolean} reveal
   */
  #show(content, reveal) {
    fill(this.result, content);
    this.result.inert = false;
    if (reveal) this.result.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} number from 1 */
  #selectLine(number) {
    const field = this.#field;
    const lines = field.value.split("\n");
    const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
    field.scrollTop = (field.scrollHeight * number) / lines.length - field.clientHeight / 2;
  }
}

function nothingYet() {
  return emptyState(
    t("Your game will appear here"),
    t(
      "Columns or rows, from a forum, a solver or a spreadsheet, at the deal or in mid-game. A deal number followed by its moves works too.",
    ),
  );
}
