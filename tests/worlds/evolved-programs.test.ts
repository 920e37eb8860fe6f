import { loadScenario, releaseCreature, Sandbox } from 'ecotone';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkTrees, readTrees, sizeOf, subtreesOf, writeTrees } from '../../components/minds/program/trees.ts';
import { crossed, mutated, randomTrees } from '../../components/minds/program/variation.ts';
import { Random } from '../../engine/math/random.ts';
import { builtIn, bytesOf, expectBalanced, noticesOf, problemsOf, sound } from '../support/worlds.ts';

const [PLUS, MINUS, TIMES, MIN, MAX, ABS, IF] = [10, 11, 12, 13, 14, 15, 16];
const [ENERGY, MEMORY_1, MEMORY_2, FIRST_READING] = [100, 101, 102, 103];
const MOST = 80;

const genomeOf = (nodes) => [nodes.length, ...nodes, ...Array(MOST - nodes.length).fill(0)];

/** A program with a long history of mutation behind it. */
function grown(seed, outputs, inputs) {
  const variation = { random: new Random(seed, 'test'), inputs, maxNodes: MOST };
  let trees = randomTrees(outputs, variation);
  for (let i = 0; i < 40; i++) trees = mutated(trees, variation);
  const genes = new Float64Array(1 + MOST);
  writeTrees(trees, genes);
  return [...genes];
}

const pond = (mind, own = '') => `format: 2
world: { width: 300, height: 300, tileSize: 10 }
species:
  food: { edible: { energy: 2 }, size: { radius: 10 } }
  owner:
    energy: { start: 8, upkeep: 0.01, dies: belowZero }
    size: { radius: 2, growsWithEnergy: true }
    feelers: { creatures: [owner] }
    swim: {}
    graze: { eats: [food] }
    division: { above: 12, offset: 20 }
${mind}
populate:
  - { species: owner, count: 3${own} }
  - { species: food, count: 80 }
`;

const vents = (mind, own = '') => `format: 2
include: [{ scenario: library/pucks, species: [vent, torpedo] }]
world: { width: 400, height: 400, tileSize: 10 }
species:
  owner:
    extend: active
    spotting: { kinds: [vent, active] }
${mind}
populate:
  - { species: owner, count: 3${own} }
  - { species: vent, at: [100, 100] }
  - { species: vent, at: [300, 250] }
`;

const open = async (text) => Sandbox.create(await loadScenario(bytesOf(text)));
const withProgram = (world, genome, params = '') =>
  open(world(`    evolvedProgram: { maxNodes: ${MOST}, mutation: 0${params} }`, `, genome: { program: [${genome}] }`));
const ruleOf = async (nodes) =>
  (await withProgram(pond, genomeOf(nodes))).agents('owner')[0].program.split('do: |\n')[1].replace(/^ +/gm, '').trim();
const bodies = (sandbox) => sandbox.agents().map(({ uid, x, y, heading, energy }) => [uid, x, y, heading, energy]);

describe('a pasted program does exactly what its owner did', () => {
  test.each([
    ['cells', pond, 4, 11, ', cost: 0.0003, thrust: 0.7'],
    ['pucks that breed and fire', vents, 6, 7, ', cost: 0.00001, spawns: true, fires: true'],
  ])('in %s', async (_name, world, outputs, inputs, params) => {
    let births = 0;
    for (let seed = 1; seed <= 25; seed++) {
      const owner = await withProgram(world, grown(seed, outputs, inputs), params);
      const copy = await open(world(owner.agents('owner')[0].program));
      for (let i = 0; i < 4; i++) {
        owner.step(20);
        copy.step(20);
        expect(bodies(copy), `seed ${seed}`).toEqual(bodies(owner));
      }
      births += owner.measure()['owner.births'];
      expectBalanced(owner);
      expect(noticesOf(copy).filter((notice) => notice.includes('Dropped'))).toEqual([]);
    }
    expect(births).toBeGreaterThan(10);
  });
});

describe('the text of a program', () => {
  test('leaves out what changes nothing', async () => {
    const turn = [PLUS, TIMES, 1, FIRST_READING + 2, MINUS, ENERGY, ENERGY];
    const thrust = [IF, 2, FIRST_READING, TIMES, 0.5, ABS, -0.5, ENERGY];
    expect(await ruleOf([...turn, ...thrust, ENERGY, MEMORY_1])).toBe(
      'const feelers2 = reading(feelers, 2)\nsteer(heading + feelers2, 0.25)',
    );
  });

  test('keeps the brackets that the order of a sum needs', async () => {
    expect(await ruleOf([0, TIMES, MINUS, ENERGY, PLUS, ENERGY, 1, MIN, ENERGY, 2, 0, 0])).toBe(
      'steer(heading + 0, (energy - (energy + 1)) * min(energy, 2))',
    );
  });

  test('renews each part of the memory from the old one', async () => {
    expect(await ruleOf([MEMORY_2, 0, MAX, ENERGY, 0.5, MEMORY_1])).toBe(
      [
        'steer(heading + memory2, 0)',
        'const memory1Next = clamp(max(energy, 0.5), -1, 1)',
        'memory2 = memory1',
        'memory1 = memory1Next',
      ].join('\n'),
    );
  });
});

describe('variation', () => {
  test('always gives whole trees within the limit', () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 12, max: 40 }),
        fc.integer({ min: 2, max: 12 }),
        (seed, maxNodes, count) => {
          const variation = { random: new Random(seed, 'test'), inputs: 5, maxNodes };
          let [a, b] = [randomTrees(count, variation), randomTrees(count, variation)];
          for (let i = 0; i < 60; i++) [a, b] = [b, mutated(crossed(a, b, variation), variation)];
          expect(sizeOf(b)).toBeLessThanOrEqual(maxNodes);
          const genes = new Float64Array(1 + maxNodes);
          writeTrees(b, genes);
          expect(checkTrees([...genes], count)).toBeUndefined();
          expect(readTrees(genes)).toEqual(b);
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  });

  const nursery = (mutation, breeding) => ({
    species: {
      owner: { feelers: {}, fly: { speed: 0 }, evolvedProgram: { maxNodes: MOST, memory: 0, mutation }, ...breeding },
    },
    populate: [1, 2].map((n) => ({ species: 'owner', genome: { program: genomeOf([PLUS, n, n, TIMES, n, n]) } })),
  });
  const breeding = (call) => ({ rules: [{ name: 'b', do: `if (uid == 1) for (const i of range(400)) ${call}` }] });
  const childrenOf = (sandbox) => {
    sandbox.step(1);
    return sandbox.agents().flatMap(({ parent, genome }) => (parent ? [readTrees(genome.program)] : []));
  };

  test('a child of two has parts of both, and as much of either', async () => {
    const children = childrenOf(await sound(nursery(0, breeding('breed(best(owner, o => o.uid == 2))'))));
    const shares = children.map((trees) => {
      const leaves = trees.flatMap(subtreesOf).filter(({ args }) => args.length === 0);
      return leaves.filter(({ node }) => node === 1).length / leaves.length;
    });
    expect(shares.filter((share) => share > 0 && share < 1)).toHaveLength(400);
    expect(shares.reduce((sum, share) => sum + share) / 400).toBeCloseTo(0.5, 1);
  });

  test.each([0, 0.3])('with a mutation of %d, about that share of children differ', async (mutation) => {
    const sandbox = await sound(nursery(mutation, breeding('breed()')));
    const parent = JSON.stringify(readTrees(sandbox.agents()[0].genome.program));
    const share = childrenOf(sandbox).filter((trees) => JSON.stringify(trees) !== parent).length / 400;
    // A few mutations happen to change nothing.
    expect(share).toBeGreaterThanOrEqual(0.7 * mutation);
    expect(share).toBeLessThanOrEqual(1.25 * mutation);
  });
});

test('each node is paid for in each tick, used or not', async () => {
  const sandbox = await sound({
    species: {
      owner: {
        energy: { start: 10, upkeep: 0 },
        feelers: {},
        fly: {},
        evolvedProgram: { maxNodes: MOST, cost: 0.125 },
      },
    },
    populate: [{ species: 'owner', genome: { program: genomeOf([0, 0, PLUS, 1, 1, 0]) } }],
  });
  sandbox.step(4);
  expect(sandbox.agents()[0].energy).toBe(10 - 4 * 6 * 0.125);
  expect(sandbox.measure()['owner.meanProgramNodes']).toBe(6);
});

test.each(['cell-programs', 'puck-programs'])(
  '%s goes on from a save, and a kept one has its program',
  async (name) => {
    const sandbox = await builtIn(name);
    sandbox.step(120);
    const restored = await Sandbox.restore(sandbox.save());
    sandbox.step(60);
    restored.step(60);
    expect(restored.hash()).toBe(sandbox.hash());
    const owner = sandbox.agents().findLast(({ program }) => program);
    const host = await builtIn(name);
    releaseCreature(host, sandbox.keep(owner), [50, 50]);
    expect(host.agents().at(-1).program).toBe(owner.program);
    host.step(5);
    expectBalanced(host);
  },
);

describe('spotting', () => {
  const readings = async (others) => {
    const sandbox = await sound({
      world: { width: 400, height: 400 },
      species: {
        watcher: { vision: { range: 100 }, spotting: { kinds: ['rock'] } },
        flint: { tags: ['rock'], size: { radius: 10 } },
      },
      populate: [{ species: 'watcher', at: [200, 200], heading: 0 }, ...others.map((at) => ({ species: 'flint', at }))],
    });
    sandbox.step(1);
    return sandbox.agents('watcher')[0].readings.spotting;
  };

  test('reads the nearest of a kind, to its rim, and its side', async () => {
    const [near, side] = await readings([
      [200, 120],
      [170, 170],
    ]);
    expect(near).toBeCloseTo(1 - (Math.hypot(30, 30) - 10) / 100, 12);
    expect(side).toBeCloseTo(-0.5, 12);
  });

  test('reads nothing of what is behind', async () => {
    expect(await readings([[200, 230]])).toEqual([0, 0]);
  });
});

describe('mistakes', () => {
  const owner = { feelers: {}, fly: {}, evolvedProgram: { maxNodes: MOST, memory: 0 } };
  const placed = (nodes) => ({
    species: { owner },
    populate: [{ species: 'owner', genome: { program: genomeOf(nodes) } }],
  });
  const ruled = (text) => ({ species: { owner: { feelers: {}, fly: {}, rules: [{ name: 'r', do: text }] } } });

  test.each([
    [placed([0, PLUS, 1]), 'the operator 10 lacks an argument'],
    [placed([0, 0, 0]), 'expected 2 expressions, but found 3'],
    [placed([0, 55]), '55 is no constant, operator or input'],
    [{ species: { owner: { ...owner, evolvedProgram: { fires: true } } } }, 'fires needs the trait gun'],
    [{ species: { owner: { ...owner, mutation: {} } } }, 'a mutation of its own'],
    [ruled('steer(reading(fly, 0))'), 'fly has no readings'],
    [ruled('proposeShot()'), 'proposeShot needs the trait gun'],
  ])('are named at load: %#', async (document, message) => {
    expect((await problemsOf({ format: 2, ...document })).join()).toContain(message);
  });

  test('a reading that a sense lacks stops the run', async () => {
    const sandbox = await sound({ ...ruled('steer(reading(feelers, 8))'), populate: [{ species: 'owner' }] });
    expect(() => sandbox.step(1)).toThrow('feelers has readings 0 to 7, and no reading 8');
  });

  test('two rules cannot fire twice, and one that is too late is told so', async () => {
    const rules = ['deciding', 'deciding', 'eating'].map(
      (phase, i) => `{ name: r${i}, phase: ${phase}, do: proposeShot() }`,
    );
    const sandbox = await open(vents(`    rules: [${rules}]`));
    sandbox.step(1);
    expect(sandbox.agents('torpedo')).toHaveLength(3);
    expect(noticesOf(sandbox).join()).toContain('before the phase of arbitration');
  });
});
