import { InputError } from '../../../engine/base/errors.ts';
import { isRecord, type Json } from '../../../engine/base/json.ts';
import { grouped, LIMITS } from '../../../engine/base/limits.ts';
import type { Problem } from '../problems.ts';
import type { Origin } from '../scenario.ts';

/** What a reader of one file form hands back. */
export interface Parsed {
  /** Undefined if the file is too broken to go on with. */
  readonly value: Json | undefined;
  readonly problems: readonly Omit<Problem, 'file'>[];
  readonly locate?: Origin['locate'];
}

/** Counts values as a tree is built, so that nesting and aliases cannot use up the stack or the memory. */
export class Budget {
  private values = 0;

  spend(depth: number, values = 1): void {
    this.values += values;
    if (depth > LIMITS.nesting)
      throw new InputError(`it is nested more than ${LIMITS.nesting} deep, or contains itself`);
    if (this.values > LIMITS.values)
      throw new InputError(`it holds more than the limit of ${grouped(LIMITS.values)} values`);
  }
}

/** A copy that holds only what every file form can keep. Fields that are undefined are left out. */
export function toPlain(value: unknown, budget = new Budget(), depth = 0): Json {
  budget.spend(depth);
  // Half of a surrogate pair would not survive being written as UTF-8.
  if (typeof value === 'string') return value.toWellFormed();
  if (value === null || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (Array.isArray(value)) return Array.from(value, (item) => toPlain(item, budget, depth + 1));
  if (!isRecord(value)) {
    const found = typeof value === 'object' ? value.constructor?.name : String(value).slice(0, 40);
    throw new InputError(`expected only text, finite numbers, true, false, lists and mappings, but found ${found}`);
  }
  const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(entries.map(([key, inner]) => [key, toPlain(inner, budget, depth + 1)]));
}
