import {
  Breeding,
  bear,
  defaultRegistry,
  defineSystem,
  defineTrait,
  extendRegistry,
  loadScenario,
  releaseCreature,
  Sandbox,
} from 'ecotone';
import { describe, expect, test } from 'vitest';
import { expectShare } from '../support/shares.ts';
import { expectBalanced, problemsOf, sound } from '../support/worlds.ts';

const GRID = { x: { from: 0.5, step: 1 }, y: { from: 0.5, step: 1 } };
const STILL = { energy: {}, walk: { cost: 0 }, size: { radius: 0.4 } };
const withoutWalking = { systems: { walk: false } };
const world = (mouse, populate, more = {}) =>
  sound({ species: { mouse }, populate: populate.map((one) => ({ species: 'mouse', ...one })), ...more });
const childrenOf = (sandbox) => sandbox.agents().filter(({ generation }) => generation > 0);
const parentsOf = (sandbox) => {
  const names = new Map(sandbox.agents().map(({ uid, name }) => [uid, name]));
  return childrenOf(sandbox).map(({ parent, otherParent }) => `${names.get(parent)} ${names.get(otherParent)}`);
};

/** The ticks in which anything is born. */
function birthTicks(sandbox, ticks) {
  const births = () => sandbox.measure()['mouse.births'];
  return Array.from({ length: ticks }, (_, i) => i + 1).filter(() => {
    const before = births();
    sandbox.step();
    return births() > before;
  });
}

async function withPlugin(plugin, document) {
  const registry = extendRegistry(defaultRegistry, plugin);
  return Sandbox.create(await loadScenario({ format: 2, ...document }, { registry }));
}

describe('death', () => {
  test('each dies in the tick in which it reaches its own lifespan', async () => {
    const mouse = { genes: { span: 3 }, energy: {}, lifespan: { ticks: '= span' } };
    const sandbox = await world(mouse, [{ count: 2 }, { genes: { span: 5 } }]);
    const counts = Array.from({ length: 5 }, () => {
      sandbox.step();
      return sandbox.agents().length;
    });
    expect(counts).toEqual([3, 3, 1, 1, 0]);
    expect(sandbox.measure()['mouse.diedOf:age']).toBe(3);
    expectBalanced(sandbox);
  });

  test('a chance of death leaves a geometric share, and corpses if they have that trait', async () => {
    const mouse = { energy: { dies: 'never' }, corpse: {}, mortality: { chance: '= age > 2 ? 0.1 : 0' } };
    const sandbox = await world(mouse, [{ count: 3000 }]);
    sandbox.step(7);
    expectShare(sandbox.agents(), ({ corpse }) => !corpse, 0.9 ** 5);
    expect(sandbox.measure()['mouse.diedOf:chance']).toBe(3000 - sandbox.measure()['mouse.count']);
  });
});

describe('maturity and the wait between births', () => {
  const fertility = { maturity: '= generation == 0 ? 4 : 1000', wait: 3 };
  const WAYS = {
    budding: { energy: {}, budding: { at: 0 } },
    mating: { energy: {}, mating: { bar: 0, gift: 0.1 } },
    'mating by choice': { energy: {}, mating: { bar: 0, gift: 0.1 }, mateChoice: {} },
    seeding: { rooted: {}, seeding: { chance: 1, range: 9 } },
    'a rule': { rules: [{ name: 'litter', do: 'breed(); breed()' }] },
    spawning: { energy: {}, spawning: {}, script: { source: 'function propose() { return { spawn: [{}] } }' } },
  };

  test.each(Object.keys(WAYS))('hold for %s', async (way) => {
    const count = way.startsWith('mating') ? 2 : 1;
    const sandbox = await world({ ...WAYS[way], fertility }, [{ at: [5, 5], count }]);
    expect(birthTicks(sandbox, 11)).toEqual([4, 7, 10]);
    expect(sandbox.measure()['mouse.births']).toBe(3);
  });

  test('hold for division', async () => {
    const mouse = { energy: { income: 200 }, division: {}, fertility: { maturity: 4 } };
    expect(birthTicks(await world(mouse, [{}]), 9)).toEqual([4, 8]);
  });

  test("hold for a plugin's way of breeding, which knows nothing of them", async () => {
    const Split = defineTrait({ name: 'split', about: '', params: {}, fills: [Breeding] });
    const run = (inside, { members }) => {
      for (const one of members) bear(inside, one, 1, 1);
    };
    const split = defineSystem({ name: 'split', phase: 'reproduction', about: '', trait: Split, run });
    const document = { species: { mouse: { split: {}, fertility } }, populate: [{ species: 'mouse' }] };
    expect(birthTicks(await withPlugin({ traits: [Split], systems: [split] }, document), 11)).toEqual([4, 7, 10]);
  });

  test.each([
    { energy: {}, mating: { bar: 0, gift: 0.1 } },
    {
      rules: [
        { name: 'pair', do: "if (sex == 'female') breed(best(mouse, o => o.sex == 'male' && o.generation == 0))" },
      ],
    },
  ])('hold for the father too', async (way) => {
    const mouse = { ...way, sexes: {}, fertility: { ...fertility, wait: "= sex == 'male' ? 5 : 0" } };
    const sandbox = await world(
      mouse,
      ['female', 'male'].map((sex) => ({ at: [5, 5], vars: { sex } })),
    );
    expect(birthTicks(sandbox, 11)).toEqual([4, 9]);
  });
});

describe('sexes', () => {
  test('are drawn by a chance that can read genes, and formulas read them from birth', async () => {
    const mouse = {
      genes: { bias: 0.8 },
      sexes: { female: '= bias' },
      size: { radius: "= sex == 'male' ? 2 : 1" },
    };
    const sandbox = await world(mouse, [{ count: 2000 }]);
    expectShare(sandbox.agents(), ({ vars }) => vars.sex === 'female', 0.8);
    expect(sandbox.measure()['mouse.males']).toBe(sandbox.agents().filter(({ radius }) => radius === 2).length);
  });

  const PLACES = {
    'on a tile': STILL,
    'where they overlap': { energy: {} },
    'by choice': { ...STILL, mateChoice: {} },
  };
  test.each(Object.keys(PLACES))('pair a female, who is the mother, with a male %s', async (place) => {
    const mouse = { ...PLACES[place], sexes: {}, mating: {} };
    const one = (sex, energy) => ({
      grid: { x: { from: 0.5, step: 2 }, y: { from: 0.5, step: 2 } },
      name: sex,
      vars: { sex },
      energy,
    });
    const more = place === 'where they overlap' ? {} : withoutWalking;
    for (const sex of ['female', 'male']) {
      const alike = await world(mouse, [one(sex, 100), one(sex, 100)], more);
      alike.step();
      expect(childrenOf(alike)).toEqual([]);
      const mixed = await world(
        mouse,
        [one(sex, 100), one(sex, 99), one(sex === 'male' ? 'female' : 'male', 60)],
        more,
      );
      mixed.step();
      expect(parentsOf(mixed)).toEqual(Array(100).fill('female male'));
    }
  });

  test('a rule gets no child from two of one sex', async () => {
    const mouse = { sexes: { female: 1 }, rules: [{ name: 'pair', do: 'breed(pick(mouse))' }] };
    expect(birthTicks(await world(mouse, [{ count: 5 }]), 3)).toEqual([]);
  });

  test('can be decided by chromosomes', async () => {
    const mouse = {
      genes: { pair: { alleles: { X: 1, Y: 0 }, diploid: true } },
      vars: { sex: { choices: ['female', 'male'], start: "= copies(pair, 'Y') ? 'male' : 'female'" } },
      ...STILL,
      sexes: {},
      mating: {},
    };
    const sandbox = await world(mouse, [{ grid: GRID }, { grid: GRID, genes: { pair: ['X', 'Y'] } }], withoutWalking);
    sandbox.step();
    expectShare(childrenOf(sandbox), ({ vars }) => vars.sex === 'male', 0.5);
    expect(childrenOf(sandbox).every(({ vars, copies }) => copies.pair.includes('Y') === (vars.sex === 'male'))).toBe(
      true,
    );
  });

  test('refuse a variable called sex that is something else', async () => {
    const problems = await problemsOf({ format: 2, species: { mouse: { sexes: {}, vars: { sex: 1 } } } });
    expect(problems.join()).toContain('sex must have the choices female and male');
  });
});

describe('mate choice', () => {
  const suitors = [1, 4, 9].map((tail) => ({
    at: [5 + tail / 4, 5],
    name: `m${tail}`,
    vars: { sex: 'male' },
    genes: { tail },
  }));
  async function chosen(taste, mateChoice) {
    const mouse = { genes: { tail: 0, taste: 0 }, energy: {}, sexes: {}, mating: {}, mateChoice };
    const sandbox = await world(mouse, [
      { at: [5, 5], name: 'f', vars: { sex: 'female' }, genes: { taste } },
      ...suitors,
    ]);
    sandbox.step();
    return parentsOf(sandbox);
  }
  const score = '= -abs(mate.tail - taste)';

  test("goes by the chooser's genes and the candidate's", async () => {
    expect(await chosen(5, { score, within: 5 })).toEqual(['f m4']);
    expect(await chosen(8, { score, within: 5 })).toEqual(['f m9']);
  });

  test('keeps to its distance, and to the least score that it accepts', async () => {
    expect(await chosen(8, { score, within: '= taste / 4' })).toEqual(['f m4']);
    expect(await chosen(7, { score, within: 5, least: -2 })).toEqual(['f m9']);
    expect(await chosen(7, { score, within: 5, least: -1.9 })).toEqual([]);
  });

  test('without a score favours neither the old nor the strong, as chooser or as chosen', async () => {
    const three = [100, 90, 80].map((energy) => ({ grid: GRID, name: `e${energy}`, energy }));
    const sandbox = await world({ ...STILL, mating: {}, mateChoice: {} }, three, withoutWalking);
    sandbox.step();
    for (const { name } of three) expectShare(parentsOf(sandbox), (couple) => couple.includes(name), 2 / 3);
  });

  test("names a candidate's misspelt gene, and knows no candidate in other formulas", async () => {
    const problems = (mateChoice) =>
      problemsOf({ format: 2, species: { mouse: { genes: { tail: 0 }, energy: {}, mating: {}, mateChoice } } });
    expect((await problems({ score: '= mate.tial' })).join()).toContain('tail');
    expect((await problems({ least: '= mate.tail' })).join()).toContain('"mate"');
  });
});

describe('rooted species', () => {
  const tilesOf = (sandbox) => sandbox.agents().map(({ x, y }) => `${x} ${y}`);

  test('seed the whole square within their range, with the energy of a founder', async () => {
    const mouse = { rooted: {}, edible: { energy: 7 }, seeding: { chance: '= generation == 0', range: 2 } };
    const sandbox = await world(mouse, [{ at: [0.5, 0.5] }]);
    sandbox.step(300);
    const sides = [18.5, 19.5, 0.5, 1.5, 2.5];
    expect(tilesOf(sandbox).sort()).toEqual(sides.flatMap((x) => sides.map((y) => `${x} ${y}`)).sort());
    expect(sandbox.measure()['mouse.meanEnergy']).toBe(7);
    expectBalanced(sandbox);
  });

  test('pay for each seed, even one that is lost', async () => {
    const sandbox = await world({ rooted: {}, energy: { start: 10 }, seeding: { chance: 1, cost: 3 } }, [
      { fill: true },
    ]);
    sandbox.step(5);
    expect(sandbox.measure()).toMatchObject({ 'mouse.count': 400, 'mouse.meanEnergy': 1 });
    expectBalanced(sandbox);
  });

  test.each([{ budding: { at: 0 } }, { division: { above: 150 } }, { mating: { bar: 0 } }, { seeding: { chance: 1 } }])(
    'spread over free tiles by %o, one of a layer to each',
    async (way) => {
      const plant = { rooted: { layer: 'ground' }, energy: { income: 200 }, ...way };
      const sandbox = await sound({
        world: { width: 6, height: 6, edges: 'wall' },
        species: { grass: plant, weed: plant },
        populate: ['grass', 'weed'].map((species) => ({ species, count: 10 })),
      });
      sandbox.step(40);
      expect(new Set(tilesOf(sandbox)).size).toBe(sandbox.agents().length);
      expect(sandbox.agents().length).toBeGreaterThan(30);
      expectBalanced(sandbox);
    },
  );

  test('of different layers share tiles', async () => {
    const species = {
      grass: { rooted: { layer: 'ground' } },
      tree: { rooted: { layer: 'canopy' } },
      moss: { rooted: {} },
    };
    const sandbox = await sound({
      species,
      populate: Object.keys(species).map((one) => ({ species: one, fill: true })),
    });
    expect(sandbox.agents()).toHaveLength(1200);
  });

  test('win a tile that both seed as often as each other, whatever their names', async () => {
    const plant = { rooted: { layer: 'ground' }, seeding: { chance: 1 } };
    const sandbox = await sound({
      world: { width: 200, height: 200 },
      species: { grass: plant, weed: plant },
      populate: ['grass', 'weed'].map((species) => ({ species, count: 14_000 })),
    });
    sandbox.step();
    expectShare(childrenOf(sandbox), ({ species }) => species === 'grass', 0.5);
  });
});

describe('all together', () => {
  const mouse = {
    genes: { tail: { start: 1, spread: 0.1 } },
    energy: { income: 5 },
    wander: {},
    fly: { speed: 0.5 },
    mating: {},
    sexes: { female: '= 0.5 + tail / 100' },
    mateChoice: { score: '= mate.tail + random()', within: 3 },
    fertility: { maturity: 5, wait: 6 },
    lifespan: { ticks: 20 },
    mortality: { chance: '= count(mouse) / 4000' },
  };
  const herb = { rooted: { layer: 'ground' }, seeding: {}, lifespan: { ticks: 15 } };
  const document = {
    format: 2,
    world: { width: 20, height: 20 },
    species: { mouse, herb },
    populate: ['mouse', 'herb'].map((species) => ({ species, count: 60 })),
  };

  test('a save goes on exactly as the run does', async () => {
    const sandbox = await sound(document);
    sandbox.step(23);
    const copy = await Sandbox.create(await loadScenario(sandbox.save()));
    for (const one of [sandbox, copy]) one.step(20);
    expect(copy.hash()).toBe(sandbox.hash());
    expect(sandbox.measure()['mouse.births']).toBeGreaterThan(60);
    expectBalanced(sandbox);
  });

  test("ages go by an include's pace, and the distance of a choice by its scale", async () => {
    const life = { fertility: { maturity: '= generation == 0 ? 2 : 99', wait: 3 }, lifespan: { ticks: 6 } };
    const scenario = {
      format: 2,
      world: { width: 10, height: 10 },
      species: { mouse: { ...life, energy: {}, mating: { bar: 0 }, sexes: {}, mateChoice: { within: 3 } } },
      populate: ['female', 'male'].map((sex, i) => ({ species: 'mouse', at: [1 + 2.5 * i, 1], vars: { sex } })),
    };
    const sandbox = await sound({ include: [{ as: 'west', scenario, pace: 3, worth: 5, scale: 2 }] });
    const after = (ticks) => {
      sandbox.step(ticks);
      return ['births', 'deaths'].map((name) => sandbox.measure()[`west/mouse.${name}`]).join();
    };
    expect([5, 1, 8, 1, 2, 1].map(after)).toEqual(['0,0', '1,0', '1,0', '2,0', '2,0', '2,2']);
    expectBalanced(sandbox);
  });

  test('a kept creature has its sex and its life history', async () => {
    const sandbox = await sound(document);
    const other = await sound({});
    for (const sex of ['female', 'male']) {
      const agent = sandbox.agents('mouse').find(({ vars }) => vars.sex === sex);
      releaseCreature(other, sandbox.keep(agent), [5, 5]);
    }
    expect(other.agents().map(({ vars }) => vars.sex)).toEqual(['female', 'male']);
    other.step(4);
    expect(childrenOf(other)).toEqual([]);
    other.step(15);
    expect(childrenOf(other).length).toBeGreaterThan(0);
  });
});

test('a plugin that has the name of one of these traits or systems keeps it', async () => {
  const Own = defineTrait({ name: 'lifespan', about: '', params: {} });
  const run = ({ body }, { members }) => {
    for (const one of members) body.x[one] += 1;
  };
  const plugin = {
    traits: [Own],
    systems: [defineSystem({ name: 'dieOfAge', phase: 'movement', about: '', trait: Own, run })],
  };
  const sandbox = await withPlugin(plugin, {
    species: { mouse: { lifespan: {} } },
    populate: [{ species: 'mouse', at: [0, 0] }],
  });
  sandbox.step(2);
  expect(sandbox.agents()[0].x).toBe(2);
  expect(() => extendRegistry(extendRegistry(defaultRegistry, plugin), plugin)).toThrow(
    'Two traits are called lifespan',
  );
});
