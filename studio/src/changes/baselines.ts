import type { Files, Texts } from "../core/protocol.ts";
import { memo } from "../project/storage.ts";
import type { Workspace } from "../project/workspace.ts";

type Group = { tests: string[]; texts: Texts };

/** For each test, the project as it was when the test last passed. That is what plays the game of its snapshot. */
export class Baselines {
  private readonly byTest = new Map<string, Files>();
  private readonly stored;

  constructor(private readonly workspace: Workspace) {
    this.stored = memo<Group[]>("localStorage", () => `baselines.${workspace.keeper.id}`);
    for (const { tests, texts } of this.stored.get() ?? []) {
      const files = new Map(Object.entries(texts));
      for (const test of tests) this.byTest.set(test, files);
    }
  }

  of(test: string) {
    return withoutSnapshots(this.byTest.get(test) ?? this.workspace.filesAtOpening);
  }

  /** Only those of the failing tests are stored: the others are the project itself. */
  note(files: Files, passing: string[], failing: string[]) {
    for (const test of passing) this.byTest.set(test, files);
    const groups = new Map<Files, Group>();
    for (const test of failing) {
      const old = this.byTest.get(test) ?? this.workspace.filesAtOpening;
      if (!groups.has(old)) groups.set(old, { tests: [], texts: withoutSnapshots(old) });
      groups.get(old)?.tests.push(test);
    }
    if (this.workspace.keeper.id) this.stored.set([...groups.values()]);
  }
}

export const withoutSnapshots = (files: Files): Texts =>
  Object.fromEntries([...files].filter(([path]) => !path.endsWith(".snap")));
