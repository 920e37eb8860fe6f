import { expect, test } from 'vitest';
import { mean, miss, seeds, summarise } from '../support/statistics.ts';
import { builtIn, expectBalanced } from '../support/worlds.ts';

const FAMILIES = {
  jungle: 'jungle/animal',
  savanna: 'savanna/animal',
  pond: 'pond/cell',
  ants: 'ants/ant',
  pucks: 'pucks/swarmer',
};
const familyOf = (name) => name.split('/')[0];

test('in ecotone all five families live to tick 20,000 in at least 8 of 10 seeds, and each trades with another', async () => {
  let thriving = 0;
  for (const seed of seeds(10)) {
    const sandbox = await builtIn('ecotone', { seed });
    sandbox.step(20_000);
    expectBalanced(sandbox);
    const { inflows, transfers } = sandbox.ledger();
    const across = transfers.filter(({ from, to }) => familyOf(from) !== familyOf(to));
    expect(inflows.filter(({ from, to }) => from === 'sown' && Object.values(FAMILIES).includes(to))).toEqual([]);
    expect(across.filter(({ to }) => to === FAMILIES.pucks)).not.toEqual([]);
    expect(new Set(across.flatMap(({ from, to }) => [from, to].map(familyOf)))).toEqual(new Set(Object.keys(FAMILIES)));
    thriving += +Object.values(FAMILIES).every((name) => sandbox.counts()[name] > 0);
  }
  expect(thriving).toBeGreaterThanOrEqual(8);
});

/** For each seed, a measure's mean over the second half of a run. */
async function levels(id, name, ticks, prepare = () => {}, set = {}) {
  const found = [];
  for (const seed of seeds(16)) {
    const sandbox = await builtIn(id, { seed, set });
    prepare(sandbox);
    sandbox.step(ticks / 2);
    found.push(
      mean(
        seeds(20).map(() => {
          sandbox.step(ticks / 40);
          return sandbox.measure()[name];
        }),
      ),
    );
  }
  return found;
}

const removing = (species) => (sandbox) => sandbox.apply({ remove: { species } });

test.each([
  ['mix-ant-war', 'the rival colony', 'blue/ant.deliveries', 8000, undefined, { rival: false }],
  ['mix-cell-invasion', 'the cells', 'animal.count', 4000, undefined, { invaders: 0 }],
  ['mix-puck-hunt', 'the pucks', 'savanna/animal.count', 1600, undefined, { hunters: 0 }],
  [
    'ecotone',
    'the cells and pucks',
    'jungle/animal.count',
    4000,
    removing(['pond/cell', 'pucks/swarmer', 'pucks/nursery']),
    {},
  ],
  ['wolves', 'the wolves', 'sheep.count', 400, undefined, { startWolves: 0 }],
  ['chimera-brainy-walkers', 'the thinkers', 'animal.count', 4000, undefined, { 'populate.thinkers.count': 0 }],
  ['chimera-trail-cells', 'the raiders', 'food.meanEnergy', 4000, undefined, { 'populate.raiders.count': 0 }],
])('in %s, removing %s measurably raises %s', async (id, _what, name, ticks, prepare, set) => {
  const [usual, without] = [await levels(id, name, ticks), await levels(id, name, ticks, prepare, set)];
  expect(mean(without)).toBeGreaterThan(mean(usual));
  expect(miss(name, without, summarise(usual)), `${mean(usual)} and ${mean(without)}`).not.toEqual([]);
});

test('cells with antennae spend more of their time on ant trails than cells that cannot smell', async () => {
  const onTrail = async (smells) => {
    const shares = [];
    for (const seed of seeds(6)) {
      const sandbox = await builtIn('chimera-trail-cells', { seed, set: { 'species.raider.antennae.smells': smells } });
      for (const _ of seeds(15)) {
        sandbox.step(100);
        const scent = sandbox.scent('toFood');
        shares.push(...sandbox.agents('raider').map(({ x, y }) => +(scent[Math.floor(y)][Math.floor(x)] >= 4)));
      }
    }
    return mean(shares);
  };
  expect(await onTrail(true)).toBeGreaterThan(1.5 * (await onTrail(false)));
});
