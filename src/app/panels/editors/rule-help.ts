/** Colours and hover help for the scenario language, inside the YAML. */
import { syntaxTree } from '@codemirror/language';
import { type EditorState, type Extension, Prec } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, hoverTooltip, ViewPlugin } from '@codemirror/view';
import { make } from '../../shell/dom.ts';
import { declaredNames, type RuleName, STOCK_NAMES } from './rule-names.ts';
import { ruleTextAt, ruleTexts, type Token, tokenAt, tokensOf } from './rule-text.ts';

/** Values and functions have separate names, and so have choices. */
function meaningsOf(state: EditorState, { kind, text, from }: Token): RuleName[] {
  const label = kind === 'word' ? text.replace(/['"\\]/g, '') : text;
  const readsMeasures = ruleTextAt(state, from)?.use === 'measure';
  const fits = (one: RuleName): boolean =>
    kind === 'word'
      ? one.kind === 'choice'
      : one.kind !== 'choice' && (one.kind === 'function') === (kind === 'function');
  return [...declaredNames(state), ...STOCK_NAMES].filter(
    (one) => one.label === label && fits(one) && (readsMeasures || one.kind !== 'measure'),
  );
}

function marksOf({ state, viewport }: EditorView): DecorationSet {
  const values = new Set(
    [...declaredNames(state), ...STOCK_NAMES].flatMap(({ kind, label }) =>
      kind === 'function' || kind === 'choice' ? [] : label,
    ),
  );
  const tokens = ruleTexts(state)
    .filter(({ from, to }) => to >= viewport.from && from <= viewport.to)
    .flatMap(tokensOf);
  return Decoration.set(
    tokens.map(({ kind, text, from, to }) =>
      Decoration.mark({ class: `rule-${kind === 'name' && values.has(text) ? 'value' : kind}` }).range(from, to),
    ),
  );
}

function explain({ label, kind, detail, about }: RuleName): HTMLElement {
  const rest = `${kind === 'function' ? '' : `, ${detail}`}${about && `: ${about}`}`;
  return make('p', { className: 'help' }, make('code', {}, kind === 'function' ? label + detail : label), rest);
}

export function ruleHelp(): Extension {
  const hover = hoverTooltip(({ state }, position, side) => {
    const token = tokenAt(state, side < 0 ? position - 1 : position);
    const meanings = token ? meaningsOf(state, token) : [];
    if (!token || meanings.length === 0) return null;
    return {
      pos: token.from,
      end: token.to,
      above: true,
      create: () => ({ dom: make('div', {}, ...meanings.map(explain)) }),
    };
  });
  // The highest precedence makes the innermost spans, whose colour shows over that of a YAML string.
  const marks = ViewPlugin.define(
    (view) => ({
      marks: marksOf(view),
      update({ view, docChanged, viewportChanged, state, startState }): void {
        if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState)) this.marks = marksOf(view);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
  return [Prec.highest(marks), hover];
}
