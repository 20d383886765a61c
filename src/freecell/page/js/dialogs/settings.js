/** The Settings dialog. Each change is saved at once. */

/** @import {Settings} from "#api" */
/** @import {Session} from "../state/session.js" */
import { messageOf } from "../api/errors.js";
import { fill, h } from "../base/dom.js";
import { cardPicture } from "../cards/face.js";
import { sentences, t } from "../language/messages.js";
import { refreshScreen } from "../navigation/router.js";
import { loadSettings, saveSettings, settings, settingsChanged } from "../state/settings.js";
import { soundMoves } from "../table/sound.js";
import { openDialog } from "../ui/dialog.js";
import { appStatus } from "./app-status.js";
import { backupControls } from "./backup.js";
import { languageChoice, ownLettersChoice } from "./language-choice.js";
import { settingRow } from "./setting-row.js";
import { GROUPS } from "./settings-list.js";

/** @param {Session} [session] the game at the table, whose autoplay changes too */
export function openSettings(session) {
  // A puzzle was proved under one autoplay, and keeps it.
  const game = session?.playing && !session.game.puzzle ? session : undefined;
  const closing = new AbortController();
  const problem = h("p", { class: "error", role: "alert" });
  let saving = 0;

  /** @type {(name: keyof Settings, value: string | boolean) => Promise<void>} */
  const save = async (name, value) => {
    fill(problem);
    saving++;
    try {
      await saveSettings({ [name]: value });
      if (
        name === "autoplay" &&
        game &&
        !(await game.act("autoplay", { autoplay: settings.autoplay }))
      )
        fill(problem, sentences(t("Saved for new games, but not for this one."), game.lastRefusal));
      if (name === "sound") soundMoves([]);
    } catch (error) {
      fill(problem, sentences(t("Not saved."), messageOf(error)));
    }
    saving--;
    showValues();
    if (problem.textContent) problem.scrollIntoView({ block: "nearest" });
  };
  const rows = GROUPS.flatMap(({ members }) => members);
  const controls = new Map(
    rows.map((row) => [row, settingRow(row, (value) => save(row.name, value))]),
  );
  // Not drawn anew, which would lose the focus.
  const showValues = () => {
    if (saving) return;
    const values = { ...settings, autoplay: game?.game.autoplay ?? settings.autoplay };
    for (const [{ name, choices }, control] of controls)
      for (const input of control.querySelectorAll("input"))
        input.checked = values[name] === (choices ? input.value : true);
  };
  showValues();
  settingsChanged.listen(showValues, closing.signal);

  const onRestored = async () => {
    await loadSettings();
    if (session) await session.refresh();
    else refreshScreen();
  };
  const [play, look] = GROUPS.map(({ title, members }) =>
    group(
      title,
      members.map((row) => controls.get(row)),
    ),
  );
  const scope = game
    ? t("Your choice applies to this game from now on, and to new games.")
    : t("Your choice applies to new games, and not to those under way.");
  controls.get(rows[0])?.append(h("p", { class: "soft" }, scope));
  look.append(h("div", { class: "deck-sample" }, ["AS", "KH", "QC", "TD"].map(cardPicture)));
  const speech = group(t("Language"), [languageChoice(), ownLettersChoice()]);
  speech.classList.add("language-settings");
  const games = group(t("Your games"), [
    ...backupControls(onRestored, closing.signal),
    appStatus(closing.signal),
  ]);
  games.classList.add("your-games");
  const dialog = openDialog(
    { title: t("Settings"), kind: "wide" },
    h("div", { class: "settings-groups" }, h("div", { class: "stack" }, speech, play), look, games),
    problem,
  );
  dialog.addEventListener("close", () => closing.abort());
}

/**
 * @param {string} title
 * @param {import("../base/dom.js").Child[]} content
 */
function group(title, content) {
  return h("div", {}, h("h3", { class: "eyebrow" }, title), content);
}
