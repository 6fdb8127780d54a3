// Gives CodeMirror the language service's errors, completion and hover.

import { autocompletion, type Completion, type CompletionContext } from "@codemirror/autocomplete";
import { type Diagnostic, linter, lintGutter } from "@codemirror/lint";
import { StateEffect, type Text } from "@codemirror/state";
import { type EditorView, hoverTooltip } from "@codemirror/view";
import { type Core, problemsOf } from "../core/client.ts";
import type { TextEdit, TextPosition, TextProblem, TextRange } from "../core/protocol.ts";
import type { Workspace } from "../project/workspace.ts";
import { markdown } from "./markdown.ts";

/** Milliseconds of quiet before a file is checked. */
const CHECK_DELAY = 300;

/** Another file has changed, so this one may have other problems. */
export const othersChanged = StateEffect.define();

function offsetOf(doc: Text, { line, character }: TextPosition) {
  const { from, to } = doc.line(Math.min(line + 1, doc.lines));
  return Math.min(from + character, to);
}

function positionOf(doc: Text, offset: number): TextPosition {
  const { number, from } = doc.lineAt(offset);
  return { line: number - 1, character: offset - from };
}

const stretchOf = (doc: Text, { start, end }: TextRange) => ({ from: offsetOf(doc, start), to: offsetOf(doc, end) });

function diagnosticOf(doc: Text, { range, is_error, message, hints, fixes }: TextProblem): Diagnostic {
  const action = ({ title, edit }: { title: string; edit: TextEdit }) => ({
    name: title,
    apply(view: EditorView) {
      if (view.state.doc === doc) view.dispatch({ changes: { ...stretchOf(doc, edit.range), insert: edit.text } });
    },
  });
  const severity = is_error ? "error" : "warning";
  return { ...stretchOf(doc, range), severity, message: [message, ...hints].join("\n"), actions: fixes.map(action) };
}

export function languageHelp(workspace: Workspace, core: Core, path: string) {
  async function check({ state: { doc } }: EditorView): Promise<Diagnostic[]> {
    try {
      return (await core.call(workspace.files, "diagnostics", { path })).map((problem) => diagnosticOf(doc, problem));
    } catch (error) {
      return problemsOf(error).map(({ message }) => ({ from: 0, to: 0, severity: "error", message }));
    }
  }

  async function complete(context: CompletionContext) {
    const { doc } = context.state;
    if (!context.explicit && !context.matchBefore(/[\w.]$/)) return null;
    const found = await core
      .call(workspace.files, "completions", { path, at: positionOf(doc, context.pos) })
      .catch(() => []);
    if (!found[0]) return null;
    const { from, to } = stretchOf(doc, found[0].edit.range);
    const option = ({ label, detail, documentation, edit }: (typeof found)[number], rank: number): Completion => ({
      label,
      detail,
      apply: edit.text,
      info: documentation ? () => markdown(documentation) : undefined,
      sortText: String(rank).padStart(6, "0"),
    });
    return { from, to: Math.max(to, context.pos), options: found.map(option) };
  }

  async function explain({ state: { doc } }: EditorView, offset: number) {
    const hover = await core.call(workspace.files, "hover", { path, at: positionOf(doc, offset) }).catch(() => null);
    if (!hover) return null;
    const { from, to } = stretchOf(doc, hover.range);
    return { pos: from, end: to, create: () => ({ dom: markdown(hover.markdown) }) };
  }

  const needsRefresh: NonNullable<Parameters<typeof linter>[1]>["needsRefresh"] = ({ transactions }) =>
    transactions.some(({ effects }) => effects.some((effect) => effect.is(othersChanged)));
  return [
    linter(check, { delay: CHECK_DELAY, needsRefresh }),
    lintGutter(),
    // On a board, letters are cells, and a menu at each would be in the way.
    autocompletion({ override: [complete], icons: false, activateOnTyping: /\.ya?ml$/i.test(path) }),
    hoverTooltip(explain, { hideOnChange: true }),
  ];
}
