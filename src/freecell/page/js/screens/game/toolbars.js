/** The controls along the top of the table and at its foot. */

/** @import {Attributes} from "../../base/dom.js" */
/** @import {Clock} from "../../state/clock.js" */
/** @import {Session} from "../../state/session.js" */
/** @import {IconName} from "../../ui/icons.js" */
/** @import {Commands} from "./commands.js" */
import { h, setAttributes } from "../../base/dom.js";
import { t, tc } from "../../language/messages.js";
import { settings, settingsChanged } from "../../state/settings.js";
import { button } from "../../ui/controls.js";
import { isSecondHalf } from "../../ui/presses.js";
import { keyName } from "./stage/key-names.js";

/**
 * A top control that is offered again under the thumb. Keys, screen readers and voice control reach
 * the one on top just as easily, and two of one name would only confuse them.
 * @type {Attributes}
 */
const REPEATED = {
  "aria-hidden": "true",
  tabindex: -1,
  onmousedown: (event) => event.preventDefault(),
};

/**
 * @param {Session} session
 * @param {Clock} clock
 * @param {Commands} commands
 * @param {{status: HTMLElement, verdictSign: HTMLElement}} parts
 */
export function toolbars(session, clock, commands, { status, verdictSign }) {
  /** @type {(label: string, icon: IconName, key: string, options: Attributes) => HTMLElement} */
  const control = (label, icon, key, options) =>
    button(label, {
      icon,
      kind: "quiet",
      title: key
        ? tc("a control and its key", "{label} ({key})", {
            label,
            key: keyName(key, session.game.position),
          })
        : label,
      ...options,
    });
  /** @type {(kind: string, options?: Attributes) => HTMLElement} */
  const undo = (kind, options) =>
    control(t("Undo"), "undo", "U", { kind, onclick: commands.undo, repeats: true, ...options });
  const nextHint = (/** @type {MouseEvent} */ click) => commands.hint(isSecondHalf(click));
  /** @type {(kind: string, options?: Attributes) => HTMLElement} */
  const hint = (kind, options) =>
    control(t("Hint"), "hint", "H", { kind: `${kind} hint`, onclick: nextHint, ...options });
  const undos = [undo("quiet"), undo("thumb", REPEATED)];
  const hints = [hint("quiet"), hint("thumb", REPEATED)];
  const redo = control(t("Redo"), "redo", "R", { onclick: commands.redo, repeats: true });
  const showMe = control(t("Show me"), "play", "S", {
    kind: "quiet show-me",
    onclick: commands.showMe,
  });
  const verdict = button(t("Can I still win?"), {
    kind: "ask-verdict",
    onclick: commands.verdict,
    title: t("Can I still win? (W)"),
  });
  verdict.append(verdictSign);
  const judge = control(t("Which moves keep the win?"), "fork", "K", {
    kind: "icon-only judge",
    onclick: commands.judgeMoves,
  });
  const highlight = control(t("Highlight the next cards for home"), "sparkle", "L", {
    kind: "highlight",
    "aria-label": t("Highlight the next cards for home"),
    onclick: commands.highlight,
  });
  highlight.lastChild?.replaceWith(h("span", { class: "button-label" }, tc("verb", "Highlight")));
  const finish = control(t("Finish"), "finish", "F", {
    kind: "primary finish",
    onclick: commands.finish,
  });

  const top = h(
    "header",
    { class: "top-bar" },
    h(
      "div",
      { class: "top-controls" },
      control(t("Save and exit"), "home", "", { onclick: commands.exit }),
      control(t("New game"), "plus", "N", {
        kind: "quiet new-game-button",
        onclick: commands.newGame,
      }),
      showMe,
    ),
    status,
    h(
      "div",
      { class: "top-controls" },
      undos[0],
      redo,
      hints[0],
      control(t("Menu"), "menu", "M", { onclick: commands.menu }),
    ),
  );
  const tools = h(
    "div",
    { class: "coach-tools" },
    [verdict, highlight, judge, finish],
    [undos[1], hints[1]],
  );

  const draw = () => {
    const { game, playing } = session;
    /** @type {(buttons: HTMLElement[], offered: boolean) => void} */
    const offer = (buttons, offered) => {
      // Not `disabled`: a press that follows a move still on its way must count.
      for (const one of buttons) setAttributes(one, { "aria-disabled": `${!offered}` });
    };
    offer(undos, playing && !clock.paused && game.can_undo);
    offer([redo], playing && !clock.paused && game.can_redo);
    offer([finish], !clock.paused);
    offer([...hints, showMe], session.open);
    tools.hidden = !session.open;
    finish.hidden = !game.can_finish;
    setAttributes(highlight, { "aria-pressed": `${settings.highlight_needed}` });
  };
  session.changed.listen(draw);
  session.deleted.listen(draw);
  clock.pausedChanged.listen(draw);
  settingsChanged.listen(draw, session.signal);
  draw();
  return { top, tools };
}
