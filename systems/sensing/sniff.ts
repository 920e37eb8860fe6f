import { ANTENNAE, Antennae, Channel, SPOTS, Spot } from '../../components/antennae.ts';
import { dietOf } from '../../components/graze.ts';
import { anyOnTile, tileGrids } from '../../engine/lookup.ts';
import { OCTANT_X, OCTANT_Y, octantOf } from '../../engine/space.ts';
import { defineSystem } from '../../engine/system.ts';
import { Passage } from '../movement/passage.ts';

export const sniff = defineSystem({
  name: 'sniff',
  phase: 'sensing',
  about: 'Antennae read the tile underfoot and the three in front.',
  trait: Antennae,
  run(world, { species, members, params }): void {
    const { space } = world;
    const { x, y, heading } = world.body;
    const { values: readings, length } = species.block(ANTENNAE);
    const [food, home] = [tileGrids(world, params.food ?? dietOf(species.makeup)), tileGrids(world, params.home)];
    const scents = params.scents.map((name) => world.scentNamed(name));
    const passage = new Passage(world, species);
    for (const entity of members) {
      const ownColumn = space.columnAt(x[entity]);
      const ownRow = space.rowAt(y[entity]);
      const facing = octantOf(heading[entity]);
      for (let spot = 0; spot < SPOTS; spot++) {
        const octant = (facing + spot - Spot.ahead) & 7;
        const column = spot === Spot.here ? ownColumn : space.stepColumn(ownColumn, OCTANT_X[octant]);
        const row = spot === Spot.here ? ownRow : space.stepRow(ownRow, OCTANT_Y[octant]);
        const open = passage.allowsStep(ownRow * space.columns + ownColumn, column, row);
        const tile = row * space.columns + column;
        const at = world.identity.row[entity] * length + spot;
        readings[at + Channel.wall * SPOTS] = open ? 0 : 1;
        readings[at + Channel.food * SPOTS] = open && anyOnTile(food, tile) ? 1 : 0;
        readings[at + Channel.home * SPOTS] = open && anyOnTile(home, tile) ? 1 : 0;
        for (let i = 0; i < scents.length; i++) {
          readings[at + (Channel.firstScent + i) * SPOTS] = open && params.smells ? scents[i].at(column, row) / 256 : 0;
        }
      }
    }
  },
});
