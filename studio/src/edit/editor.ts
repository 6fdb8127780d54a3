// CodeMirror, with a state for each file so that each has its own undo.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { forceLinting, lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Core } from "../core/client.ts";
import type { Place } from "../core/protocol.ts";
import type { Workspace } from "../project/workspace.ts";
import { html } from "../ui/dom.ts";
import { languageHelp, othersChanged } from "./language.ts";

const setMarkedLines = StateEffect.define<number[]>();

const markedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const lines = effects.find((effect) => effect.is(setMarkedLines))?.value;
    if (!lines) return marks.map(changes);
    const starts = [...new Set<number>(lines)]
      .filter((line) => line <= newDoc.lines)
      .map((line) => newDoc.line(line).from);
    return Decoration.set(
      starts.map((at) => Decoration.line({ class: "marked-rule" }).range(at)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Only enough to colour comments and the keys of header lines. */
const boardColours = StreamLanguage.define({
  languageData: { commentTokens: { line: "//" } },
  token(stream) {
    if (stream.match(/^\/\/.*/)) return "comment";
    if (stream.sol() && stream.match(/^[a-z]+:/)) return "propertyName";
    stream.next();
    return null;
  },
});

export class Editor {
  readonly element = html("div", { class: "editor" });
  private readonly view = new EditorView({ parent: this.element });
  private readonly states = new Map<string, EditorState>();
  private path?: string;
  private marks: Place[] = [];
  /** Whether a change is on its way between the editor and the workspace. */
  private isSyncing = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly core: Core,
  ) {
    workspace.opened.listen((line) => this.open(line));
    workspace.filesChanged.listen(() => this.sync(() => this.catchUp()));
    workspace.marked.listen((marks) => {
      this.marks = marks;
      this.showMarks();
      const cause = marks.findLast(({ file }) => file === this.path);
      if (cause && !this.view.hasFocus) this.view.dispatch({ effects: this.scrollTo(cause.line) });
    });
    workspace.closing.addEventListener("abort", () => this.view.destroy());
    this.view.setState(EditorState.create({ extensions: EditorView.editable.of(false) }));
  }

  private open(line?: number) {
    const path = this.workspace.openPath;
    if (path === undefined) return;
    if (path !== this.path) {
      if (this.path !== undefined) this.states.set(this.path, this.view.state);
      this.path = path;
      this.view.setState(this.states.get(path) ?? this.newState(path));
      this.sync(() => this.catchUp());
      this.showMarks();
      forceLinting(this.view);
    }
    if (line === undefined) return;
    this.view.dispatch({ selection: { anchor: this.startOf(line) }, effects: this.scrollTo(line) });
    this.view.focus();
  }

  private startOf(line: number) {
    const { doc } = this.view.state;
    return doc.line(Math.min(line, doc.lines)).from;
  }

  private scrollTo(line: number) {
    return EditorView.scrollIntoView(this.startOf(line), { y: "center" });
  }

  private showMarks() {
    const lines = this.marks.filter(({ file }) => file === this.path).map(({ line }) => line);
    this.view.dispatch({ effects: setMarkedLines.of(lines) });
  }

  private sync(pass: () => void) {
    if (this.isSyncing) return;
    this.isSyncing = true;
    pass();
    this.isSyncing = false;
  }

  /** Takes in what was changed elsewhere, as one small edit so that the cursor stays and undo works. */
  private catchUp() {
    const [old, text] = [this.view.state.doc.toString(), this.workspace.files.get(this.path ?? "") ?? ""];
    const shorter = Math.min(old.length, text.length);
    let [from, alikeAtEnd] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (from + alikeAtEnd < shorter && old.at(-1 - alikeAtEnd) === text.at(-1 - alikeAtEnd)) alikeAtEnd++;
    const changes = { from, to: old.length - alikeAtEnd, insert: text.slice(from, text.length - alikeAtEnd) };
    this.view.dispatch({ changes, effects: othersChanged.of(null) });
  }

  private newState(path: string) {
    const isYaml = /\.(ya?ml|json)$/i.test(path);
    const help: Extension = [
      isYaml ? [yaml(), EditorView.lineWrapping] : boardColours,
      languageHelp(this.workspace, this.core, path),
    ];
    const write = (text: string) => this.sync(() => this.workspace.write({ [path]: text }));
    const extensions = [
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      history(),
      bracketMatching(),
      search({ top: true }),
      syntaxHighlighting(classHighlighter),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap, indentWithTab]),
      markedLines,
      // The list of mistakes comes and goes there.
      EditorView.scrollMargins.of(() => ({ bottom: 110 })),
      /\.(snap|md)$/i.test(path) ? [] : help,
      EditorView.contentAttributes.of({ "aria-label": `The text of ${path}. Escape and then Tab leaves it.` }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && write(state.doc.toString())),
    ];
    return EditorState.create({ doc: this.workspace.files.get(path), extensions });
  }
}
