import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import { byDistance } from './lookup.ts';
import type { Neighbours } from './neighbours.ts';
import { Survey, type SurveySpec } from './survey.ts';

interface Sizes {
  readonly largest: number;
  readonly allAlike: boolean;
}

function sizesOf({ body: { radius } }: World, species: Species): Sizes {
  const { members, newborns, corpses } = species;
  const usual = radius[members[0] ?? newborns[0] ?? corpses[0]];
  const allAlike = allAre(radius, members, usual) && allAre(radius, newborns, usual) && allAre(radius, corpses, usual);
  if (allAlike) return { largest: usual, allAlike };
  return { largest: Math.max(most(radius, members), most(radius, newborns), most(radius, corpses)), allAlike };
}

function allAre(column: Float64Array, entities: readonly number[], value: number): boolean {
  for (let i = 0; i < entities.length; i++) if (column[entities[i]] !== value) return false;
  return true;
}

function most(column: Float64Array, entities: readonly number[]): number {
  let largest = 0;
  for (let i = 0; i < entities.length; i++) if (column[entities[i]] > largest) largest = column[entities[i]];
  return largest;
}

/** Finds bodies by their rims and not just their centres. It holds good only while nothing grows or is born. */
export class Vicinity {
  /** @internal */
  readonly world: World;
  /** @internal The last to have had a kernel look all round, and the last to look ahead. */
  readonly lastSurveys: (Survey | undefined)[] = [undefined, undefined];
  /** By species, once they have been needed. */
  private readonly sizes: (Sizes | undefined)[];

  constructor(world: World) {
    this.world = world;
    this.sizes = world.species.map(() => undefined);
  }

  /**
   * Those of some species, corpses included, whose centres are within `reach` plus `share` of their own radius, and at
   * most `limit` away. They come in no fixed order, without `self`, in the world's one list of results.
   */
  find(
    self: number,
    x: number,
    y: number,
    among: readonly Species[],
    reach: number,
    share: number,
    limit: number,
  ): Neighbours {
    const { world } = this;
    const found = world.found.clear();
    for (let i = 0; i < among.length; i++) {
      const species = among[i];
      if (species.count + species.corpseCount === 0) continue;
      const { largest, allAlike } = this.sizesOf(species);
      const farthest = Math.min(limit, reach + share * largest);
      const from = found.count;
      byDistance(world, species, 1.5 * farthest).search(x, y, farthest, found);
      if (!allAlike) this.keepInReach(found, from, reach, share);
    }
    found.drop(self);
    return found;
  }

  /** @internal */
  survey(members: readonly number[], spec: SurveySpec): Survey {
    return new Survey(this, members, spec);
  }

  /** @internal */
  sizesOf(species: Species): Sizes {
    this.sizes[species.index] ??= sizesOf(this.world, species);
    return this.sizes[species.index] as Sizes;
  }

  private keepInReach(found: Neighbours, from: number, reach: number, share: number): void {
    const { radius } = this.world.body;
    let kept = from;
    for (let i = from; i < found.count; i++) {
      const dx = found.dx[i];
      const dy = found.dy[i];
      const within = reach + share * radius[found.entity[i]];
      found.set(kept, found.entity[i], dx, dy);
      kept += +(dx * dx + dy * dy <= within * within);
    }
    found.count = kept;
  }
}
