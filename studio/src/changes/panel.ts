// Plays the tests after each edit, and shows what the edit changed.

import { type Core, problemsOf } from "../core/client.ts";
import { Latest } from "../core/latest.ts";
import type { Files, Place, Problem, TestResult } from "../core/protocol.ts";
import { stemOf } from "../project/project.ts";
import type { Workspace } from "../project/workspace.ts";
import { button, type Child, counted, html, note, redraw, row } from "../ui/dom.ts";
import { complain, problemList } from "../ui/messages.ts";
import { Baselines } from "./baselines.ts";
import { Comparer } from "./comparer.ts";
import { keepAsTest } from "./keep.ts";
import { sideBySide } from "./side-by-side.ts";

/** The tests wait for a pause of so many milliseconds in the typing. */
const PAUSE = 250;
const STATUS_WORDS = { same: "Same", differs: "Differs", new: "No snapshot", fails: "Fails" };

/** `variant` is set for a test of the base rules that is played under the variant on show. */
type Result = TestResult & { variant?: string };

const keyOf = ({ path, variant }: Result) => JSON.stringify([path, variant]);
const nameUnder = (path: string, variant: string) => `${stemOf(path)}-under-${stemOf(variant)}`;

export class ChangesPanel {
  readonly element = html("div", { class: "changes" });
  readonly badge = html("span", { class: "badge", hidden: true });
  readonly core: Core;
  private readonly summary = html("div", { role: "status" });
  private readonly list = html("ul", { class: "tests" });
  private readonly detail = html("div", { class: "test-detail" });
  private readonly baselines: Baselines;
  private readonly comparer: Comparer;
  private readonly testing: Latest;
  private results: Result[] = [];
  private problems: Problem[] = [];
  private testedFiles: Files;
  private openKey?: string;
  private detailsAsked = 0;

  /** `visit` shows a line of a file, and `play` a scenario. */
  constructor(
    private readonly workspace: Workspace,
    private readonly visit: (place: Place) => void,
    private readonly play: (scenario: string) => void,
  ) {
    this.core = workspace.newCore();
    this.testedFiles = workspace.files;
    this.baselines = new Baselines(workspace);
    this.comparer = new Comparer(workspace, visit);
    this.testing = new Latest(this.core, (isCurrent) => this.test(isCurrent));
    this.element.append(this.summary, this.list, this.detail, this.comparer.element);
    let pause: ReturnType<typeof setTimeout>;
    workspace.filesChanged.listen(() => (this.element.ariaBusy = "true"));
    workspace.surveyed.listen(() => {
      clearTimeout(pause);
      pause = setTimeout(() => this.testing.request(), PAUSE);
    });
  }

  refresh() {
    void this.showDetail();
  }

  private async test(isCurrent: () => boolean) {
    const { files, shown } = this.workspace;
    // A mistake in the rules would fail every test, and hide what they last showed.
    if (shown.problems.length > 0 && this.results.length > 0) return;
    const paths = [...this.workspace.pathsOf("scenario"), ...this.workspace.pathsOf("broken")];
    try {
      const own = paths.length > 0 ? await this.core.call(files, "test", { paths }) : [];
      const underVariant = shown.problems.length > 0 ? [] : await this.testVariant(files, own);
      if (!isCurrent()) return;
      const pathsWith = (isSame: boolean) =>
        own.filter(({ status }) => (status === "same") === isSame).map(({ path }) => path);
      this.baselines.note(files, pathsWith(true), pathsWith(false));
      [this.results, this.problems, this.testedFiles] = [[...own, ...underVariant], [], files];
    } catch (error) {
      if (!isCurrent()) return;
      [this.results, this.problems] = [[], problemsOf(error)];
    }
    this.element.ariaBusy = String(files !== this.workspace.files);
    this.render();
  }

  /** Leaves out a test of which the variant has been given its own copy. */
  private async testVariant(files: Files, own: TestResult[]): Promise<Result[]> {
    const [variant, ...bases] = this.workspace.shown.game?.rules ?? [];
    if (!variant) return [];
    const isOfBase = ({ rules, status }: TestResult) => status === "same" && bases.includes(rules ?? "");
    const paths = own
      .filter(isOfBase)
      .map(({ path }) => path)
      .filter((path) => !files.has(`tests/${nameUnder(path, variant)}.yaml`));
    const results = paths.length > 0 ? await this.core.call(files, "test", { paths, rules: variant }) : [];
    return results.map((result) => ({ ...result, variant }));
  }

  private render() {
    const changed = this.results.filter(({ status }) => status !== "same");
    this.badge.hidden = this.results.length === 0;
    this.badge.textContent = changed.length > 0 ? String(changed.length) : "✓";
    this.badge.className = changed.length > 0 ? "badge bad" : "badge good";
    if (!this.results.some((result) => keyOf(result) === this.openKey && result.status !== "same"))
      this.openKey = changed[0] && keyOf(changed[0]);
    redraw(this.summary, ...this.summaryOf(changed));
    this.listResults();
    void this.showDetail();
  }

  private summaryOf(changed: Result[]): Child[] {
    if (this.problems.length > 0) return [problemList(this.problems)];
    if (this.results.length === 0) {
      const advice =
        "Play a game, and choose “Keep as a test”. After each edit it is played again, and you see here what changed.";
      return [html("div", { class: "empty" }, html("h2", {}, "No tests yet"), note(advice))];
    }
    const all = counted(this.results.length, "test");
    const acceptable = changed.filter(({ status, variant }) => status !== "fails" && !variant);
    const acceptAll = acceptable.length > 1 && button("Accept all", () => this.accept(acceptable).catch(complain));
    return [
      row(
        html("h2", {}, changed.length > 0 ? `${changed.length} of ${all} changed` : `${all}: nothing changed`),
        acceptAll,
      ),
    ];
  }

  private listResults() {
    const isSame = (result: Result) => Number(result.status === "same");
    const item = (result: Result) => {
      const { path, status, variant, headline } = result;
      const open = () => {
        this.openKey = keyOf(result);
        this.listResults();
        void this.showDetail();
      };
      const words = [
        html("span", { class: `status ${status}` }, STATUS_WORDS[status]),
        html("span", {}, path, variant && ` under ${variant}`),
        html("small", {}, headline),
      ];
      return html(
        "li",
        {},
        button(words, open, { "aria-current": keyOf(result) === this.openKey && "true", "data-name": keyOf(result) }),
      );
    };
    redraw(this.list, ...this.results.toSorted((a, b) => isSame(a) - isSame(b)).map(item));
  }

  private async showDetail() {
    const asked = ++this.detailsAsked;
    const result = this.results.find((own) => keyOf(own) === this.openKey);
    const report = result?.details && html("pre", {}, result.details);
    if (result?.status !== "differs") {
      this.workspace.marked.emit([]);
      return redraw(this.detail, result && this.commandsOf(result), report);
    }
    const { path, variant } = result;
    const call = { path, rules: variant, oldFiles: variant ? undefined : this.baselines.of(path) };
    const contrast = await this.core.call(this.testedFiles, "contrast", call).catch(() => undefined);
    if (asked !== this.detailsAsked) return;
    this.workspace.marked.emit(contrast?.leads.map(({ place }) => place) ?? []);
    if (!this.element.offsetParent) return redraw(this.detail);
    const games =
      contrast && sideBySide(contrast, variant ? [result.rules ?? "", variant] : ["Before", "Now"], this.visit);
    redraw(
      this.detail,
      this.commandsOf(result),
      games,
      html("details", { open: !games }, html("summary", {}, "The report"), report),
    );
  }

  private commandsOf(result: Result) {
    const { path, status, rules, variant } = result;
    const compare = () =>
      rules && this.comparer.run(variant ?? rules, rules, variant ? undefined : this.baselines.of(path));
    const acceptWords = variant ? "Accept for the variant" : "Accept";
    return row(
      ["differs", "new"].includes(status) &&
        button(acceptWords, () => this.accept([result]).catch(complain), { class: "primary" }),
      status === "differs" && button("Find a small game that differs", compare),
      button("Play it", () => this.play(path)),
      button("Edit it", () => this.visit({ file: path, line: 1 })),
    );
  }

  private async accept(results: Result[]) {
    const [{ path, variant }] = results as [Result];
    if (variant) {
      const sitting = { selection: { scenario: path, rules: variant }, rounds: null, bots: {}, programs: {} };
      return keepAsTest(this.workspace, sitting, nameUnder(path, variant));
    }
    // What is accepted is what was shown, even if there has been an edit since.
    this.workspace.write(
      await this.core.call(this.testedFiles, "accept", { paths: results.map((result) => result.path) }),
    );
  }
}
