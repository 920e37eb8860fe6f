/** The second stage of compiling: the world as the engine runs it. */

import { TileUse } from '../../../engine/define/core.ts';
import type { Plan } from '../../../engine/run/plan.ts';
import { readBorders } from './borders.ts';
import type { Declarations } from './declarations.ts';
import { entriesOf } from './declarations.ts';
import { reportLargeGuests } from './guest-warnings.ts';
import { readSources } from './populate.ts';
import { readSwitches } from './switches.ts';
import { readTerrain } from './terrain.ts';
import { worldField } from './world.ts';

/** Nothing, if the world's own section was faulty. */
export function readPlan(declared: Declarations): Plan | undefined {
  const { context, registry, parts, regions, scents, speciesTable } = declared;
  const species = speciesTable.sound;
  if (species.some((makeup) => makeup.has(TileUse))) regions.needTiles(worldField(parts));
  const { walls, fences } = regions.piece('the borders', () => readBorders(declared));
  // What a scenario includes is laid first, so that it can cut a door in a guest's wall.
  const edits = regions.piece('the terrain', () =>
    readTerrain(declared, entriesOf(context, parts.toReversed(), 'terrain')),
  );
  const sources = readSources(declared, entriesOf(context, parts, 'populate'));
  reportLargeGuests(declared, sources);
  const systems = [...registry.systems, ...(declared.authored.rules ?? [])];
  const off = context.reuse.piece('the switches', () => readSwitches(context, systems, parts));
  return (
    regions.world && {
      space: { ...regions.world, tiled: regions.usesTiles },
      species,
      scents: [...scents.values()].filter((scent) => scent !== undefined),
      sources,
      terrain: [...walls, ...edits],
      fences,
      off,
      ...declared.authored,
    }
  );
}
