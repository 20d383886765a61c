/** Backup and restore: how games move between devices, and outlive a browser's clean-up. */

/** @import {Restored} from "#api" */
/** @import {Child} from "../base/dom.js" */
import { api } from "../api/calls.js";
import { ApiError, messageOf } from "../api/errors.js";
import { fill, h } from "../base/dom.js";
import { kept } from "../base/kept.js";
import { sentences, t, tn, tnNodes } from "../language/messages.js";
import { loadSettings } from "../state/settings.js";
import { button, spinner } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { localDate, shortDate } from "../words/format.js";

const PATIENCE_MS = 600_000;

/** When this browser last made a backup, in milliseconds, or 0. */
export const lastBackup = kept("localStorage", "last-backup", 0);

/** @param {() => Promise<unknown>} [onRestored] */
export function openBackups(onRestored = loadSettings) {
  const closing = new AbortController();
  const dialog = openDialog(
    { title: t("Backup and restore") },
    backupControls(onRestored, closing.signal),
  );
  dialog.addEventListener("close", () => closing.abort());
}

/**
 * The button that makes a backup, and the line that says how that went.
 * @param {AbortSignal} signal aborts when they are gone
 * @param {() => unknown} [onSaved]
 */
export function oneTapBackup(signal, onSaved) {
  const outcome = h("p", { class: "backup-outcome", role: "status" });
  const save = async () => {
    const { games } = await api.get("/api/backup/summary");
    const href = URL.createObjectURL(await api.download("/api/backup", { patience: PATIENCE_MS }));
    signal.addEventListener("abort", () => URL.revokeObjectURL(href));
    // The link stays, since a phone may refuse a download that starts so long after the tap.
    const download = `freecell-backup-${localDate()}.json`;
    const link = h("a", { href, download, translate: "no" }, download);
    link.click();
    lastBackup.write(Date.now());
    onSaved?.();
    return tnNodes(
      "{count} game and your settings are backed up. If no download began, save {file}.",
      "{count} games and your settings are backed up. If no download began, save {file}.",
      games,
      { file: link },
    );
  };
  const control = button(t("Back up"), {
    icon: "export",
    onclick: () => report(outcome, t("Backing up…"), t("No backup was made."), save),
  });
  return { control, outcome };
}

/**
 * @param {HTMLElement} outcome
 * @param {string} doing
 * @param {string} failed
 * @param {() => Promise<Child[]>} work
 */
async function report(outcome, doing, failed, work) {
  fill(outcome, spinner(), doing);
  try {
    fill(outcome, h("span", {}, await work()));
  } catch (error) {
    fill(outcome, h("span", { class: "error" }, sentences(failed, messageOf(error))));
  }
  outcome.scrollIntoView({ block: "nearest" });
}

/**
 * @param {() => Promise<unknown>} onRestored
 * @param {AbortSignal} signal aborts when the controls are gone
 */
export function backupControls(onRestored, signal) {
  const last = h("p", { class: "soft" });
  const showLast = () => {
    const date = lastBackup.read() && shortDate(new Date(lastBackup.read()));
    fill(
      last,
      date
        ? t("The last backup from this browser was made on {date}.", { date })
        : t("No backup has been made from this browser."),
    );
  };
  showLast();
  const { control, outcome } = oneTapBackup(signal, showLast);

  /** @param {File} file */
  const restore = async (file) => {
    await check(file);
    const restored = await api.post("/api/restore", { body: file, patience: PATIENCE_MS });
    // It is restored even if the screen behind cannot catch up.
    await onRestored().catch(messageOf);
    return [inWords(restored), ...linkToOtherLines(restored)];
  };

  // With `accept`, iOS greys out a backup that was renamed on its way.
  const chooser = h("input", {
    type: "file",
    hidden: true,
    onchange: async () => {
      const file = chooser.files?.[0];
      if (file)
        await report(outcome, t("Restoring…"), t("Nothing was restored."), () => restore(file));
      // Otherwise the same file, chosen again, would not count as a change.
      chooser.value = "";
    },
  });
  const about = t(
    "A backup is one file with all your games, puzzles and settings. Restoring it, here or on another device, adds what is missing and never loses a move.",
  );
  return [
    h("p", { class: "soft" }, about),
    h(
      "div",
      { class: "choices" },
      control,
      button(t("Restore"), { icon: "import", onclick: () => chooser.click() }),
    ),
    last,
    outcome,
    chooser,
  ];
}

/** @param {Restored} restored */
function inWords({ games, added, updated, set_apart }) {
  return sentences(
    t("The backup is restored."),
    added > 0 && tn("{count} game was added.", "{count} games were added.", added),
    updated > 0 &&
      tn("{count} game was brought up to date.", "{count} games were brought up to date.", updated),
    !games && t("It holds no games."),
    games > 0 && !added && !updated && t("All of its games were already here."),
    set_apart !== undefined &&
      tn(
        "The backup had other moves for {count} game, so both versions are kept. The better one counts, and the other is marked “before a restore”.",
        "The backup had other moves for {count} games, so both versions of each are kept. The better one counts, and the other is marked “before a restore”.",
        set_apart,
      ),
  );
}

/**
 * Past games lists them only on request, as they do not count.
 * @param {Restored} restored
 */
function linkToOtherLines({ set_apart }) {
  if (!set_apart) return [];
  return [h("br"), h("a", { href: "#/games?uncounted" }, t("See them in Past games"))];
}

/**
 * Before it is sent: a host that refuses a file half way seems not to answer.
 * @param {File} file
 */
async function check(file) {
  const { most_bytes } = await api.get("/api/backup/summary");
  if (file.size > most_bytes) {
    const refusal = t("This file is larger than the {megabytes} MB that can be restored here.", {
      megabytes: most_bytes / 1e6,
    });
    throw new ApiError(413, "too_large", refusal);
  }
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      const refusal = t("“{name}” could not be read as a file.", { name: file.name });
      throw new ApiError(422, "bad_input", refusal);
    });
}
