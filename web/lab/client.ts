import { assets } from "../kit/host.ts";
import type { Problem, Source } from "./work.ts";
import type { Reply, Request, serve } from "./worker/serve.ts";
import type { Session } from "./worker/session.ts";

interface Channel {
  send(request: Request): void;
  close(): void;
}

type Receive = (reply: Reply) => void;

const CANCELLED: Problem = { code: "cancelled", message: "" };

function bundle(): () => { serve: typeof serve } {
  return assets().modules.labWorker as () => { serve: typeof serve };
}

/** For a host that forbids workers. It can be cancelled only between fits. */
function onPage(receive: Receive): Channel {
  let isOpen = true;
  const pause = (): Promise<void> =>
    new Promise((resume) => setTimeout(() => isOpen && resume(), 20));
  const handle = bundle()().serve(assets().api, (reply) => isOpen && receive(reply), pause);
  return {
    send: (request) => void pause().then(() => handle(request)),
    close() {
      isOpen = false;
    },
  };
}

function inWorker(receive: Receive): Promise<Channel> {
  const code = `const handle = (${bundle()})().serve(${assets().api}, (reply) => postMessage(reply), async () => {});
    onmessage = (event) => handle(event.data);
    postMessage("started");`;
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  return new Promise<Channel>((resolve, reject) => {
    const worker = new Worker(url);
    worker.onerror = reject;
    worker.onmessage = () => {
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = ({ message }) => receive({ problem: { code: "unexpected", message } });
      resolve({ send: (request) => worker.postMessage(request), close: () => worker.terminate() });
    };
  }).finally(() => URL.revokeObjectURL(url));
}

/** Calls a `Session` in a worker, one call at a time. A failed call rejects with a `Problem`. */
export class Client {
  /** Called as each fit starts. */
  onProgress = (): void => {};
  private channel?: Promise<Channel>;
  private queue: Promise<unknown> = Promise.resolve();
  private pending?: { resolve(result: unknown): void; reject(problem: Problem): void };
  /** Cancelling ends the worker, so its successor reads this again. */
  private opened?: Source;
  private isStale = false;
  private cancellations = 0;

  call<M extends keyof Session>(
    method: M,
    ...inputs: Parameters<Session[M]>
  ): ReturnType<Session[M]> {
    const asked = this.cancellations;
    const result = this.queue.then(async () => {
      if (asked !== this.cancellations) throw CANCELLED;
      if (this.isStale && this.opened && method !== "open") await this.send("open", [this.opened]);
      return this.send(method, inputs);
    });
    this.queue = result.catch(() => {});
    return result as ReturnType<Session[M]>;
  }

  cancel(): void {
    this.cancellations += 1;
    void this.channel?.then((channel) => channel.close());
    this.channel = undefined;
    this.isStale = true;
    this.pending?.reject(CANCELLED);
  }

  private async send(method: keyof Session, inputs: unknown[]): Promise<unknown> {
    const receive: Receive = (reply) => {
      if ("progress" in reply) this.onProgress();
      else if ("problem" in reply) this.pending?.reject(reply.problem);
      else this.pending?.resolve(reply.result);
    };
    this.channel ??= inWorker(receive).catch(() => onPage(receive));
    const result = await new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      void this.channel?.then((channel) => channel.send({ method, inputs }));
    });
    if (method === "open") Object.assign(this, { opened: inputs[0], isStale: false });
    return result;
  }
}
