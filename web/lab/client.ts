import { assets } from "../kit/host.ts";
import { CANCELLED, type Problem } from "./problem.ts";
import type { Source } from "./work.ts";
import type { Inputs, Method, Reply, Request, Result, serve } from "./worker/serve.ts";

interface Channel {
  send(request: Request): void;
  close(): void;
}

type Receive = (reply: Reply) => void;

function bundle(): () => { serve: typeof serve } {
  return assets().modules.labWorker as () => { serve: typeof serve };
}

/** For a host that forbids workers. It can be cancelled only between fits. */
function onPage(receive: Receive): Channel {
  const { handle, close } = bundle()().serve(assets().api, receive);
  return { send: (request) => void setTimeout(() => handle(request), 20), close };
}

function inWorker(receive: Receive, crash: (problem: Problem) => void): Promise<Channel> {
  const code = `const { handle } = (${bundle()})().serve(${assets().api}, (reply) => postMessage(reply));
    onmessage = (event) => handle(event.data);
    postMessage("started");`;
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  return new Promise<Channel>((resolve, reject) => {
    const worker = new Worker(url);
    worker.onerror = reject;
    worker.onmessage = () => {
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = ({ message }) => crash({ code: "unexpected", message });
      resolve({ send: (request) => worker.postMessage(request), close: () => worker.terminate() });
    };
  }).finally(() => URL.revokeObjectURL(url));
}

interface Call {
  request: Request & { method: Method; inputs: unknown[] };
  resolve(result: unknown): void;
  reject(problem: Problem): void;
  /** The share that is done. */
  progress?: number;
  isAbandoned?: boolean;
}

/** A call that nobody waits for may run this long. A new worker must read the file again. */
const PATIENCE_MS = 2000;

/** Calls a `Session` in a worker. A failed call rejects with a `Problem`. */
export class Client {
  /** Called when `isBusy` or `progress` may have changed. */
  onChange = (): void => {};
  private channel?: Promise<Channel>;
  private readonly calls = new Map<number, Call>();
  private opened?: Source;
  private lastId = 0;

  get isBusy(): boolean {
    return this.awaited().length > 0;
  }

  get progress(): number | undefined {
    return this.awaited().find(({ progress }) => progress !== undefined)?.progress;
  }

  call<M extends Method>(method: M, inputs: Inputs<M>, signal?: AbortSignal): Promise<Result<M>> {
    const request = { id: ++this.lastId, method, inputs };
    signal?.addEventListener("abort", () => this.abandon(request.id));
    if (method === "open" || method === "unpack") this.overtake(request.id);
    return new Promise((resolve, reject) => {
      this.calls.set(request.id, { request, resolve: resolve as Call["resolve"], reject });
      this.send(request);
      this.onChange();
    });
  }

  /** Ends every call at once. */
  cancel(problem = CANCELLED): void {
    this.close();
    for (const { reject } of this.calls.values()) reject(problem);
    this.calls.clear();
    this.onChange();
  }

  private awaited(): Call[] {
    return [...this.calls.values()].filter(({ isAbandoned }) => !isAbandoned);
  }

  /** The call stops between two fits. If one fit goes on too long, the others move to a new worker. */
  private abandon(id: number): void {
    const call = this.calls.get(id);
    if (!call) return;
    call.isAbandoned = true;
    call.reject(CANCELLED);
    this.send({ id });
    this.onChange();
    setTimeout(() => {
      if (this.calls.has(id)) this.restart();
    }, PATIENCE_MS);
  }

  /** A new table does not wait long for the work on the old one. */
  private overtake(id: number): void {
    setTimeout(() => {
      const earlier = [...this.calls.values()].filter(({ request }) => request.id < id);
      if (!this.calls.has(id) || earlier.length === 0) return;
      for (const call of earlier) {
        call.isAbandoned = true;
        call.reject(CANCELLED);
      }
      this.restart();
    }, PATIENCE_MS);
  }

  /** Moves the awaited calls to a new worker. */
  private restart(): void {
    const awaited = this.awaited();
    this.close();
    this.calls.clear();
    for (const call of awaited) {
      this.calls.set(call.request.id, call);
      this.send(call.request);
    }
  }

  private close(): void {
    void this.channel?.then((channel) => channel.close());
    this.channel = undefined;
  }

  private send(request: Request): void {
    if (!this.channel) {
      const receive: Receive = (reply) => this.receive(reply);
      this.channel = inWorker(receive, (problem) => this.cancel(problem)).catch(() =>
        onPage(receive),
      );
      if (this.opened) this.send({ id: 0, method: "open", inputs: [this.opened] });
    }
    void this.channel.then((channel) => channel.send(request));
  }

  private receive(reply: Reply): void {
    const call = this.calls.get(reply.id);
    if (!call) return;
    if ("progress" in reply) {
      call.progress = reply.progress;
    } else {
      this.calls.delete(reply.id);
      const { method, inputs } = call.request;
      if ("problem" in reply) call.reject(reply.problem);
      else call.resolve(reply.result);
      if ("result" in reply && method === "open") this.opened = inputs[0] as Source;
    }
    this.onChange();
  }
}
