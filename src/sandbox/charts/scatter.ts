import type { World } from '../../../engine/ecs/world.ts';
import { scramble } from '../../../engine/math/hasher.ts';
import { type QuantityLabel, readerOf } from './quantity.ts';

export interface Scatter {
  readonly alive: number;
  readonly uids: readonly number[];
  /** For each quantity asked for, its value for each of the `uids`. */
  readonly columns: readonly { readonly quantity: QuantityLabel; readonly values: readonly number[] }[];
}

/** Of more than `most` creatures it takes a sample by uid, which changes little from tick to tick and has `kept` in it. */
export function scatterOf(
  world: World,
  species: string,
  quantities: readonly string[],
  most: number,
  kept?: number,
): Scatter | undefined {
  const readers = quantities.map((name) => readerOf(world, species, name));
  if (!readers.every((reader) => reader !== undefined)) return undefined;
  const [living, { uid }] = [readers[0].species.living(), world.identity];
  const rank = (entity: number): number => (uid[entity] === kept ? -1 : scramble(uid[entity]) >>> 0);
  const cutOff = living.length > most ? Float64Array.from(living, rank).sort()[most] : Number.POSITIVE_INFINITY;
  const shown = living.filter((entity) => rank(entity) < cutOff);
  return {
    alive: living.length,
    uids: shown.map((entity) => uid[entity]),
    columns: readers.map(({ label, read }) => ({ quantity: label, values: shown.map((entity) => read(entity)) })),
  };
}
