import { assets, loadAsset } from "../assets.ts";
import { describe } from "./describe.ts";
import { startWorker, wrappedCell } from "./launch.ts";
import type * as OnPage from "./on-page.ts";
import { type Message, runCell } from "./runtime.ts";

/** Runs a cell, in a worker if the host allows one, and returns how to stop it. */
export function startCell(code: string, post: (message: Message) => void): () => void {
  const report = "(message) => postMessage(message)";
  const start = `(${runCell})(${assets().api}, linlabCell, ${report}, ${describe});`;
  let isStopped = false;
  let stopOnPage = (): void => {};

  async function runOnPage(): Promise<void> {
    await loadAsset("on-page.js");
    if (!isStopped) stopOnPage = (assets().modules.onPage as typeof OnPage).runOnPage(code, post);
  }

  const worker = startWorker<Message>(wrappedCell(code) + start, {
    onMessage(message) {
      if (message?.kind === "done" || message?.kind === "error") worker.stop();
      if (message?.kind) post(message);
    },
    onError({ message, lineno }) {
      worker.stop();
      const line = Math.min(lineno, code.split("\n").length);
      post({ kind: "error", text: message.replace(/^Uncaught /, ""), line });
    },
    onForbidden: () => runOnPage().catch((error) => post({ kind: "error", text: String(error) })),
  });
  return () => {
    isStopped = true;
    worker.stop();
    stopOnPage();
  };
}
