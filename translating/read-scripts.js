/**
 * Prints, as JSON, the sentences of the page's scripts and the prose in them that is not marked.
 * It reads `{path: source}` from standard input. Babel's own reader misses a call inside another.
 */

import { readFileSync } from "node:fs";
import { parse } from "acorn";

const MARKERS = {
  t: ["text"],
  tc: ["context", "text"],
  tn: ["text", "plural", "count"],
  tNodes: ["text"],
  tnNodes: ["text", "plural", "count"],
};
const EXCUSE = "// not translated:";
const PRODUCT = "FreeCell Coach";
const SLOT = "\0";

/** Words with a capital or a full stop, or a word beside a value. */
const PROSE =
  /^\W*[A-Z][a-z]+(?![\w/-])|[a-z]{2}[.,:;?!…](\s|$)|\0[.,:]? [a-z]{2,}(?![\w(-])|(^|\s)[a-z]{2,} #?\0/;
/** Small words alone, which is also how a list of classes looks. */
const SMALL_WORDS = /(^|\s)[a-z’']+ [A-Za-z’']+(\s|$)/;
const KEYS = /^(Enter|Escape|Tab|Backspace|End|Shift|Control|Alt|Meta)$/;
const SHOWN_ATTRIBUTES =
  /^(aria-(label|description|valuetext|roledescription)|title|placeholder|alt|label|text|textContent)$/;
const CODE_ATTRIBUTES =
  /^(class|className|style|d|transform|viewBox|points|rel|accept|aria-keyshortcuts|key|keys|kind|reason|content-type)$/;
const CODE_CALLS =
  /^(querySelector(All)?|closest|matches|matchMedia|supports|setProperty|animate|includes|startsWith|postMessage|Error|TypeError|RegExp|BroadcastChannel)$/;
const SHOWING_CALLS = { h: 2, svg: 2, fill: 1, toast: 0, announce: 0, sentences: 0 };

function read(path, source) {
  const lines = ["", ...source.split("\n")];
  const findings = [];

  /** `use` is "code" or "shown" where the surroundings tell what a string is for. */
  function visit(node, use) {
    const { line } = node.loc.start;
    const hasExcuse =
      lines[line - 1].trim().startsWith(EXCUSE) || lines[line].includes(` ${EXCUSE}`);
    if (hasExcuse && node.type !== "Program") use = "excused";
    const fields =
      node.type === "CallExpression" &&
      Object.hasOwn(MARKERS, node.callee.name) &&
      MARKERS[node.callee.name];
    if (fields) {
      findings.push({ path, line, ...marked(node, fields) });
      const slots = node.arguments[fields.length]?.properties ?? [];
      for (const { value } of slots) if (value) visit(value, use === "excused" ? use : "shown");
      return;
    }
    const text = textOf(node);
    if (text && isProse(text.replace(PRODUCT, ""), use))
      findings.push({ path, line, unmarked: text.replaceAll(SLOT, "…") });
    for (const child of childrenOf(node))
      visit(child, use === "excused" ? use : useOf(child, node, use));
  }

  visit(parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true }), null);
  return findings;
}

function marked(call, fields) {
  const sentence = { takes_tags: call.callee.name.endsWith("Nodes") };
  for (const [index, field] of fields.entries()) {
    if (field === "count") continue;
    sentence[field] = literalOf(call.arguments[index]);
    if (sentence[field] === null) return { problem: "a message's text must be a literal" };
  }
  const slots = call.arguments[fields.length] ?? { properties: [] };
  const names = slots.properties?.map(({ key, computed }) => !computed && key?.name);
  if (!names?.every(Boolean)) return { problem: "a message's slots must be written out" };
  return { ...sentence, arguments: names };
}

function literalOf(node) {
  if (node?.operator === "+") {
    const parts = [node.left, node.right].map(literalOf);
    return parts.includes(null) ? null : parts.join("");
  }
  const text = node ? textOf(node) : null;
  return text?.includes(SLOT) ? null : text;
}

function textOf(node) {
  if (node.type === "TemplateLiteral")
    return node.quasis.map(({ value }) => value.cooked).join(SLOT);
  return node.type === "Literal" && typeof node.value === "string" ? node.value : null;
}

function isProse(text, use) {
  if (use === "code" || use === "excused") return false;
  if (use === "shown") return /[a-z]{2}/.test(text);
  return (PROSE.test(text) && !KEYS.test(text)) || SMALL_WORDS.test(text);
}

/** What a string would be for, in that place of its parent. */
function useOf(child, parent, parentsUse) {
  const byName = (name = "") =>
    CODE_ATTRIBUTES.test(name) ? "code" : SHOWN_ATTRIBUTES.test(name) ? "shown" : null;
  switch (parent.type) {
    case "Property":
      if (child === parent.key) return "code";
      return parentsUse === "code" ? "code" : byName(parent.key.name ?? parent.key.value);
    case "AssignmentExpression":
      return byName(parent.left.property?.name);
    case "CallExpression":
    case "NewExpression": {
      const name = parent.callee.name ?? parent.callee.property?.name ?? "";
      if (CODE_CALLS.test(name)) return "code";
      const index = parent.arguments.indexOf(child);
      if (name === "setAttribute" && index === 1) return byName(parent.arguments[0].value);
      return parent.callee.name && index >= SHOWING_CALLS[name] ? "shown" : null;
    }
    case "BinaryExpression":
      return parent.operator === "+" ? parentsUse : "code";
    case "SwitchCase":
      return child === parent.test ? "code" : null;
    case "ConditionalExpression":
      return child === parent.test ? null : parentsUse;
    case "LogicalExpression":
    case "ArrayExpression":
    case "TemplateLiteral":
      return parentsUse;
    case "ObjectExpression":
      return parentsUse === "code" ? "code" : null;
    default:
      return null;
  }
}

function childrenOf(node) {
  return Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === "string");
}

const sources = Object.entries(JSON.parse(readFileSync(0, "utf-8")));
process.stdout.write(JSON.stringify(sources.flatMap(([path, source]) => read(path, source))));
