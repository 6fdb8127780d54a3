// A worker that runs the core. Rules never run on the page's own thread, so none can hang it.

import { Signal } from "../ui/signal.ts";
import type { Calls, Files, FromWorker, Problem, Reply, ToWorker } from "./protocol.ts";

/** Work that has taken this many milliseconds is worth a word, and a way to stop it. */
const SLOW = 1500;

export interface Runtime {
  module: Promise<WebAssembly.Module>;
  workerUrl: string;
}

/** Why something could not be done, in words for the user. */
export class Refusal extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems[0]?.message);
  }

  static of(message: string, ...hints: string[]) {
    return new Refusal([{ message, hints, place: null }]);
  }
}

export class Stopped extends Error {
  constructor() {
    super("the work was stopped");
  }
}

export function problemsOf(error: unknown): Problem[] {
  if (error instanceof Refusal) return error.problems;
  return Refusal.of(error instanceof Error ? error.message : String(error)).problems;
}

interface Job {
  files: Files;
  call: string;
  onProgress?: (share: number) => void;
  resolve: (reply: string) => void;
  reject: (error: unknown) => void;
}

export class Core {
  /** The first is running. */
  private jobs: Job[] = [];
  private module?: WebAssembly.Module;
  private worker?: Worker;
  private filesSent: Files = new Map();
  private slowTimer?: ReturnType<typeof setTimeout>;
  private isClosed = false;
  isSlow = false;
  readonly slownessChanged = new Signal();

  constructor(
    private readonly runtime: Runtime,
    closing: AbortSignal,
  ) {
    closing.addEventListener("abort", () => {
      this.isClosed = true;
      this.worker?.terminate();
    });
  }

  async call<Name extends keyof Calls>(
    files: Files,
    name: Name,
    argument: Calls[Name][0],
    onProgress?: (share: number) => void,
  ): Promise<Calls[Name][1]> {
    // Once the module is here nothing is awaited, so that the worker starts while the page is still busy.
    this.module ??= await this.runtime.module;
    const text = await new Promise<string>((resolve, reject) => {
      this.jobs.push({ files, call: JSON.stringify({ [name]: argument }), onProgress, resolve, reject });
      if (this.jobs.length === 1) this.startNext();
    });
    const reply: Reply<Calls[Name][1]> = JSON.parse(text);
    if ("problems" in reply) throw new Refusal(reply.problems);
    return reply.answer;
  }

  /** Ends the call that is running, with `error`. Those that wait get a new worker. */
  stop(error: Error = new Stopped()) {
    if (this.jobs.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.finish()?.reject(error);
  }

  private startNext() {
    const [job] = this.jobs;
    if (!job || this.isClosed) return;
    const worker = (this.worker ??= this.startWorker());
    const paths = job.files === this.filesSent ? [] : new Set([...this.filesSent.keys(), ...job.files.keys()]);
    const changedPaths = [...paths].filter((path) => job.files.get(path) !== this.filesSent.get(path));
    const message: ToWorker = { changed: changedPaths.map((path) => [path, job.files.get(path)]), call: job.call };
    worker.postMessage(message);
    this.filesSent = job.files;
    this.slowTimer = setTimeout(() => this.setSlow(true), SLOW);
  }

  private startWorker() {
    const worker = new Worker(this.runtime.workerUrl);
    worker.postMessage({ module: this.module });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker !== this.worker) return;
      if ("progress" in data) this.jobs[0]?.onProgress?.(data.progress);
      else if ("reply" in data) this.finish()?.resolve(data.reply);
      else this.stop(explainCrash(data));
    };
    worker.onerror = () => this.stop(Refusal.of("the engine could not be started", "reload the page"));
    this.filesSent = new Map();
    return worker;
  }

  private finish() {
    clearTimeout(this.slowTimer);
    this.setSlow(false);
    const job = this.jobs.shift();
    this.startNext();
    return job;
  }

  private setSlow(isSlow: boolean) {
    if (this.isSlow === isSlow) return;
    this.isSlow = isSlow;
    this.slownessChanged.emit();
  }
}

function explainCrash({ crash, isOutOfStack }: { crash: string; isOutOfStack: boolean }) {
  if (isOutOfStack) {
    const hint = "look for steps that set each other off without end, or shorten the chain of procedures and terms";
    return Refusal.of("these rules nest deeper than a browser allows", hint);
  }
  return Refusal.of("the engine stopped, perhaps for lack of memory", crash);
}
