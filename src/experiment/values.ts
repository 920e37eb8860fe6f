/** The values that a sweep tries for one name: lists, ranges, or both. */
import { InputError } from '../../engine/base/errors.ts';
import { canonicalJson, type Json } from '../../engine/base/json.ts';
import { isFormula } from '../../engine/language/check/check.ts';
import { asNumber } from '../scenario/check-value.ts';
import { show } from '../scenario/problems.ts';
import { requireWithin, SWEEP_LIMITS } from './limits.ts';

/** Splits at the commas that are outside brackets and double quotes, and in a formula outside parentheses. */
function itemsOf(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const [piece] of text.matchAll(/"(?:[^"\\]|\\.)*"|./gs)) {
    const inFormula = '()'.includes(piece) && isFormula(items.at(-1));
    if (piece === '[' || piece === '{' || (inFormula && piece === '(')) depth++;
    if (piece === ']' || piece === '}' || (inFormula && piece === ')')) depth--;
    if (piece === ',' && depth === 0) items.push('');
    else items[items.length - 1] += piece;
  }
  if (depth !== 0) throw new InputError(`the brackets in ${show(text)} do not match`);
  return items.map((item) => item.trim());
}

function decimalsOf(value: number): number {
  const [digits, exponent] = value.toExponential().split('e');
  return Math.max(0, (digits.split('.')[1] ?? '').length - Number(exponent));
}

function rangeOf(text: string): number[] {
  const parts = text.split(':').map(asNumber);
  if (parts.length > 3 || !parts.every(Number.isFinite))
    throw new InputError(`expected a range as from:to or from:to:step, but found ${show(text)}`);
  const [from, to, step = 1] = parts as number[];
  if (step === 0 || (to - from) / step < 0) throw new InputError(`steps of ${step} never lead from ${from} to ${to}`);
  const count = Math.floor((to - from) / step + 1e-9) + 1;
  if (parts.length === 2 && !Number.isInteger(Number((to - from).toFixed(9))))
    throw new InputError(`steps of 1 do not lead from ${from} to ${to}; give a step, as in from:to:step`);
  requireWithin(count, SWEEP_LIMITS.settings, 'values');
  // Rounded to the decimals that were written, so that three steps of 0.1 make 0.3.
  const decimals = Math.min(100, Math.max(decimalsOf(from), decimalsOf(step)));
  return Array.from({ length: count }, (_, i) => Number((from + i * step).toFixed(decimals)) + 0);
}

function valuesOf(item: string): Json[] {
  if (item === '') throw new InputError('a value is missing; write them as 1,2,5 or as from:to:step');
  if (/^[-+.\d][^:]*:|^-?[\d.]*\d\.\.-?\d/.test(item)) return rangeOf(item);
  if (!/^([[{"]|true$|false$)/.test(item)) return [asNumber(item) as Json];
  try {
    return [JSON.parse(item)];
  } catch {
    if (!item.startsWith('[')) throw new InputError(`${show(item)} is not valid JSON`);
    return [itemsOf(item.slice(1, -1))];
  }
}

/** Takes a list as it is, and reads text such as "1,2,5", "0:1:0.25" or "wrap,wall". A range includes its end. */
export function readValues(written: unknown): Json[] {
  const values: Json[] = [];
  for (const item of typeof written === 'string' ? itemsOf(written) : [written].flat()) {
    if (item === null || item === undefined) throw new InputError('expected a value, but found nothing');
    values.push(...(typeof written === 'string' ? valuesOf(item as string) : [item as Json]));
    requireWithin(values.length, SWEEP_LIMITS.settings, 'values');
  }
  if (values.length === 0) throw new InputError('expected at least one value');
  const seen = new Set<string>();
  for (const value of values) {
    if (seen.has(valueText(value))) throw new InputError(`${show(value)} is there twice`);
    seen.add(valueText(value));
  }
  return values;
}

/** A value as `--set` takes it. */
export function valueText(value: Json): string {
  return typeof value === 'string' ? value : canonicalJson(value);
}

/** A list as `readValues` reads it back. A word that would be taken for something else goes in quotes. */
export function valuesText(values: readonly Json[], separator = ','): string {
  const isPlain = (value: Json): boolean =>
    typeof value === 'string' && /^\p{L}[\p{L}\p{N}_/-]*$/u.test(value) && !/^(true|false)$/.test(value);
  return values.map((value) => (isPlain(value) ? value : JSON.stringify(value))).join(separator);
}
