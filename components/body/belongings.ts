import * as z from 'zod/mini';
import { isRecord, type Json, type JsonRecord, normalised } from '../../engine/base/json.ts';
import { NOBODY } from '../../engine/define/core.ts';
import { data } from '../../engine/define/params.ts';
import type { Quantity } from '../../engine/define/trait.ts';
import { defineOverride, defineTrait, type Overlay } from '../../engine/define/trait.ts';
import { isAlive } from '../../engine/ecs/births-and-deaths.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { bodyPart, INK } from '../seams/overlay.ts';

const NO_MEMORY: JsonRecord = Object.freeze({});
const NOTHING: readonly never[] = Object.freeze([]);
const memorySchema = z.record(z.string(), z.json());

export function memoryOf(world: World, entity: number): JsonRecord {
  return (world.columns(Belongings).memory.get(entity) as JsonRecord | undefined) ?? NO_MEMORY;
}

export function inventoryOf(world: World, entity: number): readonly Json[] {
  return (world.columns(Belongings).inventory.get(entity) as Json[] | undefined) ?? NOTHING;
}

/** The uids of those that it is bonded to in this tick. */
export function bondsOf(world: World, entity: number): readonly number[] {
  return (world.columns(Belongings).boundTo.get(entity) as number[] | undefined) ?? NOTHING;
}

/** Later keys win, and none is ever deleted. */
export function remember(world: World, entity: number, record: JsonRecord): void {
  if (Object.keys(record).length === 0) return;
  world.columns(Belongings).memory.set(entity, normalised({ ...memoryOf(world, entity), ...record }));
}

export function setInventory(world: World, entity: number, items: readonly Json[]): void {
  const { inventory } = world.columns(Belongings);
  if (items.length === 0) inventory.delete(entity);
  else inventory.set(entity, normalised(items));
}

const MOST_REMEMBERED_GENES = 40;

/** The numbers in a genome that is kept in memory, going by the oldest member's. */
function rememberedGenes(world: World, { members }: Species): Record<string, Quantity> {
  const genomeOf = (entity: number): Record<string, unknown> => {
    const { genome } = memoryOf(world, entity);
    return isRecord(genome) ? genome : {};
  };
  const genes = Object.entries(genomeOf(members.find((entity) => isAlive(world, entity)) ?? NOBODY))
    .filter(([, value]) => typeof value === 'number')
    .slice(0, MOST_REMEMBERED_GENES);
  return Object.fromEntries(
    genes.map(([key]) => [`genome: ${key}`, { read: (entity: number) => Number(genomeOf(entity)[key]) || 0 }]),
  );
}

const bonds: Overlay = {
  about: 'A line between each bonded pair',
  draw(world, _species, entities, pen): void {
    if (world.columns(Belongings).boundTo.size === 0) return;
    const { space, body, identity } = world;
    const byUid = new Map(
      [...world.columns(Belongings).boundTo.keys()].map((entity) => [identity.uid[entity], entity]),
    );
    for (const entity of entities) {
      const [x, y] = [body.x[entity], body.y[entity]];
      pen.drawFor?.(entity);
      for (const partner of bondsOf(world, entity).flatMap((uid) => byUid.get(uid) ?? [])) {
        // Each draws its own half, which also serves across an edge.
        pen.line(x, y, space.offsetX(x, body.x[partner]) / 2, space.offsetY(y, body.y[partner]) / 2, 2, 0xc4c4c4, 0.9);
      }
    }
  },
};

export const Belongings = defineTrait({
  name: 'belongings',
  about: 'Has a memory and an inventory, and can trade them and form bonds.',
  params: {
    memory: data<JsonRecord>(memorySchema, 'a mapping', { default: {}, about: 'What it remembers at first' }),
    inventory: data<readonly Json[]>(z.array(z.json()), 'a list', { default: [], about: 'What it holds at first' }),
  },
  columns: {
    memory: { type: 'json', shown: 'never' },
    inventory: { type: 'json', shown: 'never' },
    boundTo: { type: 'json', shown: 'never' },
  },
  born(world, entity, { makeup }): void {
    remember(world, entity, makeup.params(Belongings).memory);
    setInventory(world, entity, makeup.params(Belongings).inventory);
  },
  overrides: {
    memory: defineOverride({
      param: data<JsonRecord>(memorySchema, 'a mapping', { about: 'Added to its memory' }),
      apply: remember,
    }),
    inventory: defineOverride({
      param: data<readonly Json[]>(z.array(z.json()), 'a list', { about: 'What it holds' }),
      apply: setInventory,
    }),
  },
  quantities: rememberedGenes,
  report: (world, entity): Record<string, Json> =>
    structuredClone({
      memory: memoryOf(world, entity),
      inventory: inventoryOf(world, entity),
      boundTo: bondsOf(world, entity),
    }),
  overlays: {
    pocket: bodyPart('A dot in its middle while it holds anything', (world, entity, pen): void => {
      const { x, y, radius } = world.body;
      if (inventoryOf(world, entity).length > 0)
        pen.shape('disc', x[entity], y[entity], 0.14 * radius[entity], 0, INK, 1);
    }),
    bonds,
  },
});
