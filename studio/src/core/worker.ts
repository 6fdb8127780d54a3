// Runs the core, a call at a time. After a crash its memory means nothing, so the page ends this worker.

import init, { Core } from "../../generated/core.js";
import type { FromWorker, ToWorker } from "./protocol.ts";

const MILLISECONDS_BETWEEN_REPORTS = 80;

const send = (message: FromWorker) => postMessage(message);
let started: Promise<Core>;
let lastReport = 0;

function reportProgress(done: number, total: number) {
  if (performance.now() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
  lastReport = performance.now();
  send({ progress: done / total });
}
Object.assign(globalThis, { reportProgress });

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) {
    started = init({ module_or_path: data.module }).then(() => Core.start());
    return;
  }
  try {
    const core = await started;
    for (const [path, text] of data.changed) core.setFile(path, text);
    send({ reply: core.answer(data.call) });
  } catch (error) {
    send({ crash: String(error), isOutOfStack: /call stack|recursion/i.test(String(error)) });
  }
};
