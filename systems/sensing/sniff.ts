import { dietOf } from '../../components/seams/diet.ts';
import { ANTENNAE, Antennae, Channel, SPOTS, Spot } from '../../components/senses/antennae.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Job } from '../../engine/kernels/job.ts';
import { defineSystem, type Group } from '../../engine/run/define-system.ts';
import { anyOnTile, tileGrids } from '../../engine/space/lookup.ts';
import type { Scent } from '../../engine/space/scent.ts';
import { OCTANT_X, OCTANT_Y } from '../../engine/space/space.ts';
import type { TileGrid } from '../../engine/space/tile-grid.ts';
import { Passage } from '../shared/passage.ts';
import { describeFacing, facing } from '../shared/ties.ts';

function whatIsSensed(
  world: World,
  { species, params }: Group<typeof Antennae.params>,
): { food: TileGrid[]; home: TileGrid[]; scents: Scent[] } {
  return {
    food: tileGrids(world, params.food ?? dietOf(species.makeup)),
    home: tileGrids(world, params.home),
    scents: params.scents.map((name) => world.scentNamed(name)),
  };
}

export const sniff = defineSystem({
  name: 'sniff',
  phase: 'sensing',
  about: 'Antennae read the tile underfoot and the three in front.',
  trait: Antennae,
  perCreature: true,
  run(world, group): void {
    const { species, members, own } = group;
    const { space, body } = world;
    const { values: readings, length } = species.block(ANTENNAE);
    const { food, home, scents } = whatIsSensed(world, group);
    const passage = new Passage(world, species);
    for (const entity of members) {
      const ahead = facing(world, entity, species.makeup.fairTies);
      const ownColumn = space.columnAt(body.x[entity]);
      const ownRow = space.rowAt(body.y[entity]);
      const { smells } = own.of(entity);
      for (let spot = 0; spot < SPOTS; spot++) {
        const at = world.identity.row[entity] * length + spot;
        const octant = (ahead + spot - Spot.ahead) & 7;
        const isHere = spot === Spot.here;
        const column = isHere ? ownColumn : space.stepColumn(ownColumn, OCTANT_X[octant]);
        const row = isHere ? ownRow : space.stepRow(ownRow, OCTANT_Y[octant]);
        const open = isHere
          ? space.isOpen(column, row)
          : passage.allowsStep(ownRow * space.columns + ownColumn, column, row, entity);
        readings[at + Channel.wall * SPOTS] = +!open;
        readings[at + Channel.food * SPOTS] = +(open && anyOnTile(food, row * space.columns + column));
        readings[at + Channel.home * SPOTS] = +(open && anyOnTile(home, row * space.columns + column));
        for (let i = 0; i < scents.length; i++)
          readings[at + (Channel.firstScent + i) * SPOTS] = open && smells ? scents[i].at(column, row) / 256 : 0;
      }
    }
  },
  jobs(world, group): Job[] | undefined {
    const { species, members, own } = group;
    const passage = new Passage(world, species);
    if (passage.blocksItself) return undefined;
    const { food, home, scents } = whatIsSensed(world, group);
    const { x, y, heading } = world.body;
    const values = {
      members,
      space: world.space.describe(),
      passage: passage.describe(),
      ties: describeFacing(world, species),
      food: food.map(({ occupied }) => occupied.byteOffset),
      home: home.map(({ occupied }) => occupied.byteOffset),
      scents: scents.reduce((list: number[], scent) => scent.describe(list), []),
      smells: own.list(members, 'smells'),
      blockRows: world.identity.row,
      x,
      y,
      heading,
      readings: species.block(ANTENNAE).values,
    };
    return [{ kernel: 'sniff', count: members.length, cost: 40, values }];
  },
});
