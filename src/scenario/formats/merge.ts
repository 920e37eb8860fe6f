/** Merges two versions of a scenario's text field by field. */

import { InputError } from '../../../engine/base/errors.ts';
import { canonicalJson, isRecord, type Json } from '../../../engine/base/json.ts';
import { spliceItems, spliceOut, spliceValue } from './splice.ts';
import { parseYaml } from './yaml.ts';

export interface Merged {
  readonly text: string;
  /** The fields that both have changed, in which mine stands. */
  readonly conflicts: readonly string[];
}

type Value = Json | undefined;
type Fields = Record<string, Value>;

/** A field that takes another value, or with none goes. */
interface Change {
  readonly path: readonly string[];
  readonly value: Value;
}

const keyOf = (value: Value): string => (value === undefined ? '' : canonicalJson(value));
const same = (a: Value, b: Value): boolean => keyOf(a) === keyOf(b);
const own = (fields: Fields, key: string): Value => (Object.hasOwn(fields, key) ? fields[key] : undefined);
const isEmpty = (value: Value): boolean => typeof value === 'object' && Object.keys(value ?? [0]).length === 0;

function fieldsOf(text: string): Fields | undefined {
  try {
    const { value } = parseYaml(text);
    return isRecord(value) ? (value as Fields) : undefined;
  } catch (error) {
    if (!(error instanceof InputError || error instanceof RangeError)) throw error;
    return undefined;
  }
}

/** The items of one list that are not matched by an equal one of the other. */
function without(items: readonly Json[], others: readonly Json[]): Json[] {
  const left = others.map(keyOf);
  return items.filter((item) => {
    const index = left.indexOf(keyOf(item));
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}

function changesTo(mine: Value, base: Value, theirs: Value, path: readonly string[], conflicts: string[]): Change[] {
  if (same(base, theirs) || same(mine, theirs)) return [];
  const present = [mine, base, theirs].filter((value) => value !== undefined);
  if (mine !== undefined && present.every(isRecord) && !(theirs === undefined && same(mine, base))) {
    const [m, b, t] = [mine, base ?? {}, theirs ?? {}] as Fields[];
    return Object.keys({ ...b, ...t }).flatMap((key) =>
      changesTo(own(m, key), own(b, key), own(t, key), [...path, key], conflicts),
    );
  }
  if (same(mine, base)) return [{ path, value: theirs }];
  if (path.length === 1 && present.every(Array.isArray)) {
    const [m, b, t] = [mine ?? [], base ?? [], theirs ?? []] as Json[][];
    const value = [...without(m, without(without(b, t), without(b, m))), ...without(without(t, b), without(m, b))];
    return [{ path, value: value.length > 0 ? value : undefined }];
  }
  conflicts.push(path.join('.'));
  return [];
}

function changed(fields: Fields, { path: [key, ...rest], value }: Change): Fields {
  const inner = rest.length > 0 ? (changed(fields[key] as Fields, { path: rest, value }) as Json) : value;
  return Object.fromEntries(Object.entries({ ...fields, [key]: inner }).filter(([, one]) => one !== undefined));
}

/** A section that is a list is changed item by item, so that the comments between its items stay. */
function spliced(text: string, fields: Fields, { path, value }: Change): string {
  const before = own(fields, path[0]);
  if (value === undefined) return spliceOut(text, path);
  if (path.length > 1 || !Array.isArray(value) || !Array.isArray(before) || isEmpty(value))
    return spliceValue(text, path, value);
  let kept = 0;
  const gone = before.flatMap((item, i) => (same(item, value[kept]) && ++kept ? [] : [i]));
  const longer = spliceItems(text, path[0], value.slice(kept));
  return gone.reduceRight((shorter, i) => spliceOut(shorter, [path[0], i]), longer);
}

/** Makes in my text the changes that lead from `base` to theirs. Gives nothing while any of them cannot be read. */
export function mergedText(mine: string, base: string, theirs: string): Merged | undefined {
  if (mine === base || mine === theirs) return { text: theirs, conflicts: [] };
  if (theirs === base) return { text: mine, conflicts: [] };
  const [first, old, other] = [mine, base, theirs].map(fieldsOf);
  if (!first || !old || !other) return undefined;
  const conflicts: string[] = [];
  let [text, fields] = [mine, first];
  for (const change of changesTo(first as Json, old as Json, other as Json, [], conflicts)) {
    const [next, wanted] = [spliced(text, fields, change), changed(fields, change)];
    // With anchors, a change in one place can alter another.
    if (same(fieldsOf(next) as Value, wanted as Json)) [text, fields] = [next, wanted];
    else conflicts.push(change.path.join('.'));
  }
  return { text, conflicts };
}
