/** The screen on which a game is played: it builds the parts and joins them to the session. */

/** @import {Visit} from "../../navigation/router.js" */
import { api } from "../../api/calls.js";
import { messageOf } from "../../api/errors.js";
import { fill, h } from "../../base/dom.js";
import { sentences, t, tn } from "../../language/messages.js";
import { Clock } from "../../state/clock.js";
import { Session } from "../../state/session.js";
import { dueTips } from "../../state/tips.js";
import { moveIn } from "../../table/move-in.js";
import { wakeSoundOnInput } from "../../table/sound.js";
import { Table } from "../../table/table.js";
import { announce } from "../../ui/announce.js";
import { setTitle } from "../../ui/screen-frame.js";
import { gameName } from "../../words/games.js";
import { Coaching } from "./coaching.js";
import { commandsFor } from "./commands.js";
import { tellRulesOnce } from "./first-rules.js";
import { reportTrouble, showChange } from "./news.js";
import { pauseCover } from "./pause-cover.js";
import { listenToKeys } from "./shortcuts.js";
import { keepCardsInSight, keepFocusInSight } from "./stage/in-sight.js";
import { MessageLine } from "./stage/message-line.js";
import { statusBar } from "./status-bar.js";
import { giveTips } from "./tips.js";
import { toolbars } from "./toolbars.js";

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { params: [id], query, signal }) {
  const session = new Session(
    await api.get("/api/games/{game_id}", { path: { game_id: id }, signal }),
    signal,
  );
  const { game } = session;
  const clock = new Clock(session);
  const table = new Table({
    queue: session.queue,
    signal,
    onMove: (move) => session.send("moves", move),
    onNoMove: (message) => session.refused.emit({ message }),
    onResize: () => keepCardsInSight(stage),
  });
  const messages = new MessageLine(() => table.focus());
  const stage = { session, table, messages };
  // First, so that the coach hears of a change only once it is on the table.
  session.changed.listen((change) => showChange(stage, coach, change));
  session.moving.listen((request) => {
    const move = request && moveIn(session.game, request);
    if (move) table.setOff(move);
    else table.takeBack();
  });
  const coach = new Coaching(stage, clock, query);
  const commands = commandsFor(stage, clock, coach);
  reportTrouble(stage, coach);
  listenToKeys(session, table, clock, commands);
  new MutationObserver(() => keepCardsInSight(stage)).observe(messages.element, {
    childList: true,
  });
  wakeSoundOnInput(signal);

  const { top, tools } = toolbars(session, clock, commands, {
    status: statusBar(session, clock),
    verdictSign: coach.verdicts.sign,
  });
  setTitle(gameName(game));
  root.classList.add("game");
  document.body.classList.toggle("at-table", !signal.aborted);
  signal.addEventListener("abort", () => document.body.classList.remove("at-table"));
  root.dataset.game = `${game.id}`;
  fill(
    root,
    top,
    h("div", { class: "table-box" }, table.element, pauseCover(clock, table)),
    h("footer", { class: "dock" }, tools, coach.demonstration.controls, messages.element),
  );
  table.show(game);
  table.readOnly = !session.takesMoves;
  if (game.total_moves === 0 && session.playing && !game.puzzle) table.deal();
  announce(
    sentences(
      tn("{game}, {count} move made.", "{game}, {count} moves made.", game.moves, {
        game: gameName(game),
      }),
      t("Question mark lists the keys."),
    ),
  );
  messages.say(coach.notice());
  coach.greet();
  keepFocusInSight(root, stage);
  const welcome = async () => {
    await tellRulesOnce(stage);
    const tips = await dueTips(signal);
    coach.hints.offersWhole = tips.has("whole-hint");
    giveTips(stage, tips);
  };
  welcome().catch((error) => signal.aborted || messageOf(error));
}
