/** An include's `for`, and the parts in scenarios/library. */
import { releaseCreature, Sandbox } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { builtIn, expectBalanced, noticesOf, problemsOf, sound } from '../support/worlds.ts';

const PARTS = ['seasons', 'day-night', 'ageing', 'infection', 'camouflage', 'fire'];
const part = (name, takers, set = {}) => ({ scenario: `library/${name}`, for: takers, set });
const giving = (gives, more = {}) => ({ format: 2, gives, ...more });
const COUNTER = giving({ vars: { n: 0 }, rules: [{ name: 'count', do: 'n += $step' }] }, { knobs: { step: 1 } });
const oneOfEach = (species) => ({ species, populate: Object.keys(species).map((name) => ({ species: name })) });
const counts = (sandbox) => Object.fromEntries(sandbox.agents().map(({ species, vars }) => [species, vars?.n]));

describe('an include with for', () => {
  test('gives to the species and tags named, and not to those that extend them', async () => {
    const sandbox = await sound({
      include: [{ scenario: COUNTER, for: ['hare', 'bird'], set: { step: 2 } }],
      ...oneOfEach({ hare: {}, leveret: { extend: 'hare' }, owl: { tags: ['bird'] } }),
    });
    sandbox.step(3);
    expect(counts(sandbox)).toEqual({ hare: 6, leveret: undefined, owl: 6 });
  });

  test('can be made twice, with other settings, under a name', async () => {
    const sandbox = await sound({
      include: [
        { scenario: COUNTER, for: ['hare'] },
        { scenario: COUNTER, for: ['owl'], as: 'quick', set: { step: 5 } },
      ],
      ...oneOfEach({ hare: {}, owl: {} }),
    });
    sandbox.step(2);
    expect(counts(sandbox)).toEqual({ hare: 2, owl: 10 });
  });

  test("inside a guest, gives to that guest's species at its pace", async () => {
    const guest = { format: 2, include: [{ scenario: COUNTER, for: ['hare'] }], ...oneOfEach({ hare: {} }) };
    const sandbox = await sound({ include: [{ scenario: guest, as: 'slow', pace: 2 }], ...oneOfEach({ hare: {} }) });
    sandbox.step(6);
    expect(counts(sandbox)).toEqual({ hare: undefined, 'slow/hare': 3 });
  });

  test("inside a guest, gives by a tag to that guest's species alone", async () => {
    const birds = oneOfEach({ owl: { tags: ['bird'] } });
    const scenario = { format: 2, include: [{ scenario: COUNTER, for: ['bird'] }], ...birds };
    const sandbox = await sound({ include: ['east', 'west'].map((as) => ({ scenario, as })), ...birds });
    sandbox.step(2);
    expect(counts(sandbox)).toEqual({ owl: undefined, 'east/owl': 2, 'west/owl': 2 });
  });

  test('can be added to a running world', async () => {
    const sandbox = await sound(oneOfEach({ hare: {} }));
    sandbox.step(4);
    sandbox.apply({ add: { as: 'late', scenario: COUNTER, for: ['hare'] } });
    sandbox.step(3);
    expect(counts(sandbox)).toEqual({ hare: 3 });
  });

  test('replaces only the parameters that it names, in a save too, and a setting has the last word', async () => {
    const sandbox = await sound({
      include: [{ scenario: giving({ energy: { upkeep: 2 } }), for: ['ant', 'bee', 'cat'] }],
      set: { 'species.cat.energy.upkeep': 5 },
      ...oneOfEach({ ant: {}, bee: { energy: { upkeep: 9, income: 3 } }, cat: {} }),
    });
    for (const run of [sandbox, await Sandbox.restore(sandbox.save())]) {
      run.step(1);
      expect(run.agents().map(({ energy }) => energy)).toEqual([98, 101, 95]);
    }
  });

  test.each([
    [{ scenario: COUNTER, for: ['hair'] }, /for: there is no species or tag called "hair".*hare/],
    [{ scenario: COUNTER, for: ['owl'] }, /for: owl already has a variable called n/],
    [{ scenario: { format: 2 }, for: ['hare'] }, /for: that scenario has no gives: section/],
    [{ scenario: giving({ enrgy: {} }), for: ['hare'] }, /gives\.enrgy: .*energy/],
    [{ scenario: giving({ energy: 3 }), for: ['hare'] }, /gives\.energy: expected its parameters/],
    [{ scenario: giving([1]), for: ['hare'] }, /gives: expected traits/],
  ])('is refused with the reason: %#', async (entry, reason) => {
    const document = { format: 2, include: [entry], ...oneOfEach({ hare: {}, owl: { vars: { n: 7 } } }) };
    expect(await problemsOf(document)).toContainEqual(expect.stringMatching(reason));
  });

  test('is asked for, if the file would do nothing without it', async () => {
    expect(noticesOf(await sound({ include: ['library/ageing'] }))).toEqual([expect.stringContaining('with for:')]);
    expect(noticesOf(await sound({ include: ['library/seasons'] }))).toEqual([]);
  });
});

/** A walker, a swimmer, a flier and a puck, and a guest at another scale. */
const FAMILIES = [
  ['savanna', 'animal'],
  ['ants', 'ant'],
  ['cells', 'cell'],
  ['flock', 'bird'],
  ['pucks-dev-3', 'zigzag'],
  ['ecotone', 'pond/cell'],
];

describe.each(FAMILIES)('in %s, for %s', (world, species) => {
  /** The world once it has some of them. */
  async function withParts(...parts) {
    const sandbox = await builtIn({ format: 2, include: [world, ...parts] });
    sandbox.apply({ place: { species, count: 10 } });
    return sandbox;
  }
  const deaths = (sandbox, cause) => sandbox.measure()[`${species}.diedOf:${cause}`];

  test('the parts run together, balance, and are saved', async () => {
    const sandbox = await withParts(
      ...PARTS.map((name) => part(name, [species], name === 'day-night' ? { dayPeriod: 20 } : {})),
    );
    sandbox.step(15);
    const copy = await Sandbox.restore(sandbox.save());
    for (const run of [sandbox, copy]) run.step(15);
    expect([copy.hash(), noticesOf(sandbox)]).toEqual([sandbox.hash(), []]);
    expectBalanced(sandbox);
  });

  test('night stills them, and day does not', async () => {
    const sandbox = await withParts(part('day-night', [species], { dayPeriod: 8 }));
    const moved = Array.from({ length: 12 }, () => {
      const before = new Map(sandbox.agents(species).map(({ uid, x, y }) => [uid, `${x} ${y}`]));
      sandbox.step(1);
      return +sandbox.agents(species).some(({ uid, x, y }) => before.has(uid) && before.get(uid) !== `${x} ${y}`);
    });
    expect(moved.slice(2).join('')).toBe('1100001111');
  });

  test('age, illness and standing out each kill', async () => {
    const sandbox = await withParts(
      part('ageing', [species], { medianLife: 12 }),
      part('infection', [species], { spillover: 0.2, illnessLength: 4, lethality: 0.7 }),
      part('camouflage', [species], { spotting: 0.2 }),
    );
    sandbox.apply({ place: { species, count: 30 } });
    sandbox.step(20);
    for (const cause of ['age', 'illness', 'spotted']) expect(deaths(sandbox, cause), cause).toBeGreaterThan(0);
  });
});

describe('each part', () => {
  const crowd = (entry, count, hare = {}, more = {}) =>
    sound({ include: [entry], species: { hare }, populate: [{ species: 'hare', count }], ...more });

  test('seasons: creatures and food lose energy in winter alone', async () => {
    const sandbox = await sound({
      include: [part('seasons', ['hare', 'kale'], { yearLength: 4, winterLoss: 0.25 })],
      ...oneOfEach({ hare: { energy: { start: 8 } }, kale: { edible: { energy: 8 } } }),
    });
    const year = [1, 2, 3, 4].map(() => {
      sandbox.step(1);
      return [sandbox.measure().season, ...sandbox.agents().map(({ energy }) => energy)];
    });
    const near = (row) => row.map((value) => expect.closeTo(value, 9));
    expect(year).toEqual([near([1, 8, 8]), near([0, 8, 8]), near([-1, 6, 6]), near([0, 6, 6])]);
  });

  test('day and night: the nocturnal sleep by day, even if they cannot move', async () => {
    const sandbox = await crowd(part('day-night', ['hare'], { dayPeriod: 4, nocturnal: true }), 1);
    const day = [1, 2, 3, 4].map(() => {
      sandbox.step(1);
      return sandbox.agents()[0].vars.asleep;
    });
    expect(day).toEqual([true, true, false, false]);
  });

  test.each([1, 6])("ageing: survival follows Gompertz's curve, with %i doublings", async (riskDoublings) => {
    const sandbox = await crowd(part('ageing', ['hare'], { medianLife: 20, riskDoublings }), 4000);
    for (const age of [10, 20, 30]) {
      sandbox.step(10);
      const alive = 0.5 ** ((2 ** ((riskDoublings * age) / 20) - 1) / (2 ** riskDoublings - 1));
      expect(Math.abs(sandbox.counts().hare / 4000 - alive)).toBeLessThan(0.025);
    }
  });

  test('infection: it passes between species in reach, and no further', async () => {
    const set = { contagion: 1, spillover: 0, illnessLength: 100_000, contactRange: 3 };
    const sandbox = await sound({
      include: [part('infection', ['hare', 'fox'], set)],
      species: { hare: { size: { radius: 0.5 } }, fox: { extend: 'hare' } },
      populate: [
        { species: 'hare', at: [1, 1], vars: { infection: 'sick' } },
        { species: 'fox', at: [2, 1] },
        { species: 'hare', at: [3, 1] },
        { species: 'hare', at: [5, 1] },
      ],
    });
    sandbox.step(10);
    const health = sandbox.agents().toSorted((a, b) => a.x - b.x);
    expect(health.map(({ vars }) => vars.infection)).toEqual(['sick', 'sick', 'sick', 'well']);
  });

  test('infection: the share that die of it is its lethality, and the rest are immune', async () => {
    const set = { spillover: 1, contactRange: 0, illnessLength: 2, lethality: 0.3, immunityLoss: 0 };
    const sandbox = await crowd(part('infection', ['hare'], set), 2000);
    sandbox.step(30);
    expect(Math.abs(sandbox.counts().hare / 2000 - 0.7)).toBeLessThan(0.035);
    expect(sandbox.evaluate("any(hare, o => o.infection != 'immune')")).toBe(false);
  });

  test.each([
    ['wolves', 'sheep', 150],
    ['savanna', 'animal', 150],
  ])(
    "camouflage: in %s the %s come towards the ground's shade, unless nothing spots them",
    async (world, species, ticks) => {
      const shadeWith = async (set) => {
        const sandbox = await builtIn({ format: 2, include: [world, part('camouflage', [species], set)] });
        sandbox.apply({ place: { species, count: 200 } });
        sandbox.step(ticks);
        return sandbox.measure()[`${species}.mean:shade`] as number;
      };
      const gapWith = async (spotting) =>
        (await shadeWith({ spotting, groundShade: 0.9 })) - (await shadeWith({ spotting, groundShade: 0.1 }));
      expect(await gapWith(0.06)).toBeGreaterThan(0.35);
      expect(await gapWith(0)).toBe(0);
    },
  );

  test('fire: it spreads through brush and burns those who take it, but not in the rains or on bare soil', async () => {
    const burntWith = async (...schedule) => {
      const entry = part('fire', ['hare'], { lightning: 1, brushGrowth: 0.01, burnChance: 1 });
      const sandbox = await crowd(entry, 200, {}, { world: { width: 50, height: 50 }, schedule });
      sandbox.step(150);
      return 200 - sandbox.counts().hare;
    };
    expect(await burntWith()).toBeGreaterThan(150);
    expect(await burntWith({ at: 0, execute: { do: 'rain = 1' } })).toBeLessThan(15);
    expect(await burntWith({ at: 0, field: { name: 'soil', value: 0, in: 'everywhere' } })).toBe(0);
  });

  test('hunters: they eat those who take it, at the scale of another world too, but none that is too wide', async () => {
    const eatenWith = async (girth) => {
      const sandbox = await builtIn({
        format: 2,
        include: ['jungle', { ...part('hunters', ['animal']), as: 'pack', scale: 0.1 }],
        set: { 'populate.founders.count': 0 },
        populate: [{ species: 'animal', count: 50, energy: 100, genes: { girth } }],
      });
      sandbox.step(60);
      expectBalanced(sandbox);
      return sandbox.measure()['animal.diedOf:eaten'] ?? 0;
    };
    expect(await eatenWith(1)).toBeGreaterThan(10);
    expect(await eatenWith(8)).toBe(0);
  });

  test('a kept creature takes its parts along', async () => {
    const home = await sound({
      include: PARTS.map((name) => part(name, ['hare'], name === 'ageing' ? { medianLife: 10 } : {})),
      ...oneOfEach({ hare: { energy: {} } }),
    });
    const away = await builtIn('jungle');
    releaseCreature(away, home.keep(home.agents()[0]), [5, 5]);
    away.step(30);
    expect(Object.entries(away.measure()).find(([name]) => name.endsWith('hare.diedOf:age'))?.[1]).toBe(1);
  });

  test.each(['jungle', 'savanna', 'cells', 'ants', 'wolves', 'flock', 'pucks-dev-20'])(
    'all five fit every species of %s, with no clash of names',
    async (world) => {
      const names = (await builtIn(world)).species.map(({ name }) => name);
      const sandbox = await builtIn({ format: 2, include: [world, ...PARTS.map((name) => part(name, names))] });
      sandbox.step(3);
      expectBalanced(sandbox);
    },
  );

  test.each(PARTS)('%s is a sound file alone', async (name) => {
    expect(noticesOf(await builtIn(`library/${name}`))).toEqual([]);
  });
});
