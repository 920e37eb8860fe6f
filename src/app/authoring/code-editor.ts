/** CodeMirror, as both editors use it. This module is loaded when one of them is first opened. */
import { autocompletion, closeBrackets, completionKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, ChangeSet, type ChangeSpec, type Extension, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Problem } from '../../scenario/problems.ts';

export { scriptLanguage } from './script-language.ts';
export { scenarioLanguage } from './yaml-help.ts';

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: '#8496a6', fontStyle: 'italic' },
  { tag: [tags.definition(tags.propertyName), tags.function(tags.definition(tags.variableName))], color: '#7cc4ff' },
  { tag: [tags.keyword, tags.bool, tags.null], color: '#c9a8ff' },
  { tag: tags.string, color: '#b5d95a' },
  { tag: tags.number, color: '#f5b041' },
]);
const fromRun = Annotation.define<true>();

/** Line by line if no line was added, and otherwise as one stretch. */
function difference(before: string, after: string, offset = 0): ChangeSpec[] {
  const [old, fresh] = [before.split('\n'), after.split('\n')];
  if (old.length > 1 && old.length === fresh.length) {
    let next = offset;
    return old.flatMap((line, i) => {
      const start = next;
      next += line.length + 1;
      return difference(line, fresh[i], start);
    });
  }
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before === after
    ? []
    : [{ from: offset + head, to: offset + before.length - tail, insert: after.slice(head, after.length - tail) }];
}

export interface EditorOptions {
  readonly label: string;
  readonly language: Extension;
  onType(): void;
  /** For Ctrl+Enter and Ctrl+S. */
  onApply(): void;
}

/** Text that both the user and the run may change. */
export class CodeEditor {
  private readonly view: EditorView;
  /** The run's version, and the user's changes to it that are not applied yet. */
  private base = '';
  private typed = ChangeSet.empty(0);

  constructor(parent: HTMLElement, { label, language, onType, onApply }: EditorOptions) {
    const apply = ['Mod-Enter', 'Mod-s'].map((key) => ({ key, run: () => onApply() ?? true }));
    const listener = EditorView.updateListener.of(({ docChanged, changes, transactions }) => {
      if (!docChanged || transactions.some((one) => one.annotation(fromRun))) return;
      this.typed = this.typed.compose(changes);
      onType();
    });
    const extensions = [
      [lineNumbers(), lintGutter(), highlightActiveLine(), EditorView.lineWrapping, syntaxHighlighting(COLOURS)],
      [history(), indentOnInput(), bracketMatching(), closeBrackets(), autocompletion({ icons: false })],
      keymap.of([...apply, ...completionKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.theme({}, { dark: true }),
      EditorView.contentAttributes.of({
        'aria-label': label,
        'aria-description': 'Escape and then Tab leaves the editor.',
      }),
    ];
    this.view = new EditorView({ parent, extensions: [extensions, language, listener] });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get unapplied(): boolean {
    return this.text !== this.base;
  }

  /** As if the user had typed it, so it can be undone. */
  type(text: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  /** Takes the run's version, and sets the user's text beside it without merging the two. */
  rebase(base: string): void {
    this.base = base;
    this.typed = ChangeSet.of(difference(base, this.text), base.length);
  }

  /** Shows another text. Changes that were not applied can be had back by undoing. */
  load(text: string): void {
    const annotations = [fromRun.of(true), Transaction.addToHistory.of(this.unapplied)];
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      annotations,
      scrollIntoView: true,
      selection: { anchor: 0 },
    });
    this.rebase(text);
    this.underline([]);
  }

  /** Brings in the run's changes, around the user's. */
  merge(base: string): void {
    if (base === this.text) this.rebase(base);
    const theirs = ChangeSet.of(difference(this.base, base), this.base.length);
    if (theirs.empty) return;
    this.view.dispatch({
      changes: theirs.map(this.typed),
      annotations: [fromRun.of(true), Transaction.addToHistory.of(false)],
    });
    this.typed = this.typed.map(theirs, true);
    this.base = base;
  }

  underline(problems: readonly Problem[]): void {
    const diagnostics = problems.flatMap(({ line, column, message }): Diagnostic[] =>
      line === undefined ? [] : [{ ...this.rangeOf(line, column), severity: 'error', message }],
    );
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo(line: number, column?: number): void {
    this.view.dispatch({ selection: { anchor: this.rangeOf(line, column).from }, scrollIntoView: true });
    this.view.focus();
  }

  /** From a place to the end of the field that begins there, or from the first column the whole line. */
  private rangeOf(number: number, column = 1): { from: number; to: number } {
    const { doc } = this.view.state;
    const line = doc.line(Math.min(number, doc.lines));
    const start = Math.min(line.length, Math.max(column - 1, line.text.search(/\S/)));
    const length =
      column === 1
        ? line.length - start
        : (/^[^,}]*/.exec(line.text.slice(start)) as RegExpExecArray)[0].trimEnd().length;
    return { from: line.from + start, to: line.from + start + length };
  }
}
