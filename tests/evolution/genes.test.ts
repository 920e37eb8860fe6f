import { loadScenario, Sandbox } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { expectShare, share } from '../support/shares.ts';
import { builtIn, sound } from '../support/worlds.ts';

const childrenOf = (sandbox, species?) => sandbox.agents(species).filter(({ generation }) => generation > 0);

describe('a child has its parent’s genes, but for mutation', () => {
  const genes = {
    mark: '= random()',
    coat: { alleles: { dark: 1, light: 1 }, diploid: true },
    size: { start: 1, spread: 0.1 },
  };
  function expectInherited(parents, children) {
    const byUid = new Map(parents.map((one) => [one.uid, one]));
    const heirs = children.filter(({ parent }) => byUid.has(parent));
    expect(heirs.length).toBeGreaterThan(3);
    for (const child of heirs) {
      const parent = byUid.get(child.parent);
      expect([child.genes.mark, child.copies]).toEqual([parent.genes.mark, parent.copies]);
      expect(child.genes.size).not.toBe(parent.genes.size);
    }
  }

  const WAYS = {
    budding: { energy: {}, budding: { at: 0 } },
    division: { energy: { income: 200 }, division: {} },
    seeding: { rooted: {}, seeding: { chance: 1 } },
    spawning: { energy: {}, spawning: {}, script: { source: 'function propose() { return { spawn: [{}] } }' } },
    'a rule': { rules: [{ name: 'litter', do: 'breed()' }] },
  };
  test.each(Object.keys(WAYS))('by %s, in an include with a pace', async (way) => {
    const scenario = {
      format: 2,
      world: { width: 20, height: 20 },
      species: { mouse: { genes, ...WAYS[way] } },
      populate: [{ species: 'mouse', count: 20 }],
    };
    const sandbox = await sound({ include: [{ as: 'west', scenario, pace: 2 }] });
    const parents = sandbox.agents();
    sandbox.step(4);
    expectInherited(parents, childrenOf(sandbox));
  });

  test('by brood', async () => {
    const sandbox = await builtIn('ants', { set: { 'species.ant.genes': genes, 'species.ant.brood.limit': 1000 } });
    const parents = sandbox.agents('ant');
    sandbox.step(600);
    expectInherited(parents, childrenOf(sandbox, 'ant'));
  });
});

describe('measures', () => {
  const scenario = {
    format: 2,
    world: { width: 5, height: 5 },
    species: { pea: { genes: { size: 0, tall: false, coat: { alleles: { a: 1, b: 1, c: 1 }, diploid: true } } } },
    populate: [
      { species: 'pea', count: 3, genes: { size: 1, coat: ['a', 'b'] } },
      { species: 'pea', genes: { size: 5, tall: true, coat: 'b' } },
    ],
  };

  test("give a number's mean and spread, and the share of each allele, hidden or not", async () => {
    const sandbox = await sound({ include: [{ as: 'west', scenario }] });
    const wanted = {
      'west/pea.mean:size': 2,
      'west/pea.sd:size': Math.sqrt(3),
      'west/pea.mean:tall': 0.25,
      'west/pea.share:coat:a': 3 / 8,
      'west/pea.share:coat:b': 5 / 8,
      'west/pea.share:coat:c': 0,
    };
    expect(sandbox.measure()).toMatchObject(wanted);
    for (const [name, value] of Object.entries(wanted)) expect(sandbox.value(name)).toBe(value);
  });

  test('are null when nobody is left', async () => {
    const sandbox = await Sandbox.create(await loadScenario(scenario));
    sandbox.execute('for (const o of pea) o.die()');
    expect(sandbox.measure()).toMatchObject({ 'pea.mean:size': null, 'pea.sd:size': null, 'pea.share:coat:a': null });
  });
});

describe("the mutation trait's rate", () => {
  async function changes(mutation) {
    const set = {
      'species.animal.mutation': mutation,
      'species.animal.budding.at': 1,
      'populate.founders.count': 1500,
    };
    const sandbox = await builtIn('jungle', { set });
    const before = new Map(sandbox.agents('animal').map(({ uid, genome }) => [uid, Object.values(genome).flat()]));
    sandbox.step();
    return childrenOf(sandbox, 'animal').map(({ parent, genome }) =>
      Object.values(genome)
        .flat()
        .map((gene, i) => gene !== before.get(parent)[i]),
    );
  }

  test('is the chance of the one step', async () => {
    const changed = (genes) => genes.includes(true);
    const always = share(await changes({}), changed);
    expect(always).toBeGreaterThan(0.5);
    expectShare(await changes({ rate: 0.25 }), changed, always / 4);
    expect(share(await changes({ rate: 0 }), changed)).toBe(0);
  });

  test('is the chance for each gene, if all can change', async () => {
    const mutation = { kind: 'gaussian', spread: 3 };
    const always = share((await changes(mutation)).flat(), Boolean);
    expect(always).toBeGreaterThan(0.5);
    expectShare((await changes({ ...mutation, rate: 0.25 })).flat(), Boolean, always / 4);
  });
});
