import { Forager, Mode } from '../../components/minds/forager.ts';
import { Intent, ownLimits } from '../../components/seams/steering.ts';
import { ANTENNAE, Antennae, Channel, SPOTS, Spot } from '../../components/senses/antennae.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Random } from '../../engine/math/random.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { OCTANT_HEADING, OCTANT_X, OCTANT_Y } from '../../engine/space/space.ts';
import { Passage } from '../shared/passage.ts';
import { facing } from '../shared/ties.ts';

const CLOSED = Number.NEGATIVE_INFINITY;
const UNGUIDED = 2;

/** A goal outscores any scent. `at` is the spot's place in the first channel, and `liking` is 1 or -1. */
function score(readings: Float64Array, at: number, goal: number, scent: number, liking: number): number {
  if (readings[at + Channel.wall * SPOTS] > 0) return CLOSED;
  return readings[at + goal * SPOTS] || liking * readings[at + scent * SPOTS];
}

/** The notch to turn by, -1, 0 or 1. Straight ahead wins a tie, and a coin decides one between the sides. */
function bestOf(left: number, ahead: number, right: number, random: Random): number {
  const blank =
    (left === 0 || left === CLOSED) && (ahead === 0 || ahead === CLOSED) && (right === 0 || right === CLOSED);
  if (blank) return UNGUIDED;
  if (ahead >= left && ahead >= right) return 0;
  if (left === right) return random.chance(0.5) ? -1 : 1;
  return left > right ? -1 : 1;
}

/** Any open neighbouring tile, found by touch, or the same octant if it is walled in. */
function wayOut({ space, body }: World, passage: Passage, entity: number, course: number, random: Random): number {
  const [column, row] = [space.columnAt(body.x[entity]), space.rowAt(body.y[entity])];
  const open = [0, 1, 2, 3, 4, 5, 6, 7].filter((octant) =>
    passage.allowsStep(
      row * space.columns + column,
      space.stepColumn(column, OCTANT_X[octant]),
      space.stepRow(row, OCTANT_Y[octant]),
      entity,
    ),
  );
  return open.length === 0 ? course : open[random.below(open.length)];
}

export const forage = defineSystem({
  name: 'forage',
  phase: 'deciding',
  about: 'A forager takes the best of the three tiles ahead for its mode, or else wanders, and turns away from walls.',
  trait: Forager,
  perCreature: true,
  run(world, { species, members, params, own, random }): void {
    const { energy } = world.body;
    const { fairTies } = species.makeup;
    const { mode } = world.columns(Forager);
    const { target, thrust } = world.columns(Intent);
    const limits = ownLimits(world, species);
    const { values: readings, length } = species.block(ANTENNAE);
    const { scents } = species.makeup.params(Antennae);
    const toHome = Channel.firstScent + scents.indexOf(params.homeScent);
    const toFood = Channel.firstScent + scents.indexOf(params.foodScent);
    const { row } = world.identity;
    const passage = new Passage(world, species);
    for (let i = 0; i < members.length; i++) {
      const ant = members[i];
      const { hungerLevel, strayChance, turnChance } = own.of(ant);
      const first = row[ant] * length;
      const onFoodTrail = readings[first + toFood * SPOTS + Spot.here] > 0;
      if (mode[ant] === Mode.explore && (energy[ant] < hungerLevel || onFoodTrail)) mode[ant] = Mode.hungry;

      let notch = UNGUIDED;
      if (!random.chance(strayChance)) {
        const goal = mode[ant] === Mode.return ? Channel.home : Channel.food;
        const scent = mode[ant] === Mode.hungry ? toFood : toHome;
        const liking = mode[ant] === Mode.explore ? -1 : 1;
        const left = score(readings, first + Spot.left, goal, scent, liking);
        const ahead = score(readings, first + Spot.ahead, goal, scent, liking);
        const right = score(readings, first + Spot.right, goal, scent, liking);
        notch = bestOf(left, ahead, right, random);
      }
      if (notch === UNGUIDED) notch = random.chance(turnChance) ? 2 * random.below(2) - 1 : 0;

      const course = (facing(world, ant, fairTies) + notch) & 7;
      const blocked = readings[first + Channel.wall * SPOTS + Spot.ahead + notch] > 0;
      target[ant] = OCTANT_HEADING[blocked ? wayOut(world, passage, ant, course, random) : course];
      thrust[ant] = limits.of(ant).maxThrust;
    }
  },
});
