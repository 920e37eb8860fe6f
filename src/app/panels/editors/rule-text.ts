/** Where the scenario language is written in the YAML, and the words and signs that it is made of. */
import type { EditorState } from '@codemirror/state';
import type { Program } from '../../../../engine/language/program.ts';
import { outlineOf, type Scalar, withinScenario } from './yaml-outline.ts';

export interface RuleText extends Scalar {
  readonly use: Program['use'];
}

export interface Token {
  readonly kind: (typeof KINDS)[number] | 'keyword' | 'function';
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

export const KEYWORDS = ['if', 'else', 'const', 'let', 'for', 'of', 'return', 'true', 'false', 'null'];
const PROSE = ['about', 'name', 'intro', 'question', 'tries', 'goal', 'source', 'unit', 'map'];

/** In the order of TOKEN's groups. */
const KINDS = ['comment', 'word', 'number', 'knob', 'name', 'sign'] as const;
/** Inside YAML's own quotes, a quoted word is ''word'' or \"word\". */
const TOKEN =
  /(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|(''[\p{L}\p{N}][^'\n]*''|\\".*?\\"|'[^'\n]*'?|"[^"\n]*"?)|((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)|(\$[\p{L}\p{M}\p{N}_]*)|([\p{L}_][\p{L}\p{M}\p{N}_]*)|([-+*%=<>!&|^]+|\S)/gu;

function useOf({ path, text }: Scalar): RuleText['use'] | undefined {
  const steps = withinScenario(path);
  const last = steps.at(-1);
  if (last === 'do' && (steps.at(-3) === 'rules' || steps.at(-2) === 'execute')) return 'rule';
  if ((steps[0] === 'measures' && steps.length === 2) || steps.join() === 'lesson,score') return 'measure';
  const isProse = PROSE.some((key) => key === steps.findLast((step) => step !== 0)) && steps.at(-2) !== 'vars';
  return /^\s*=/.test(text) && !isProse ? 'formula' : undefined;
}

export function ruleTexts(state: EditorState): RuleText[] {
  return outlineOf(state).scalars.flatMap((scalar) => {
    const use = useOf(scalar);
    return use ? [{ ...scalar, use }] : [];
  });
}

/** Spaces that follow it on its line count, since that is where its next word is typed. */
export function ruleTextAt(state: EditorState, position: number): RuleText | undefined {
  return ruleTexts(state).find(
    ({ from, to }) => from <= position && (position <= to || /^ +$/.test(state.sliceDoc(to, position))),
  );
}

export function tokensOf({ text: source, from: start }: RuleText): Token[] {
  return [...source.matchAll(TOKEN)].map(({ 0: text, index, ...groups }) => {
    const found = KINDS.find((_, i) => groups[i + 1] !== undefined) ?? 'sign';
    const isCalled = /^\s*\(/.test(source.slice(index + text.length, index + text.length + 8));
    const kind = found !== 'name' ? found : KEYWORDS.includes(text) ? 'keyword' : isCalled ? 'function' : found;
    return { kind, text, from: start + index, to: start + index + text.length };
  });
}

/** The token that has the character after a position. */
export function tokenAt(state: EditorState, position: number): Token | undefined {
  const text = ruleTextAt(state, position);
  return text && tokensOf(text).find(({ from, to }) => from <= position && position < to);
}
