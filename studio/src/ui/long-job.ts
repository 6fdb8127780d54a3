import { type Core, problemsOf, Stopped } from "../core/client.ts";
import { button, type Child, html, note, redraw, row } from "./dom.ts";
import { problemList } from "./messages.ts";

/** The place for one kind of long work: its progress and a way to cancel it, and then what came of it. */
export class LongJob {
  readonly element = html("div", { class: "job", "aria-live": "polite" });
  private runs = 0;

  /** The core must be this job's alone. */
  constructor(private readonly core: Core) {}

  async run(doing: string, work: (onProgress: (share: number) => void) => Promise<Child[]>) {
    this.core.stop();
    const run = ++this.runs;
    const bar = html("progress", { "aria-label": doing });
    redraw(
      this.element,
      row(
        html("span", {}, `${doing}…`),
        bar,
        button("Cancel", () => this.core.stop()),
      ),
    );
    const failure = (error: unknown) => [
      error instanceof Stopped ? note("Cancelled.") : problemList(problemsOf(error)),
    ];
    const result = await work((share) => (bar.value = share)).catch(failure);
    if (run === this.runs) redraw(this.element, ...result);
  }

  /** Says that what is shown, or is to come, is of an earlier game. */
  setOutdated(isOutdated: boolean) {
    this.element.classList.toggle("outdated", isOutdated);
  }
}
