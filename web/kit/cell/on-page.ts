// A script of its own, loaded where a host forbids workers: the cell runs on the page, guarded.
import { assets } from "../assets.ts";
import { Budget } from "./budget.ts";
import { describe } from "./describe.ts";
import { guarded, TICK } from "./guard.ts";
import { runInline, wrappedCell } from "./launch.ts";
import { type Message, runCell } from "./runtime.ts";

const MOST_STEPS = 10_000_000;
const MOST_MS = 3000;

/** A tick whose allowance starts afresh each time the code has let the page breathe. */
function tickFor(budget: Budget): Budget["tick"] {
  let isTiming = false;
  return (line) => {
    if (!isTiming) {
      isTiming = true;
      budget.allowSteps(MOST_STEPS);
      budget.allowTime(MOST_MS);
      setTimeout(() => {
        isTiming = false;
      });
    }
    budget.tick(line);
  };
}

export function runOnPage(code: string, post: (message: Message) => void): () => void {
  const budget = new Budget();
  const source = guarded(code, { isBody: true });
  if (typeof source !== "string") {
    post({ kind: "error", ...source });
    return () => {};
  }
  const page = globalThis as { linlabCell?: Parameters<typeof runCell>[1] };
  Reflect.deleteProperty(page, "linlabCell");
  runInline(wrappedCell(source, TICK));
  const main = page.linlabCell;
  if (!main) {
    post({ kind: "error", text: "", cause: "forbidden" });
    return () => {};
  }
  let isStopped = false;
  const report = (message: Message): void => {
    const endless: Message = { kind: "error", text: "", line: budget.line, cause: "endless" };
    if (!isStopped) post(budget.isSpent ? endless : message);
    isStopped ||= budget.isSpent;
  };
  const tick = tickFor(budget);
  void runCell(assets().api, (...globals) => main(...globals, tick), report, describe);
  return () => {
    isStopped = true;
    budget.isSpent = true;
  };
}

assets().modules.onPage = { runOnPage };
