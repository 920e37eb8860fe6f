/** What formulas give just now. */

import { formulaComponent } from '../../../engine/define/variable.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { factsOf } from '../../../engine/language/facts.ts';
import { isNumeric } from '../../../engine/language/program.ts';
import { readerOf } from '../../../engine/language/run/reader.ts';
import { clamp } from '../../../engine/math/exact.ts';
import { allowedBy } from '../../../engine/run/own-values.ts';
import { openTiles } from '../../../engine/space/open-tiles.ts';

export type Range = readonly [low: number, high: number];

/** The lowest and highest present value of each numeric formula that has any, by its parameter's path. */
export function formulaRanges(world: World): Record<string, Range> {
  const ranges: Record<string, Range> = {};
  const note = (
    path: string,
    subjects: Iterable<number>,
    read: (subject: number) => number | undefined,
    allowed: (value: number) => number,
  ): void => {
    let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (const subject of subjects) {
      const value = read(subject);
      low = Math.min(low, value ?? low);
      high = Math.max(high, value ?? high);
    }
    if (low <= high) ranges[path] = [allowed(low), allowed(high)];
  };
  for (const species of world.species) {
    const living = species.makeup.formulas.length > 0 ? species.living() : [];
    for (const { trait, key, program, factor } of species.makeup.formulas) {
      if (trait.params[key].other) continue;
      const path = `species.${species.name}.${trait.name}.${key}`;
      if (!trait.cosmetic) {
        const { value } = world.columns(formulaComponent(trait.name, key));
        note(
          path,
          living,
          (entity) => value[entity],
          (stored) => stored / factor,
        );
      } else if (isNumeric(program.root.type))
        note(path, living, readerOf(world, program, living.length), allowedBy(trait.params[key]));
    }
  }
  for (const { spec } of world.fields) {
    for (const key of ['diffuse', 'decay'] as const) {
      const program = spec[key];
      // Drawing random numbers would change the run.
      if (typeof program === 'number' || factsOf(program.root).draws) continue;
      const { list } = openTiles(world, spec.start.scope);
      note(`fields.${spec.name}.${key}`, list, readerOf(world, program, list.length), (share) => clamp(share, 0, 1));
    }
  }
  return ranges;
}
