// The two ways to run a reader's code.

/** The cell starts on the first line, so the browser's line numbers are the reader's. */
export function wrappedCell(code: string, further = ""): string {
  const parameters = `engine, print, plot, console, ${further}`;
  return `self.linlabCell = async function linlabCell(${parameters}) {${code}\n};`;
}

/** An inline script, unlike `new Function`, reports its lines. A host's policy may ignore it. */
export function runInline(source: string): void {
  const script = Object.assign(document.createElement("script"), { textContent: source });
  document.head.appendChild(script).remove();
}

export interface WorkerListener<Message> {
  onMessage(message: Message): void;
  onError(event: ErrorEvent): void;
  /** The host forbids workers. It is called later, never during `startWorker`. */
  onForbidden(): void;
}

export interface RunningWorker {
  send(message: unknown): void;
  stop(): void;
}

let isForbidden = false;

export function startWorker<Message>(
  source: string,
  listener: WorkerListener<Message>,
): RunningWorker {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  let worker: Worker | undefined;
  function stop(): void {
    worker?.terminate();
    URL.revokeObjectURL(url);
  }
  function giveUp(): void {
    isForbidden = true;
    stop();
    queueMicrotask(listener.onForbidden);
  }
  try {
    if (!isForbidden) worker = new Worker(url);
  } catch {
    // Some browsers refuse here, and others by an error event.
  }
  if (!worker) giveUp();
  worker?.addEventListener("message", ({ data }) => listener.onMessage(data));
  worker?.addEventListener("error", (event) => {
    event.preventDefault();
    // A worker that the host's policy blocked fails with no message.
    if (event.message) listener.onError(event);
    else giveUp();
  });
  return { send: (message) => worker?.postMessage(message), stop };
}
