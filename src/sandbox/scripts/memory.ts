/** A scripted creature's memory: where it is kept, how it is handed over, and how large it may grow. */

import { Script } from '../../../components/behaviours/script.ts';
import { Belongings, memoryOf } from '../../../components/body/belongings.ts';
import { isRecord, type JsonRecord } from '../../../engine/base/json.ts';
import { grouped, LIMITS } from '../../../engine/base/limits.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { Fault } from './script-error.ts';

/** A longer list, such as a map, is handed over only if it is read. */
const LONG_LIST = 32;
/** Only a memo: stored lists are frozen. */
const texts = new WeakMap<object, string>();

const isLong = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > LONG_LIST;

export function jsonOf(value: unknown): string | undefined {
  if (!isLong(value) || !Object.isFrozen(value)) return JSON.stringify(value);
  if (!texts.has(value)) texts.set(value, JSON.stringify(value));
  return texts.get(value);
}

export function recalled(world: World, entity: number): JsonRecord {
  if (world.speciesOf(entity).makeup.has(Belongings)) return memoryOf(world, entity);
  return (world.columns(Script).memory.get(entity) as JsonRecord | undefined) ?? {};
}

/** The memory without its long lists, and their keys. */
export function abridged(memory: JsonRecord): [short: JsonRecord, long: string[]] {
  const long = Object.keys(memory).filter((key) => isLong(memory[key]));
  if (long.length === 0) return [memory, long];
  return [Object.fromEntries(Object.entries(memory).filter(([, value]) => !isLong(value))), long];
}

/** The largest entry is not counted. A script's own is limited as part of a proposal, and a gift may be a large map. */
export function requireRoom(world: World, entity: number, added: unknown): void {
  if (!isRecord(added)) return;
  const merged = { ...recalled(world, entity), ...added };
  let [total, largest] = [0, 0];
  for (const key in merged) {
    const size = key.length + 4 + (jsonOf(merged[key])?.length ?? 0);
    total += size;
    largest = Math.max(largest, size);
  }
  if (total - largest <= LIMITS.scriptMemoryCharacters) return;
  throw new Fault('memory', `a memory would be over the limit of ${grouped(LIMITS.scriptMemoryCharacters)} characters`);
}
