export type Json = null | boolean | number | string | readonly Json[] | JsonRecord;
export interface JsonRecord {
  readonly [key: string]: Json;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Orders by UTF-16 code units, which no locale changes. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function sortedEntries<T>(record: Readonly<Record<string, T>>): [string, T][] {
  return Object.entries(record).sort(([a], [b]) => compareText(a, b));
}

/** JSON text that is the same for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    isRecord(inner) ? Object.fromEntries(sortedEntries(inner)) : inner,
  );
}

export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || Array.isArray(a) !== Array.isArray(b)) return false;
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => Object.hasOwn(right, key) && sameJson(left[key], right[key]))
  );
}

const DEEPEST = 100;
/** Only a memo: what is in it is frozen, so it can be shared and need not be gone through again. */
const alreadyNormal = new WeakSet<object>();

/** A frozen copy that a save keeps exactly: sorted keys, no -0 and no half characters. Throws if it is not JSON. */
export function normalised(value: unknown, depth = 0): Json {
  if (value === null || typeof value === 'boolean') return value;
  if (typeof value === 'string') return value.toWellFormed();
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (!Array.isArray(value) && !isRecord(value))
    throw new Error('it may hold only text, finite numbers, true, false, lists and mappings');
  if (alreadyNormal.has(value)) return value as Json;
  if (depth > DEEPEST) throw new Error(`it is nested more than ${DEEPEST} deep`);
  let copy: Json[] | Record<string, Json>;
  if (Array.isArray(value)) copy = Array.from(value, (item) => normalised(item, depth + 1));
  else {
    copy = {};
    for (const key of Object.keys(value).sort()) {
      if (value[key] !== undefined && key !== '__proto__') copy[key.toWellFormed()] = normalised(value[key], depth + 1);
    }
  }
  // Noting a small one would cost more than going through it again.
  if (Array.isArray(copy) && copy.length > 8) alreadyNormal.add(copy);
  return Object.freeze(copy);
}

/** A copy in which every text, at any depth, has been through `change`. Keys stay as they are. */
export function withEachText<T>(value: T, change: (text: string) => string): T {
  if (typeof value === 'string') return change(value) as T;
  if (Array.isArray(value)) return value.map((inner) => withEachText(inner, change)) as T;
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withEachText(inner, change)])) as T;
}
