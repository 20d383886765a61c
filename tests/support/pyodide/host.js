/** Runs the built app's Python under Node: a line of JSON with code in, one with its value out. */

import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { startPython } from "../../../src/freecell/page/js/standalone/workers/python.js";

const folder = `${process.argv[2]}/python/`;
const pyodide = await startPython(folder, {
  read: async (name) => new Uint8Array(await readFile(folder + name)),
});
for await (const line of createInterface({ input: process.stdin })) {
  let outcome;
  try {
    outcome = { value: pyodide.runPython(JSON.parse(line)) ?? null };
  } catch (error) {
    outcome = { error: `${error}` };
  }
  process.stdout.write(`${JSON.stringify(outcome)}\n`);
}
