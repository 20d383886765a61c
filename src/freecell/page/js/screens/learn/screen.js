/** Learn: its chapters, and the way from each to the next. */

/** @import {Visit} from "../../navigation/router.js" */
/** @import {IconName} from "../../ui/icons.js" */
import { fill, h } from "../../base/dom.js";
import { t, tc } from "../../language/messages.js";
import { wayBack } from "../../navigation/trail.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/screen-frame.js";
import { tabs } from "../../ui/tabs.js";
import { questions } from "./faq.js";
import { games } from "./games.js";
import { lessonList } from "./lessons/list.js";
import { practice } from "./practice/quiz.js";
import { rules } from "./rules.js";
import { showCause, strategy } from "./strategy.js";

/**
 * @typedef {object} Chapter
 * @property {string} name
 * @property {string} href
 * @property {IconName} icon
 * @property {(signal: AbortSignal, part?: string) => HTMLElement[] | Promise<HTMLElement[]>} content
 */

/** @type {Chapter[]} */
const CHAPTERS = [
  { name: t("Rules"), href: "#/learn", icon: "book", content: rules },
  { name: t("Lessons"), href: "#/learn/lessons", icon: "cards", content: lessonList },
  {
    name: tc("a chapter of Learn", "Practice"),
    href: "#/learn/practice",
    icon: "winnable",
    content: practice,
  },
  { name: t("Strategy"), href: "#/learn/strategy", icon: "hint", content: strategy },
  { name: t("Games"), href: "#/learn/games", icon: "shuffle", content: games },
  { name: t("Questions"), href: "#/learn/questions", icon: "question", content: questions },
];

/**
 * `?cause=KIND` opens Strategy at the part on that cause of a loss.
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { params: [name, part], query, signal }) {
  const chapter = CHAPTERS.find(({ href }) => href === `#/learn/${name}`) ?? CHAPTERS[0];
  const next = CHAPTERS[CHAPTERS.indexOf(chapter) + 1];
  const onward = next && button(t("Next: {name}", { name: next.name }), { href: next.href });
  onward?.append(icon("forward"));
  fill(
    root,
    page(
      { title: t("Learn"), back: wayBack() },
      tabs(t("Chapters"), CHAPTERS, chapter.href),
      await chapter.content(signal, part),
      onward && h("div", { class: "row learn-onward" }, onward),
    ),
  );
  showCause(root, query.get("cause"));
}
