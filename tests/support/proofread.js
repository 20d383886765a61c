/** Runs before the page's own scripts. It notes English, and finds text that is cut off. */

const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "aria-roledescription"];
const SHOWN = ["title", "placeholder", "alt"];
const IN_EVERY_LANGUAGE = /FreeCell Coach|\b[ATJQK][CDHS]\b/g;
const SLACK_PX = 1;

/**
 * A lone letter is a rank, a cell or a key. Notation is marked as not to be translated. In a real
 * language, only a card's letter can be told from the language's own words.
 */
function noteEnglish(text, element) {
  if (!element || element.closest("[translate=no], noscript, style")) return;
  const own = text.replace(IN_EVERY_LANGUAGE, "");
  const isMadeUp = document.documentElement.lang === "uk";
  if ((isMadeUp ? /[A-Za-z]{2}|[{}]/ : /[AJQK][♣♦♥♠]/).test(own))
    globalThis.reportEnglish(text);
}

function read(node) {
  if (node instanceof Text) return noteEnglish(node.data, node.parentElement);
  if (!(node instanceof Element)) return;
  for (const name of [...SPOKEN, ...SHOWN]) noteEnglish(node.getAttribute(name) ?? "", node);
  node.childNodes.forEach(read);
}

// An announcement or a notice may be gone before the test looks.
new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes)
    (type === "childList" ? addedNodes : [target]).forEach(read);
}).observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: [...SPOKEN, ...SHOWN],
});

/** The lines of each text that is on show, in the dialog if one is open. */
function* visibleTexts() {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    const isForEyes = ancestors(element).every((each) => styleOf(each).clipPath !== "inset(50%)");
    if (!data.trim() || !isShown || !isForEyes) continue;
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    const size = parseFloat(styleOf(element).fontSize);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // The letters, without the font's room above and below them.
      const room = Math.max(0, bottom - top - 0.8 * size) / 2;
      const line = { left, right, top: top + room, bottom: bottom - room };
      if (right > left) yield { text: data.trim(), element, line };
    }
  }
}

const styleOf = (element) => getComputedStyle(element);
const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
const nameOf = (element) => [element.localName, ...element.classList].join(".");
const floats = (element) => /fixed|sticky/.test(styleOf(element).position);
const scrolls = (element) => /auto|scroll/.test(styleOf(element).overflowY);

/** What a line sticks out of: a box that clips it, one that is drawn around it, or the window. */
function boxLeft({ element, line }) {
  let canScrollTo = false;
  for (const each of ancestors(element)) {
    const style = styleOf(each);
    const isDrawn = style.backgroundColor !== "rgba(0, 0, 0, 0)" || each.matches("button, .button");
    const isBox = !/^(inline|contents)$/.test(style.display);
    canScrollTo ||= scrolls(each);
    if (isBox && (isDrawn || style.overflow !== "visible") && each !== document.documentElement)
      if (sticksOut(line, each.getBoundingClientRect(), canScrollTo)) return nameOf(each);
    if (style.position === "fixed") break;
  }
  canScrollTo ||= !ancestors(element).some(floats);
  const right = document.documentElement.clientWidth;
  return (
    sticksOut(line, { left: 0, top: 0, right, bottom: innerHeight }, canScrollTo) && "the window"
  );
}

function sticksOut(line, box, canScrollTo) {
  const across = Math.max(box.left - line.left, line.right - box.right);
  const down = Math.max(box.top - line.top, line.bottom - box.bottom);
  return across > SLACK_PX || (down > SLACK_PX && !canScrollTo);
}

/** What floats or scrolls is meant to pass over other things. */
const layerOf = (element) => ancestors(element).find((each) => floats(each) || scrolls(each));

function overlap({ line: one }, { line: other }) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.min(across, down) > SLACK_PX;
}

globalThis.textsCutOff = () => {
  for (const element of document.querySelectorAll("body *"))
    for (const part of ["::before", "::after"])
      noteEnglish(/^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? "", element);
  const lines = [...visibleTexts()];
  const faults = lines.flatMap((each, index) => {
    const box = boxLeft(each);
    const covered = lines
      .slice(0, index)
      .find((other) => overlap(each, other) && layerOf(each.element) === layerOf(other.element));
    const text = `“${each.text}” (${nameOf(each.element)})`;
    return [box && `${text} sticks out of ${box}`, covered && `${text} covers “${covered.text}”`];
  });
  return [...new Set(faults.filter(Boolean))];
};
