import { dietOf } from '../../components/seams/diet.ts';
import { FEELERS, Feelers, MOST_FEELERS } from '../../components/senses/feelers.ts';
import { NOBODY } from '../../engine/define/core.ts';
import type { ValuesOf } from '../../engine/define/params.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Job } from '../../engine/kernels/job.ts';
import { cos, Direction, sin, TAU } from '../../engine/math/exact.ts';
import { defineSystem, type Group } from '../../engine/run/define-system.ts';
import type { Grid } from '../../engine/space/grid.ts';
import { firstWall } from '../../engine/space/lines.ts';
import { byDistance } from '../../engine/space/lookup.ts';
import { carriersIn } from '../shared/carriers.ts';

// Feelers lie along lines through the creature, and with an even number of them each line has one at both ends. These
// are room for the unit vector along each line, and for the distances along it: all the forward ones, then the backward.
const LINE_X = new Float64Array(MOST_FEELERS);
const LINE_Y = new Float64Array(MOST_FEELERS);
const NEAREST = new Float64Array(2 * MOST_FEELERS);
const TO_FOOD = new Float64Array(MOST_FEELERS);
/** The kernel has six such arrays at the start of its scratch. */
const KERNEL_LINE_BYTES = 6 * 8 * (MOST_FEELERS + 2);

function layLines(lines: number, first: Direction, stepSine: number, stepCosine: number): void {
  let { x, y } = first;
  for (let line = 0; line < lines; line++) {
    LINE_X[line] = x;
    LINE_Y[line] = y;
    x = LINE_X[line] * stepCosine - LINE_Y[line] * stepSine;
    y = LINE_X[line] * stepSine + LINE_Y[line] * stepCosine;
  }
}

/** Shortens the distance along each line to where it enters a body from these grids. */
function cast(world: World, from: number, grids: readonly Grid[], lines: number, range: number): void {
  const { x, y, radius } = world.body;
  const found = world.found.clear();
  for (let i = 0; i < grids.length; i++) grids[i].search(x[from], y[from], range, found);
  const sizes = found.read(radius);
  const { count, entity, dx: across, dy: down } = found;
  for (let n = 0; n < count; n++) {
    const dx = across[n];
    const dy = down[n];
    const size = sizes[n];
    if (entity[n] === from || dx * dx + dy * dy >= range * range) continue;
    for (let line = 0; line < lines; line++) {
      const aside = dx * LINE_Y[line] - dy * LINE_X[line];
      if (Math.abs(aside) >= size) continue;
      const along = dx * LINE_X[line] + dy * LINE_Y[line];
      if (along === 0) continue;
      const end = line + lines * +(along < 0);
      NEAREST[end] = Math.min(NEAREST[end], Math.max(0, Math.abs(along) - Math.sqrt(size * size - aside * aside)));
    }
  }
}

/** Overrules each reading that is of something beyond a wall. */
function stopAtWalls(
  world: World,
  entity: number,
  readings: Float64Array,
  lines: number,
  params: ValuesOf<typeof Feelers.params>,
): void {
  const { range, feelsWalls } = params;
  for (let i = 0; i < readings.length; i++) {
    const [line, reach] = i < lines ? [i, range] : [i - lines, -range];
    const share = firstWall(
      world.space,
      world.body.x[entity],
      world.body.y[entity],
      reach * LINE_X[line],
      reach * LINE_Y[line],
    );
    if (share * range < NEAREST[i]) readings[i] = feelsWalls ? share - 1 : 1;
  }
}

function described(grids: readonly Grid[]): number[] {
  return grids.reduce((list: number[], grid) => grid.describe(list), []);
}

function linesFor(feelers: number): number {
  return feelers % 2 === 0 ? feelers >> 1 : feelers;
}

function whoFeelsWhat(
  world: World,
  { species, members, params, own }: Group<typeof Feelers.params>,
): { members: number[]; food: Grid[]; creatures: Grid[] } {
  const usualRange = own.of(members[0] ?? NOBODY).range;
  const gridsOf = (names: readonly string[]): Grid[] =>
    names.map((name) => byDistance(world, world.speciesNamed(name), usualRange));
  const [food, creatures] = [gridsOf(params.food ?? dietOf(species.makeup)), gridsOf(params.creatures)];
  return { members: carriersIn(world, species, byDistance(world, species, usualRange), Feelers), food, creatures };
}

export const castFeelers = defineSystem({
  name: 'castFeelers',
  phase: 'sensing',
  about: 'Each feeler reads the nearest food or creature along it.',
  trait: Feelers,
  perCreature: true,
  run(world, group): void {
    const { own } = group;
    const { values: readings, length: count } = group.species.block(FEELERS);
    const { members, food, creatures } = whoFeelsWhat(world, group);
    const [lines, forward, stepSine, stepCosine] = [
      linesFor(count),
      new Direction(),
      sin(TAU / count),
      cos(TAU / count),
    ];
    for (const entity of members) {
      const { range, stopsAtWalls, feelsWalls } = own.of(entity);
      const first = world.identity.row[entity] * count;
      layLines(lines, forward.aim(world.body.heading[entity]), stepSine, stepCosine);
      for (let i = 0; i < count; i++) NEAREST[i] = range;
      cast(world, entity, food, lines, range);
      for (let i = 0; i < count; i++) TO_FOOD[i] = NEAREST[i];
      cast(world, entity, creatures, lines, range);
      for (let i = 0; i < count; i++)
        readings[first + i] = (NEAREST[i] < TO_FOOD[i] ? NEAREST[i] - range : TO_FOOD[i]) / range;
      if (stopsAtWalls || feelsWalls)
        stopAtWalls(world, entity, readings.subarray(first, first + count), lines, own.of(entity));
    }
  },
  jobs(world, group): Job[] {
    const { own } = group;
    const { values: readings, length: count } = group.species.block(FEELERS);
    const { members, food, creatures } = whoFeelsWhat(world, group);
    const { x, y, heading, radius } = world.body;
    const values = {
      members,
      space: world.space.describe(),
      rows: world.identity.row,
      food: described(food),
      creatures: described(creatures),
      x,
      y,
      heading,
      radius,
      ranges: own.list(members, 'range'),
      stopsAtWalls: own.list(members, 'stopsAtWalls'),
      feelsWalls: own.list(members, 'feelsWalls'),
      count,
      lines: linesFor(count),
      stepSine: sin(TAU / count),
      stepCosine: cos(TAU / count),
      readings,
    };
    const scratchBytes = [...food, ...creatures].reduce((sum, grid) => sum + grid.searchBytes, KERNEL_LINE_BYTES);
    return [{ kernel: 'castFeelers', count: members.length, cost: 1000, scratchBytes, values }];
  },
});
