/** Completion inside a rule, a formula or a measure. */
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { FUNCTIONS } from '../../../../engine/language/functions.ts';
import { declaredNames, type RuleName, STOCK_NAMES } from './rule-names.ts';
import { KEYWORDS, type RuleText, type Token, tokensOf } from './rule-text.ts';

const WORD = /[$\p{L}\p{M}\p{N}_]*/u;

/** Only a rule can act, and a measure cannot draw random numbers either. */
function isAllowed({ kind, label }: RuleName, { use }: RuleText): boolean {
  if (kind !== 'function') return kind !== 'choice' && (kind !== 'measure' || use === 'measure');
  const { changes, draws } = FUNCTIONS.get(label) ?? {};
  return use === 'rule' || (!changes && (use === 'formula' || draws !== 'always'));
}

function localsIn(tokens: readonly Token[]): string[] {
  const isDeclared = (i: number): boolean =>
    ['const', 'let'].includes(tokens[i - 1]?.text) || tokens[i + 1]?.text === '=>';
  return [...new Set(tokens.flatMap(({ kind, text }, i) => (kind === 'name' && isDeclared(i) ? text : [])))];
}

/** The choices of the value that a word is compared with or given to, or failing that every choice. */
function choicesAfter(before: readonly Token[], names: readonly RuleName[]): RuleName[] {
  const choices = names.filter(({ kind }) => kind === 'choice');
  const own = choices.filter(({ choiceOf }) => choiceOf === before.at(-2)?.text);
  return own.length > 0 ? own : choices;
}

function optionOf({ label, detail, about, kind }: RuleName): Completion {
  return { label, detail, info: about || undefined, boost: kind === 'function' || kind === 'value' ? 0 : 1 };
}

export function completeRule(context: CompletionContext, text: RuleText): CompletionResult | null {
  const { from, text: word } = context.matchBefore(WORD) as { from: number; text: string };
  const before = tokensOf(text).filter((token) => token.from < from);
  const [last, declared] = [before.at(-1), declaredNames(context.state)];
  if (last?.kind === 'comment' && last.to >= from) return null;
  if (last?.kind === 'word' && last.to >= from) {
    const isAtItsStart = /^['"\\]+$/.test(last.text.slice(0, from - last.from));
    return isAtItsStart ? { from, options: choicesAfter(before.slice(0, -1), declared).map(optionOf) } : null;
  }
  const isMember = last?.text === '.';
  const isNewName = last?.text === 'const' || last?.text === 'let';
  if (isNewName || /^\d/.test(word) || (word === '' && !isMember && !context.explicit)) return null;
  const names = [...declared, ...STOCK_NAMES].filter((one) => isAllowed(one, text) && (one.isMember || !isMember));
  const others = [
    ...localsIn(before).map((label) => ({ label, detail: 'local', boost: 2 })),
    ...(text.use === 'rule' ? KEYWORDS : ['true', 'false', 'null']).map((label) => ({ label })),
  ];
  return { from, options: [...names.map(optionOf), ...(isMember ? [] : others)] };
}
