import { Division } from '../../components/division.ts';
import { Footing } from '../../engine/core.ts';
import { transfer } from '../../engine/ledger.ts';
import { bear, hasRoom, kill } from '../../engine/life.ts';
import { defineSystem } from '../../engine/system.ts';
import type { World } from '../../engine/world.ts';

/** A daughter that would land in a wall starts where its parent is. */
function bearDaughter(world: World, parent: number, shift: number): number {
  const { space, body } = world;
  let [x, y] = [space.keepX(body.x[parent] + shift), space.keepY(body.y[parent] - shift)];
  if (world.speciesOf(parent).makeup.has(Footing))
    [x, y] = [space.centreX(space.columnAt(x)), space.centreY(space.rowAt(y))];
  return space.isWallAt(x, y) ? bear(world, parent, body.x[parent], body.y[parent]) : bear(world, parent, x, y);
}

export const divide = defineSystem({
  name: 'divide',
  phase: 'reproduction',
  about: 'Whoever has grown past the bar is replaced by two daughters.',
  trait: Division,
  run(world, { species, members, params: { above, offset } }): void {
    for (const parent of members) {
      if (world.body.energy[parent] <= above) continue;
      if (!hasRoom(world, species, 2)) return;
      for (const shift of [offset, -offset])
        transfer(world, parent, bearDaughter(world, parent, shift), species.startEnergy);
      kill(world, parent);
    }
  },
});
