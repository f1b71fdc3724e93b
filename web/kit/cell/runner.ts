import { assets } from "../assets.ts";
import { type Message, runCell } from "./runtime.ts";

type Post = (message: Message) => void;

/** The cell starts on the first line, so the browser's line numbers are the reader's. */
function wrapped(code: string): string {
  return `self.linlabCell = async function linlabCell(engine, print, plot, console) {${code}\n};`;
}

function syntaxError(event: ErrorEvent, code: string): Message {
  const text = event.message.replace(/^Uncaught /, "");
  return { kind: "error", text, line: Math.min(event.lineno, code.split("\n").length) };
}

/** For a host that forbids workers. An inline script, unlike `new Function`, reports its line. */
function runOnPage(code: string, post: Post): void {
  post({ kind: "unguarded" });
  const page = globalThis as { linlabCell?: Parameters<typeof runCell>[1] };
  let failure: Message = { kind: "error", text: "This page's host does not let it run code." };
  const onError = (event: ErrorEvent): void => {
    event.preventDefault();
    failure = syntaxError(event, code);
  };
  page.linlabCell = undefined;
  addEventListener("error", onError);
  const script = Object.assign(document.createElement("script"), { textContent: wrapped(code) });
  document.head.appendChild(script).remove();
  removeEventListener("error", onError);
  if (page.linlabCell) void runCell(assets().api, page.linlabCell, post);
  else post(failure);
}

/** Runs a cell in a worker, and returns how to stop it. */
export function startCell(code: string, post: Post): () => void {
  const start = `(${runCell})(${assets().api}, linlabCell, (message) => postMessage(message));`;
  const url = URL.createObjectURL(new Blob([wrapped(code), start], { type: "text/javascript" }));
  let worker: Worker;
  try {
    worker = new Worker(url);
  } catch {
    runOnPage(code, post);
    return () => {};
  }
  const stop = (): void => {
    worker.terminate();
    URL.revokeObjectURL(url);
  };
  worker.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data?.kind === "done" || data?.kind === "error") stop();
    if (data?.kind) post(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    stop();
    // A worker that the host's policy blocked fails with no message.
    if (event.message) post(syntaxError(event, code));
    else runOnPage(code, post);
  };
  return stop;
}
