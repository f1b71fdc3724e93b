import assert from "node:assert/strict";
import { test } from "node:test";
import { finish, Memory } from "../../web/lab/worker/steps.ts";

/** Two calls that wait for the same work, each a step into it. */
function twoWaiting() {
  const log = [];
  function* work() {
    try {
      for (const step of [1, 2, 3]) yield log.push(step);
      return "result";
    } finally {
      log.push("closed");
    }
  }
  const memory = new Memory();
  const calls = [memory.recall("key", work), memory.recall("key", work)];
  for (const call of calls) call.next();
  return { log, calls };
}

test("work that two calls wait for is done once", () => {
  const { log, calls } = twoWaiting();
  assert.deepEqual(calls.map(finish), ["result", "result"]);
  assert.deepEqual(log, [1, 2, 3, "closed"]);
});

test("a call still gets its result when the other is cancelled", () => {
  const { log, calls } = twoWaiting();
  calls[0].return();
  assert.equal(finish(calls[1]), "result");
  assert.deepEqual(log, [1, 2, "closed", 1, 2, 3, "closed"]);
});
