// Asks `compare` for a small game that the rules on show play differently from others.

import type { Core } from "../core/client.ts";
import type { Place, Texts } from "../core/protocol.ts";
import { freePath } from "../project/project.ts";
import type { Workspace } from "../project/workspace.ts";
import { button, field, html, note, type Option, redraw, row, select } from "../ui/dom.ts";
import { LongJob } from "../ui/long-job.ts";
import { tell } from "../ui/messages.ts";
import { withoutSnapshots } from "./baselines.ts";
import { sideBySide } from "./side-by-side.ts";

const BEFORE_EDITS = "";

export class Comparer {
  readonly element = html("section", { class: "comparer" });
  private readonly controls = html("div");
  private readonly core: Core;
  private readonly job: LongJob;
  private chosen?: string;

  constructor(
    private readonly workspace: Workspace,
    private readonly visit: (place: Place) => void,
  ) {
    this.core = workspace.newCore();
    this.job = new LongJob(this.core);
    const about = note(
      "Tests show only what they play. This searches thousands of games for a small one that differs.",
    );
    this.element.append(html("h2", {}, "Compare"), about, this.controls, this.job.element);
    workspace.surveyed.listen(() => this.render());
    workspace.filesChanged.listen(() => this.job.setOutdated(true));
  }

  /** With `oldFiles`, the old rules are among those. */
  async run(rules: string, oldRules: string, oldFiles?: Texts) {
    const { workspace } = this;
    const { files } = workspace;
    const path = freePath(files, "tests/difference.yaml");
    this.job.setOutdated(false);
    this.element.scrollIntoView({ block: "nearest" });
    await this.job.run("Comparing", async (onProgress) => {
      const { differs, report, contrast, test } = await this.core.call(
        files,
        "compare",
        { rules, oldRules, oldFiles, path },
        onProgress,
      );
      if (!differs) return [html("pre", {}, report)];
      const keep = (event: MouseEvent) => {
        if (workspace.files.has(path)) return tell(`${path} is taken. Compare again.`);
        workspace.write(test ?? {});
        (event.currentTarget as HTMLButtonElement).disabled = true;
        tell(`Kept as ${path}.`);
      };
      return [
        contrast && sideBySide(contrast, oldFiles ? ["Before", "Now"] : [oldRules, rules], this.visit),
        html("details", { open: !contrast?.parting }, html("summary", {}, "The report"), html("pre", {}, report)),
        test && row(button("Keep this game as a test", keep)),
      ];
    });
  }

  private render() {
    const { shown, filesAtOpening } = this.workspace;
    const [rules, ...bases] = shown.game?.rules ?? [];
    if (!rules) return;
    const others = [...new Set([...bases, ...this.workspace.pathsOf("rules")])].filter((name) => name !== rules);
    const earlier: Option[] = filesAtOpening.has(rules) ? [[BEFORE_EDITS, `${rules}, as it was opened`]] : [];
    const options = [...earlier, ...others];
    const against = select(options, this.chosen ?? BEFORE_EDITS, (name) => (this.chosen = name));
    const run = () =>
      against.value ? this.run(rules, against.value) : this.run(rules, rules, withoutSnapshots(filesAtOpening));
    redraw(
      this.controls,
      row(field("Against", against), button("Find a game that differs", run, { disabled: options.length === 0 })),
    );
  }
}
