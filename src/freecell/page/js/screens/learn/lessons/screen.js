/** A lesson's screen. */

/** @import {Visit} from "../../../navigation/router.js" */
import { api } from "../../../api/calls.js";
import { ApiError } from "../../../api/errors.js";
import { fill } from "../../../base/dom.js";
import { t } from "../../../language/messages.js";
import { navigate } from "../../../navigation/router.js";
import { wayBack } from "../../../navigation/trail.js";
import { workbench } from "../../../table/workbench.js";
import { button } from "../../../ui/controls.js";
import { LESSONS } from "./course.js";
import { LessonPlayer } from "./player.js";

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { params: [name], signal }) {
  const lesson = LESSONS.find((candidate) => candidate.name === name);
  if (!lesson) throw new ApiError(404, "no_screen", t("There is no lesson at this address."));
  const start = await api.post("/api/practice", { body: { position: lesson.position }, signal });
  const player = new LessonPlayer(lesson, start, signal);
  const restart = button(t("Start again"), {
    icon: "restart",
    kind: "icon-only",
    onclick: () => navigate(location.hash),
  });
  const header = { title: lesson.title, back: wayBack("#/learn/lessons"), actions: [restart] };
  fill(root, workbench({ ...header, kind: "lesson" }, player.table, player.panel.element));
  player.begin();
}
