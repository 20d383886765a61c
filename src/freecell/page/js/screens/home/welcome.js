/** The one question that a newcomer is asked: to learn first, or to play. */

import { messageOf } from "../../api/errors.js";
import { h } from "../../base/dom.js";
import { kept } from "../../base/kept.js";
import { languageChoice } from "../../dialogs/language-choice.js";
import { t } from "../../language/messages.js";
import { navigate } from "../../navigation/router.js";
import { startGame } from "../../navigation/start-game.js";
import { noteSeen } from "../../state/tips.js";
import { button, tile } from "../../ui/controls.js";
import { dealing } from "./dealing.js";

/** Once it is true, the home screen is drawn without waiting for the host to say so. */
export const wasWelcomed = kept("localStorage", "freecell-welcomed", false);

/** @param {() => unknown} showHome */
export function welcome(showHome) {
  /** @type {(next: () => unknown) => () => Promise<void>} */
  const answer = (next) => async () => {
    wasWelcomed.write(true);
    // In the app, Python may still be on its way.
    noteSeen("welcome").catch(messageOf);
    await next();
  };
  return h(
    "section",
    { class: "welcome", "aria-labelledby": "welcome" },
    h("h2", { id: "welcome" }, t("How would you like to begin?")),
    tile(t("Play"), t("Start with an easy deal"), {
      icon: "play",
      class: "tile lead featured",
      onclick: dealing(answer(() => startGame({ kind: "warm-up" }))),
    }),
    tile(t("Learn"), t("The rules, in six short lessons"), {
      icon: "book",
      class: "tile lead",
      onclick: answer(() => navigate("#/learn/lessons")),
    }),
    h(
      "div",
      { class: "row" },
      button(t("Look around first"), { kind: "quiet", onclick: answer(showHome) }),
      languageChoice(),
    ),
  );
}
