import assert from "node:assert/strict";
import { LinlabError } from "linlab";

/** Relative to each wanted entry that is above 1. */
export function assertClose(got, wanted, tolerance = 1e-12) {
  const [values, targets] = [[got].flat(2), [wanted].flat(2)];
  assert.equal(values.length, targets.length);
  for (const [i, target] of targets.entries()) {
    const isClose = Math.abs(values[i] - target) <= tolerance * Math.max(Math.abs(target), 1);
    assert.ok(isClose && values[i] !== null, `entry ${i} is ${values[i]}, not ${target}`);
  }
}

/** For assert.throws: a LinlabError with this code, whose message names the cause. */
export function refusal(code, mention) {
  return (error) => {
    assert.ok(error instanceof LinlabError, String(error));
    assert.equal(error.code, code);
    assert.match(error.message, mention);
    return true;
  };
}
