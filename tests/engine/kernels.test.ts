import { listScenarios } from 'ecotone';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { PARAMETERS } from '../../engine/kernels/compiled.ts';
import { Vicinity } from '../../engine/space/vicinity.ts';
import { between, expectForAll, expectSameBothWays, walledWorld, world } from '../support/kernels.ts';
import { builtIn, sound } from '../support/worlds.ts';

/** A number, or a formula that gives each creature its own. */
const numberUpTo = (most) =>
  fc.oneof(
    between(1, 100).map((n) => (n * most) / 100),
    fc.constant(`= ${most} * (x + 1) / 71`),
  );

test('every built-in has the same hash with kernels as with the plain versions, and between them they use all but one', async () => {
  const used = new Set();
  for (const { id } of listScenarios()) {
    if (!(await builtIn(id)).world.kernels.available) continue;
    for (const kernel of await expectSameBothWays(() => builtIn(id), 40)) used.add(kernel);
  }
  // Their rules that look at neighbours also draw or act. bulk-rules.test.ts has some that do not.
  expect(Object.keys(PARAMETERS).filter((kernel) => !used.has(kernel))).toEqual(['sumNear']);
});

test('any flock flies the same both ways', () => {
  const flocking = fc.record({
    sight: numberUpTo(40),
    cohere: numberUpTo(0.3),
    separate: numberUpTo(1),
    tooNear: numberUpTo(5),
    stopsAtWalls: fc.constantFrom(true, false, '= x > y'),
  });
  const documents = fc
    .tuple(walledWorld, flocking, numberUpTo(2), between(1, 60))
    .map(([place, flocking, speed, count]) => ({
      ...place,
      species: { bird: { flocking, fly: { speed } } },
      populate: [{ species: 'bird', count }],
    }));
  return expectForAll(documents, 'flock');
});

test('any feelers and any brain give the same both ways', () => {
  const feelers = fc.record({
    count: fc.oneof(between(1, 9), between(63, 64)),
    range: numberUpTo(50),
    stopsAtWalls: fc.boolean(),
    feelsWalls: fc.boolean(),
  });
  const brain = fc.record({ hidden: between(1, 40), memory: between(1, 4) });
  const documents = fc.tuple(walledWorld, feelers, brain, numberUpTo(1)).map(([place, feelers, brain, maxTurn]) => ({
    ...place,
    species: {
      food: { edible: {}, size: { radius: 1 } },
      cell: {
        energy: { start: 50 },
        size: { radius: 2 },
        feelers: { ...feelers, creatures: ['cell'] },
        brain,
        swim: { maxTurn },
        graze: { eats: ['food'] },
      },
    },
    populate: [
      { species: 'cell', count: 12 },
      { species: 'food', count: 30 },
    ],
  }));
  return expectForAll(documents, 'castFeelers');
});

test('any walkers turn, step, sniff, eat and spread scent the same both ways', () => {
  const conventions = fc.record({ fairTies: fc.boolean(), barriersHold: fc.boolean() });
  const scent = fc.record({
    period: between(1, 2),
    spreadsFrom: fc.constantFrom(8, 9, 130, 255),
    barriersHold: fc.boolean(),
  });
  // The second lies between two octants, and a turn of whole eighths keeps it so.
  const heading = fc.constantFrom(0, Math.PI / 8);
  const documents = fc
    .tuple(walledWorld, conventions, scent, heading, between(1, 41), between(0, 2), fc.boolean())
    .map(([place, conventions, trail, heading, count, rocks, fenced]) => ({
      ...place,
      scents: { trail },
      regions: { pen: { tiles: [0, 0, 2, 2] } },
      include: fenced ? [{ scenario: { format: 2 }, as: 'pen', in: 'pen', border: ['walker'] }] : [],
      species: {
        seed: { edible: {}, rooted: {} },
        rock: { solid: {}, size: { radius: 3 } },
        walker: {
          ...conventions,
          energy: { start: 50 },
          turnGenes: {},
          walk: {},
          graze: { eats: ['seed'] },
          antennae: { scents: ['trail'], home: ['rock'], smells: '= x < 40' },
          marking: { scent: 'trail', strength: 200 },
        },
      },
      populate: [
        { species: 'walker', count, heading },
        { species: 'seed', fill: true, chance: 0.2 },
        { species: 'rock', count: rocks },
      ],
    }));
  return expectForAll(documents, ['pickWeightedTurn', 'walk', 'sniff', 'findOccupied', 'shareScent', 'fadeScent'], 12);
});

test.each([true, false])(
  'scent meets a diagonal wall the same both ways, with barriersHold %s',
  async (barriersHold) => {
    const document = {
      scents: { trail: { period: 1, barriersHold } },
      terrain: [{ wall: Array.from({ length: 20 }, (_, i) => ({ tiles: [i, i, 1, 1] })) }],
      species: { post: { marking: { scent: 'trail', strength: 200 } } },
      populate: [{ species: 'post', tile: [10, 9] }],
    };
    expect(await expectSameBothWays(() => sound(document), 3)).toContain('shareScent');
  },
);

describe('what pucks see and bump into', () => {
  const swarm = (place, vision, populate) => ({
    ...place,
    species: {
      puck: { energy: { start: 50 }, vision, swarm: {}, thrust: {}, solid: {}, size: { radius: 1 } },
      ghost: { size: { radius: 4 }, wander: {}, fly: {} },
    },
    populate,
  });

  test('is the same both ways for any sight', () => {
    const vision = fc.record({ range: between(1, 50), neighbourhood: between(1, 60), stopsAtWalls: fc.boolean() });
    const populate = fc.tuple(between(4, 30), between(0, 9), between(0, 9)).map(([usual, large, ghosts]) => [
      { species: 'ghost', count: ghosts },
      { species: 'puck', count: usual },
      { species: 'puck', count: large, radius: 5 },
    ]);
    return expectForAll(
      fc.tuple(walledWorld, vision, populate).map((parts) => swarm(...parts)),
      'survey',
    );
  });

  test('is kept apart for two surveys that are used in turns', async () => {
    const { world } = await sound(swarm({}, {}, [{ species: 'puck', count: 30 }]));
    const [vicinity, pucks] = [new Vicinity(world), world.speciesNamed('puck')];
    const spec = { among: [pucks], ownShare: 0, share: 0, limit: 99, aheadOnly: false, stopsAtWalls: false };
    const surveys = [3, 8].map((range) => ({ range, survey: vicinity.survey(pucks.members, { ...spec, range }) }));
    for (const puck of pucks.members)
      for (const { range, survey } of surveys) {
        const found = vicinity.find(puck, world.body.x[puck], world.body.y[puck], [pucks], range, 0, 99);
        const expected = found.sortedBy(world.identity.uid);
        expect(Array.from({ length: survey.of(puck).count }, (_, nth) => survey.entity(nth))).toEqual(expected);
      }
  });

  const row = Array.from({ length: 6 }, (_, i) => ({ species: 'puck', at: [10 + 3 * i, 10], heading: 0 }));
  test.each([
    ['dead abeam', 50, row],
    ['all on one spot', 50, [{ species: 'puck', count: 6, at: [10, 10] }]],
    ['in a crowd', 20, [{ species: 'puck', count: 230 }]],
    ['too many for one job', 400, [{ species: 'puck', count: 2100 }]],
  ])('is the same both ways when they are %s', async (_how, side, populate) => {
    const document = swarm({ world: { width: side, height: side } }, { range: 20 }, populate);
    expect(await expectSameBothWays(() => sound(document), 2)).toContain('survey');
  });
});

test('a job that is too short to hand over is left to the plain version', async () => {
  const lone = await builtIn('jungle');
  const run = vi.spyOn(lone.world.kernels, 'run');
  lone.step();
  expect(new Set(run.mock.results.map(({ value }) => value))).toEqual(new Set([false]));
});

test('any field spreads and decays the same both ways', () => {
  const share = fc.constantFrom(0.01, 0.5, 1, '= x / 70');
  const limits = fc.constantFrom({}, { min: -2, max: 3 }, { whole: true });
  const walls = fc.array(fc.tuple(between(0, 2), between(0, 2)), { maxLength: 3 });
  const documents = fc.tuple(world, share, share, limits, walls).map(([world, diffuse, decay, limits, walls]) => ({
    world,
    fields: { heat: { start: '= 20 * random() - 10', diffuse, decay, ...limits } },
    terrain: walls.map((tile) => ({ wall: [{ tiles: [...tile, 1, 1] }] })),
  }));
  return expectForAll(documents, 'diffuse');
});
