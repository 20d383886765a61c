/** The first game points out how to move, the cells and Hint, each when it matters, and once. */

/** @import {GameView} from "#api" */
/** @import {Tip} from "../../state/tips.js" */
/** @import {Message} from "./stage/message-line.js" */
/** @import {Stage} from "./stage/stage.js" */
import { messageOf } from "../../api/errors.js";
import { t } from "../../language/messages.js";
import { saveSettings, settings } from "../../state/settings.js";
import { noteSeen } from "../../state/tips.js";
import { isCell } from "../../table/piles.js";
import { button } from "../../ui/controls.js";

const THINKING_MS = 20_000;

/**
 * @param {Stage} stage
 * @param {Set<Tip>} due
 */
export function giveTips(stage, due) {
  const { session, messages } = stage;
  if (session.game.puzzle) return;
  /** @type {(tip: Tip, message: Omit<Message, "sign">) => void} */
  const tell = (tip, message) => {
    // A tip gives way to whatever else is said, and waits for its next moment.
    const isFree = messages.isEmpty || messages.topic === "tip";
    if (!due.has(tip) || !isFree || !session.takesMoves || session.signal.aborted) return;
    due.delete(tip);
    messages.say({ ...message, sign: tip === "hint" ? "hint" : "book", topic: "tip" });
    noteSeen(tip).catch(messageOf);
  };
  const tellOfHint = () =>
    tell("hint", { text: t("Not sure what to play? Press Hint, and the coach shows you a plan.") });
  let thinking = setTimeout(tellOfHint, THINKING_MS);
  session.changed.listen(({ cause }) => {
    const { game } = session;
    clearTimeout(thinking);
    thinking = setTimeout(tellOfHint, THINKING_MS);
    if (due.has("cells") && cellsMatter(game)) tell("cells", aboutCells());
    else if (cause === "undo" || emptyCells(game) < 2) tellOfHint();
  });
  if (!session.game.moves) tell("move", howToMove(stage));
}

/** @param {Stage} stage */
function howToMove({ messages }) {
  const oneTap = t("One tap sends a card to its obvious place. Drag it to put it anywhere else.");
  if (settings.one_tap) return { text: oneTap };
  const onclick = async () => {
    await saveSettings({ one_tap: true });
    messages.say({ text: oneTap, sign: "check", tone: "good", topic: "tip" });
  };
  return {
    text: t("To move a card, tap it and then tap where it should go, or drag it there."),
    actions: [button(t("Use one tap"), { onclick })],
  };
}

function aboutCells() {
  return {
    text: t("A free cell holds any one card. The more cells are empty, the more you can move."),
  };
}

/**
 * Whether the player has just parked a card, or can do nothing else.
 * @param {GameView} game
 */
function cellsMatter({ played, legal }) {
  return played.some(({ to }) => isCell(to)) || Object.values(legal).flat().every(isCell);
}

/** @param {GameView} game */
function emptyCells({ position }) {
  return position.cells.filter((card) => !card).length;
}
