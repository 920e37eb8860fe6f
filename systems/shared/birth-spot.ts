import { Rooted } from '../../components/body/rooted.ts';
import { Breeding, Footing } from '../../engine/define/core.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { isTaken } from '../../engine/run/placer.ts';
import { OCTANT_X, OCTANT_Y } from '../../engine/space/space.ts';
import { Passage } from './passage.ts';
import { oldestFirst } from './ties.ts';

/** Where a child is born: on its parent's spot or, if its kind cannot share that, on a free tile beside it. */
export class BirthSpot {
  x = 0.5;
  y = 0.5;
  private readonly world: World;
  private readonly species: Species;
  private readonly shares: boolean;
  private passage: Passage | undefined = undefined;

  /** Good for one system's turn with one species. With `apart`, what is rooted also looks beside a taken tile, as it
   * does anyway if it has a way of breeding. */
  constructor(world: World, species: Species, apart = species.makeup.has(Rooted) && species.makeup.has(Breeding)) {
    this.world = world;
    this.species = species;
    this.shares = !apart && species.makeup.one(Footing)?.isKeptOff === undefined;
  }

  /** Takes parents in birth order. Where they may want the same tile, those born in one tick go by lot. */
  inTurn(parents: readonly number[]): readonly number[] {
    return this.shares ? parents : oldestFirst(this.world, this.species, parents);
  }

  /** Says whether there is room at or beside a point, and if so sets `x` and `y`. */
  find(x: number, y: number): boolean {
    this.x = x;
    this.y = y;
    return this.shares || !isTaken(this.world, this.species, x, y) || this.findBeside(x, y);
  }

  private findBeside(x: number, y: number): boolean {
    const { world, species } = this;
    const { space } = world;
    this.passage ??= new Passage(world, species);
    const free: [number, number][] = [];
    for (let octant = 0; octant < 8; octant++) {
      const column = space.stepColumn(space.columnAt(x), OCTANT_X[octant]);
      const row = space.stepRow(space.rowAt(y), OCTANT_Y[octant]);
      const spot: [number, number] = [space.centreX(column), space.centreY(row)];
      if (this.passage.allowsStep(space.tileAt(x, y), column, row) && !isTaken(world, species, ...spot))
        free.push(spot);
    }
    if (free.length > 0) [this.x, this.y] = free[species.random.below(free.length)];
    return free.length > 0;
  }
}
