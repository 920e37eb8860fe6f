/** Guests that will run, but not as anything like themselves. */

import { Landmark } from '../../../components/body/landmark.ts';
import { Size } from '../../../components/body/size.ts';
import { grouped } from '../../../engine/base/limits.ts';
import { Reserve } from '../../../engine/define/core.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import { PI } from '../../../engine/math/exact.ts';
import type { Placement, Source } from '../../../engine/run/plan.ts';
import type { Shape } from '../../../engine/space/area.ts';
import { boundsOf } from '../../../engine/space/area.ts';
import type { Field } from '../field.ts';
import type { FieldReader } from '../field-reader.ts';
import type { Declarations } from './declarations.ts';

/** `density` is how many times its own world's room the guest has. */
export function reportFewFounders(
  context: FieldReader,
  include: Field,
  { species, count }: Placement,
  density: number,
): void {
  if (count < 2 || count * density >= 1.5) return;
  context.warn(
    include,
    `its region has room for only 1 of the ${grouped(count)} founders of ${species}. Give it a larger region or a smaller scale`,
  );
}

/** How many a placement makes, as far as that is known before it is carried out. */
export function countOf({ layout, count, fill }: Placement): number {
  if (layout?.kind === 'grid') return layout.deal?.count ?? layout.x.count * layout.y.count;
  return layout || fill ? 0 : count;
}

function radiusOf({ overrides, energy }: Placement, makeup: Makeup): number {
  if (typeof overrides.radius === 'number') return overrides.radius;
  if (!makeup.has(Size)) return 0;
  const { radius, growsWithEnergy } = makeup.params(Size);
  return growsWithEnergy ? radius * Math.sqrt(energy ?? makeup.one(Reserve)?.start ?? 0) : radius;
}

export function reportLargeGuests(
  { context, scopes, regions, speciesTable }: Declarations,
  sources: readonly Source[],
): void {
  for (const { prefix, guest } of scopes.all) {
    const area: readonly Shape[] | undefined = guest && regions.everywhere({ prefix });
    if (!guest || !area || !regions.world) continue;
    const { width, height } = boundsOf(area, regions.world);
    const bodies = sources.flatMap((source) => {
      const makeup = speciesTable.makeups.get(source.species);
      if (!makeup || makeup.has(Landmark) || !source.id.startsWith(prefix) || source.every !== undefined) return [];
      return [{ radius: radiusOf(source, makeup), count: countOf(source) * source.chance }];
    });
    const covered = bodies.reduce((sum, { radius, count }) => sum + count * PI * radius * radius, 0);
    const tooWide = bodies.some(({ radius, count }) => count > 0 && 2 * radius > Math.max(width, height));
    if (tooWide || covered > width * height)
      context.warn(
        guest.entry,
        `the bodies of ${prefix.slice(0, -1)} cover all of its region, and may cover its host. Give it a smaller scale or a larger region`,
      );
  }
}
