/** Checks one value against one parameter's declaration, and words what is wrong. */
import type { Param } from '../../engine/define/params.ts';
import { show, suggest } from './problems.ts';

const NUMBER = /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i;

export function asNumber(value: unknown): unknown {
  // Adding zero turns -0, which MessagePack would not keep, into 0.
  return typeof value === 'string' && NUMBER.test(value) ? Number(value) + 0 : value;
}

/** Accepts the other spellings whose meaning is plain: a quoted number or switch, or one name in place of a list. */
function respell(param: Param, value: unknown): unknown {
  switch (param.kind) {
    case 'number':
      return asNumber(value);
    case 'numbers':
      return Array.isArray(value) ? value.map(asNumber) : value;
    case 'flag':
      return typeof value === 'string' && /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : value;
    case 'names':
      if (Array.isArray(value)) return value.map((word) => (typeof word === 'number' ? String(word) : word));
      return typeof value === 'string' ? value.split(',').map((name) => name.trim()) : value;
    case 'text':
    case 'choice':
      return typeof value === 'number' ? String(value) : value;
    default:
      return value;
  }
}

/** Whether text that is no number has an operator or a call in it. */
export function looksLikeFormula(text: string): boolean {
  return /[\w)]\s*([*/+<>%^(]|==|\s-\s)\s*[-\w$(.)']/.test(text);
}

function hint(param: Param, value: unknown): string | undefined {
  if (value === null && param.kind === 'colour') return "In YAML a # begins a comment, so quote it: '#ff0000'.";
  const words = [value].flat().filter((part) => typeof part === 'string');
  if (words.some((word) => /[‘’“”]/.test(word))) return 'Use straight quotes in place of curly ones.';
  if (words.some((word) => /^[-+]?[\d.]+,[\d,.]+$/.test(word))) {
    return 'Write numbers with a decimal point and no separators, such as 1234.5.';
  }
  if ((param.kind === 'number' || param.kind === 'flag') && typeof value === 'string' && looksLikeFormula(value))
    return `A formula begins with =, as in "= ${value.slice(0, 60)}".`;
  const wrong = words.find((word) => param.choices && !param.choices.includes(word));
  const suggestion = wrong === undefined ? undefined : suggest(wrong, param.choices ?? []);
  return suggestion?.startsWith('Did') ? suggestion : undefined;
}

export type Checked<T> = { readonly value: T } | { readonly complaint: string };

/** Only a memo, of numbers, words and switches. A `set` checks again many that have not changed. */
const lastAccepted = new WeakMap<Param, { readonly given: unknown; readonly value: unknown }>();

/** `from` says where the value came from, if not from the field itself. */
export function checkValue<T>(param: Param<T>, written: unknown, from = ''): Checked<T> {
  const value = respell(param, written);
  const last = lastAccepted.get(param);
  if (last && Object.is(last.given, value)) return last as Checked<T>;
  const result = param.schema.safeParse(value);
  if (result.success && typeof value !== 'object' && typeof result.data !== 'object')
    lastAccepted.set(param, { given: value, value: result.data });
  if (result.success) return { value: result.data };
  const advice = hint(param, value);
  return { complaint: `expected ${param.expects}, but found ${show(value)}${from}${advice ? `. ${advice}` : ''}` };
}
