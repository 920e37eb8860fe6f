/** Any sense, mind, body, diet and way of breeding with any other. */
import { defaultRegistry, LimitError, Sandbox, ScenarioError } from 'ecotone';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Mind, Motion } from '../../components/seams/steering.ts';
import { expectBalanced, noticesOf, tiny } from '../support/worlds.ts';

const { traits } = defaultRegistry;
const filling = (seam) =>
  traits.filter(({ fills }) => fills?.some(({ what }) => what === seam.what)).map(({ name }) => name);
const [MINDS, MOTIONS] = [filling(Mind), filling(Motion)];

/** What each trait must be told, and a few values that make it act in a small world. */
const GIVEN = {
  energy: { start: 60 },
  graze: { eats: ['moss', 'b'], scavenges: ['a'] },
  bite: { prey: ['a', 'b'] },
  feelers: { creatures: ['a', 'b'], range: 30 },
  antennae: { scents: ['musk', 'dew'], home: ['den'] },
  forager: { homeScent: 'musk', foodScent: 'dew' },
  marking: { scent: 'musk' },
  tracking: { scent: 'musk' },
  gun: { fires: 'b' },
  barter: { bid: { energy: 1 } },
  fixed: { proposal: { acceleration: 1, rotation: 2 } },
  budding: { at: 70 },
  division: { above: 70, offset: 15 },
  corpse: { flesh: 5 },
  landmark: { range: 195 },
  brain: { hidden: 4 },
  vision: { range: 30 },
  spotting: { kinds: ['b'] },
};
const speciesOf = (names) => Object.fromEntries(names.map((name) => [name, GIVEN[name] ?? {}]));

function arena(a, b) {
  const document = {
    world: { width: 160, height: 120, tileSize: 8 },
    scents: { musk: {}, dew: {} },
    terrain: [{ wall: { tiles: [8, 2, 1, 8] } }],
    species: { a, b, moss: { edible: { energy: 15 }, rooted: {} }, den: { rooted: {} } },
    populate: [
      { species: 'a', count: 8 },
      { species: 'b', count: 5 },
      { species: 'den', count: 6 },
      { species: 'moss', every: 1 },
    ],
  };
  return tiny(document, { entityLimit: 400 });
}

function stepUnlessFull(sandbox, ticks) {
  for (const end = sandbox.tick + ticks; sandbox.tick < end; ) {
    try {
      sandbox.step(end - sandbox.tick);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
    }
  }
}

async function expectSound(sandbox) {
  stepUnlessFull(sandbox, 100);
  const copy = await Sandbox.create(sandbox.toScenario(), { entityLimit: 400 });
  for (const run of [sandbox, copy]) stepUnlessFull(run, 100);
  expect(copy.hash()).toBe(sandbox.hash());
  expectBalanced(sandbox);
  const notFinite = [];
  JSON.stringify([sandbox.agents(), sandbox.measure()], (key, value) =>
    typeof value === 'number' && !Number.isFinite(value) ? notFinite.push(key) : value,
  );
  expect(notFinite).toEqual([]);
}

test.each(MINDS.flatMap((mind) => MOTIONS.map((motion) => [mind, motion])))(
  'the mind %s works with %s',
  async (mind, motion) => {
    const support = ['energy', 'size', 'feelers', 'antennae', 'vision', 'graze', 'belongings', 'colours', 'spawning'];
    const sandbox = await arena(
      { ...speciesOf([...support, mind, motion]), energy: { start: 500 }, graze: { eats: ['moss'] } },
      {},
    );
    const before = sandbox.agents('a');
    sandbox.step(30);
    const stirred = sandbox
      .agents('a')
      .slice(0, 8)
      .filter(({ x, y, heading }, i) => x !== before[i].x || y !== before[i].y || heading !== before[i].heading);
    // A swimmer that never thrusts has no course, but still turns.
    expect(stirred.length).toBeGreaterThan(4);
    await expectSound(sandbox);
    const expected =
      /spawning: this has no effect for a, as it has no behaviour|^Ignored the acceleration .* has one speed/;
    expect(noticesOf(sandbox).filter((message) => !expected.test(message))).toEqual([]);
  },
);

test('a species of random traits either runs soundly or is refused at load with the reason', async () => {
  const others = traits.map(({ name }) => name).filter((name) => !MINDS.includes(name) && !MOTIONS.includes(name));
  /** Adds the traits that the chosen ones name as needs, so that a fair share can work. */
  const withNeeds = (names) => {
    const all = new Set(names);
    for (const name of all)
      for (const need of traits.find((trait) => trait.name === name).needs ?? []) if (need.name) all.add(need.name);
    return [...all];
  };
  const maybe = (names) => fc.option(fc.constantFrom(...names), { freq: 10 });
  const species = fc
    .record({
      mind: maybe(MINDS),
      motion: maybe(MOTIONS),
      rest: fc.shuffledSubarray(others, { maxLength: 7 }),
      mend: fc.nat(9),
      pace: fc.integer({ min: 1, max: 3 }),
      worth: fc.constantFrom(0.1, 1, 7),
    })
    .map(({ mind, motion, rest, mend, pace, worth }) => {
      const names = [mind, motion, ...rest].filter(Boolean);
      return { pace, worth, ...speciesOf(mend ? withNeeds(names) : names) };
    });
  const outcomes = { ran: 0, refused: 0 };
  const holds = async (a, b) => {
    const sandbox = await arena(a, b).catch((error) => {
      expect(error).toBeInstanceOf(ScenarioError);
      for (const { field, message } of error.problems)
        expect(`${field} ${message}`).toMatch(/^species\.[ab]\b.* (needs|keep one|cannot also)/);
    });
    outcomes[sandbox ? 'ran' : 'refused']++;
    if (sandbox) await expectSound(sandbox);
  };
  await fc.assert(fc.asyncProperty(species, species, holds), { seed: 1, numRuns: 300 });
  expect(Math.min(outcomes.ran, outcomes.refused)).toBeGreaterThan(50);
});
