import type { Core } from "./client.ts";

/** Work that nobody wants any more is stopped after this many milliseconds. Quicker work is cheaper to wait for. */
const PATIENCE = 400;

/** Keeps something up to date: however often it is asked, one run goes at a time, and the last is of the last request. */
export class Latest {
  private isRunning = false;
  private isOutdated = false;
  private impatience?: ReturnType<typeof setTimeout>;

  /** `work` must not throw, and should drop what it finds once it is no longer current. */
  constructor(
    private readonly core: Core,
    private readonly work: (isCurrent: () => boolean) => Promise<void>,
  ) {}

  async request() {
    if (this.isRunning) {
      if (!this.isOutdated) this.impatience = setTimeout(() => this.core.stop(), PATIENCE);
      this.isOutdated = true;
      return;
    }
    this.isRunning = true;
    do {
      this.isOutdated = false;
      await this.work(() => !this.isOutdated);
      clearTimeout(this.impatience);
    } while (this.isOutdated);
    this.isRunning = false;
  }
}
