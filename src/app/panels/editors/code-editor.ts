/** CodeMirror, as both editors use it. This module is loaded when one of them is first opened. */

import { autocompletion, closeBrackets, completionKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from '@codemirror/commands';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, type ChangeSpec, type Extension, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Problem } from '../../../scenario/problems.ts';
import type { Draft } from '../../worker/protocol.ts';
import { tokenAt } from './rule-text.ts';

export { scriptLanguage } from './script-language.ts';
export { scenarioLanguage } from './yaml-help.ts';

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--code-comment)', fontStyle: 'italic' },
  {
    tag: [tags.definition(tags.propertyName), tags.function(tags.definition(tags.variableName))],
    color: 'var(--code-key)',
  },
  { tag: [tags.keyword, tags.bool, tags.null], color: 'var(--code-keyword)' },
  { tag: tags.string, color: 'var(--code-word)' },
  { tag: tags.number, color: 'var(--warning)' },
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
  private readonly parent: HTMLElement;
  /** The run's version, as the user's text last took it in. */
  base = '';

  constructor(parent: HTMLElement, { label, language, onType, onApply }: EditorOptions) {
    const apply = ['Mod-Enter', 'Mod-s'].map((key) => ({ key, run: () => onApply() ?? true }));
    const listener = EditorView.updateListener.of(({ docChanged, transactions }) => {
      if (!docChanged || transactions.some((one) => one.annotation(fromRun))) return;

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
    this.parent = parent;
    this.view = new EditorView({ extensions: [extensions, language, listener] });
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

  /** Shows another text. The one before can be had back by undoing. */
  load({ base, text }: Draft): void {
    // It joins the page with its first text, which would replace anything typed sooner.
    if (!this.view.dom.isConnected) this.parent.append(this.view.dom);
    this.show(text, { from: 0, to: this.view.state.doc.length, insert: text });
    this.view.dispatch({ selection: { anchor: 0 }, scrollIntoView: true });
    this.base = base;
    this.underline([]);
  }

  /** Shows a later version of the same text, and leaves the cursor where it is. */
  update({ base, text }: Draft): void {
    this.show(text, difference(this.text, text));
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

  /** Each is a step of its own to undo, so undoing only ever gives a text that there once was. */
  private show(text: string, changes: ChangeSpec): void {
    const annotations = [fromRun.of(true), isolateHistory.of('full'), Transaction.addToHistory.of(this.text !== '')];
    if (text !== this.text) this.view.dispatch({ changes, annotations });
  }

  /** From a place to the end of the field, or of the word of a rule, that begins there; or from the first column the
   * whole line. */
  private rangeOf(number: number, column = 1): { from: number; to: number } {
    const { doc } = this.view.state;
    const line = doc.line(Math.min(number, doc.lines));
    const start = Math.min(line.length, Math.max(column - 1, line.text.search(/\S/)));
    const token = column > 1 ? tokenAt(this.view.state, line.from + start) : undefined;
    if (token && token.text !== '=') return { from: line.from + start, to: token.to };
    const length =
      column === 1
        ? line.length - start
        : (/^[^,}]*/.exec(line.text.slice(start)) as RegExpExecArray)[0].trimEnd().length;
    return { from: line.from + start, to: line.from + start + length };
  }
}
