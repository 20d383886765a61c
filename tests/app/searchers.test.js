/** The pool of searchers, with workers that only listen. test_searching.py runs it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Searchers } from "../../src/freecell/page/js/standalone/searchers.js";

/** A pool whose first worker is doing job 1. */
function busyPool() {
  const [workers, heard] = [[], []];
  globalThis.Worker = class {
    jobs = [];
    isEnded = false;
    constructor() {
      workers.push(this);
    }
    postMessage = ({ job }) => this.jobs.push(job);
    terminate = () => (this.isEnded = true);
    idle = (megabytes = 40) => this.onmessage({ data: { type: "idle", bytes: megabytes * 1e6 } });
  };
  const searchers = new Searchers("a cache", ({ number, kind }) => heard.push([number, kind]));
  searchers.hurry();
  searchers.start(1, "one");
  workers[0].idle();
  return { searchers, workers, heard };
}

test("a spare worker is ready for the next job, and three is the most", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { searchers, workers } = busyPool();
  context.mock.timers.runAll();
  workers[1].idle();
  searchers.start(2, "two");
  searchers.start(3, "three");
  workers[2].idle();
  context.mock.timers.runAll();
  const jobs = workers.map((worker) => worker.jobs);
  assert.deepEqual(jobs, [["one"], ["two"], ["three"]]);
});

test("a worker is ended after a large search, and kept after a small one", () => {
  const { searchers, workers } = busyPool();
  workers[0].idle();
  searchers.start(2, "two");
  assert.deepEqual(workers[0].jobs, ["one", "two"]);
  workers[0].idle(300);
  assert.ok(workers[0].isEnded);
});

test("a worker that does not stop is ended", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { searchers, workers } = busyPool();
  searchers.stop(1);
  assert.ok(!workers[0].isEnded);
  context.mock.timers.runAll();
  assert.ok(workers[0].isEnded);
});

test("the job of a worker that fails is reported lost", () => {
  const { workers, heard } = busyPool();
  workers[0].onerror();
  assert.deepEqual(heard, [[1, "lost"]]);
});
