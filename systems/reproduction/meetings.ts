/** Who is near enough to whom to mate. */

import { Footing, NOBODY } from '../../engine/define/core.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { byTile } from '../../engine/space/lookup.ts';
import { Vicinity } from '../../engine/space/vicinity.ts';
import { type Reach, reachOf } from '../shared/reach.ts';

export type Couple = readonly [mother: number, father: number];

/** Whether members keep to tiles and can stand on one together. */
export function sharesTiles({ makeup }: Species): boolean {
  const footing = makeup.one(Footing);
  return footing !== undefined && !footing.alone && !footing.isKeptOff;
}

/** Good for one species until something moves or is born. */
export class Meetings {
  /** Whether no wall or core is between two. */
  readonly canReach: Reach;
  private readonly world: World;
  private readonly species: Species;
  private readonly vicinity: Vicinity;

  constructor(world: World, species: Species) {
    this.world = world;
    this.species = species;
    this.vicinity = new Vicinity(world);
    this.canReach = reachOf(world, species) ?? (() => true);
  }

  /** Oldest first, the others within a distance. Without one: those on its tile, or if they cannot share that on the
   * next, or if they do not keep to tiles those that it overlaps. */
  of(one: number, within?: number): number[] {
    const { world, species } = this;
    if (within === undefined && sharesTiles(species)) return this.onTileOf(one);
    const { x, y, radius } = world.body;
    const distance = within ?? (species.makeup.has(Footing) ? 1.5 * world.space.tileSize : undefined);
    const [reach, share] = distance === undefined ? [radius[one], 1] : [distance, 0];
    const found = this.vicinity.find(one, x[one], y[one], [species], reach, share, Number.POSITIVE_INFINITY);
    return found.sortedBy(world.identity.uid);
  }

  private onTileOf(one: number): number[] {
    const { body, space, identity } = this.world;
    const { first, next } = byTile(this.world, this.species);
    const others: number[] = [];
    for (let other = first[space.tileAt(body.x[one], body.y[one])]; other !== NOBODY; other = next[other])
      if (other !== one) others.push(other);
    return others.sort((a, b) => identity.uid[a] - identity.uid[b]);
  }
}
