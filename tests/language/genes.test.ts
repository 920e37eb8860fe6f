import { loadScenario, releaseCreature, Sandbox } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { expectShare, share } from '../support/shares.ts';
import { builtIn, problemsOf, sound } from '../support/worlds.ts';

const COAT = { alleles: { light: 3, dark: 1 }, diploid: true };
const darks = ({ copies }) => copies.coat.filter((allele) => allele === 'dark').length;
const childrenOf = (sandbox) => sandbox.agents('pea').filter(({ generation }) => generation > 0);

const WAYS = {
  mating: { energy: {}, walk: { cost: 0 }, mating: {} },
  'a rule': { rules: [{ name: 'pair', do: 'if (children == 0) breed(pick(here(pea)))' }] },
};

/** The children of 1,600 couples, each alone on its tile. */
async function crossed(way, genes, mother, father) {
  const grid = { x: { from: 0.5, step: 1 }, y: { from: 0.5, step: 1 } };
  const populate = [mother, father].map((values) => ({ species: 'pea', grid, heading: 0, genes: values }));
  const sandbox = await sound({
    world: { width: 40, height: 40 },
    species: { pea: { genes, ...WAYS[way] } },
    populate,
  });
  sandbox.step();
  expect(childrenOf(sandbox)).toHaveLength(1600);
  return childrenOf(sandbox);
}

describe.each(Object.keys(WAYS))('through %s', (way) => {
  test("two heterozygotes give Mendel's ratios, and two genes assort independently", async () => {
    const hybrid = { coat: ['dark', 'light'], skin: ['round', 'wrinkled'] };
    const genes = { coat: { ...COAT, dominant: 'light' }, skin: { alleles: { wrinkled: 1, round: 1 }, diploid: true } };
    const children = await crossed(way, genes, hybrid, hybrid);
    for (const [count, p] of [1 / 4, 1 / 2, 1 / 4].entries()) expectShare(children, (one) => darks(one) === count, p);
    expectShare(children, ({ genes }) => genes.coat === 'light' && genes.skin === 'round', 9 / 16);
    expectShare(children, ({ genes }) => genes.coat === 'dark' && genes.skin === 'wrinkled', 1 / 16);
  });

  test('a single copy comes from either parent, and a diploid number is the mean of one from each', async () => {
    const children = await crossed(way, { a: 0, b: 0, size: { diploid: true } }, { size: 2 }, { a: 1, b: 1, size: 5 });
    expectShare(children, ({ genes }) => genes.a === 1, 1 / 2);
    expectShare(children, ({ genes }) => genes.a === genes.b, 1 / 2);
    expect(share(children, ({ genes }) => genes.size === 3.5)).toBe(1);
  });
});

test('founders are drawn by weight, in Hardy-Weinberg proportions, and copies counts their alleles', async () => {
  const sandbox = await sound({
    species: { pea: { genes: { coat: COAT } } },
    populate: [{ species: 'pea', count: 3000 }],
  });
  const founders = sandbox.agents();
  for (const [count, p] of [9 / 16, 6 / 16, 1 / 16].entries()) expectShare(founders, (one) => darks(one) === count, p);
  expect(sandbox.evaluate("sum(pea, o => copies(o.coat, 'dark'))")).toBe(
    founders.reduce((sum, one) => sum + darks(one), 0),
  );
});

async function budded(genes, more = {}) {
  const pea = { genes, energy: {}, budding: { at: 100 }, ...more };
  const sandbox = await sound({ species: { pea }, populate: [{ species: 'pea', count: 2000 }] });
  sandbox.step();
  return sandbox;
}

test('each gene mutates by its own chance and spread, within its range, and to another allele', async () => {
  const children = childrenOf(
    await budded({
      still: 1,
      size: { start: 1, spread: 0.5 },
      floor: { start: 0, min: 0, spread: 1 },
      rate: 0.2,
      rare: { spread: 1, chance: '= rate' },
      coat: { alleles: { a: 1, b: 0, c: 0 }, chance: 0.5 },
    }),
  ).map(({ genes }) => genes);
  expect(share(children, ({ still, floor }) => still === 1 && floor >= 0)).toBe(1);
  expectShare(children, ({ size }) => size > 1.5, 0.1587);
  expectShare(children, ({ size }) => size < 0.5, 0.1587);
  expectShare(children, ({ rare }) => rare !== 0, 0.2);
  for (const allele of ['b', 'c']) expectShare(children, ({ coat }) => coat === allele, 0.25);
});

test("a child's variables and formulas follow its own genes from birth, and a save goes on alike", async () => {
  const more = { vars: { twice: '= 2 * size' }, size: { radius: '= size' } };
  const sandbox = await budded({ size: { start: 5, spread: 0.5, diploid: true } }, more);
  for (const { genes, vars, radius } of childrenOf(sandbox).slice(0, 20))
    expect([vars.twice, radius]).toEqual([2 * genes.size, genes.size]);
  const copy = await Sandbox.restore(sandbox.save());
  for (const one of [sandbox, copy]) {
    one.set('species.pea.budding.at', 10);
    one.set('species.pea.genes.size.spread', 2);
    one.step();
  }
  expect(copy.hash()).toBe(sandbox.hash());
});

test('both copies outlast an edit, a change of species and being kept', async () => {
  const document = (coat) => ({
    format: 2,
    species: { pea: { genes: { coat } }, pod: { extend: 'pea' } },
    populate: [{ species: 'pea', genes: { coat: ['light', 'dark'] } }],
  });
  const [sandbox, jungle] = [await sound(document(COAT)), await builtIn('jungle')];
  expect(sandbox.agents()[0].genes).toEqual({ coat: 'dark' });
  sandbox.edit(await loadScenario({ world: { width: 20, height: 20 }, ...document({ ...COAT, dominant: 'light' }) }));
  sandbox.execute('become(pod)', 1);
  releaseCreature(jungle, sandbox.keep(sandbox.agents()[0]), [1, 1]);
  for (const one of [sandbox, jungle])
    expect(one.agents().at(-1)).toMatchObject({ genes: { coat: 'light' }, copies: { coat: ['light', 'dark'] } });
});

test.each([
  [{ genes: { size: 1 }, rules: [{ name: 'grow', do: 'size += 1' }] }, /size is a gene/],
  [{ genes: { size: 1 }, vars: { size: 2 } }, /two values are called size/],
  [{ genes: { coat: { ...COAT, dominant: 'darc' } } }, /Did you mean "dark"/],
  [{ genes: { coat: { ...COAT, spread: 1 } } }, /only a number has a spread/],
  [{ genes: { coat: COAT }, vars: { n: "= copies(coat, 'darc')" } }, /no choice called "darc"/],
  [{ vars: { coat: { choices: ['dark'] }, n: "= copies(coat, 'dark')" } }, /expected a gene that has alleles/],
])('%j is refused', async (pea, reason) => {
  expect(await problemsOf({ format: 2, species: { pea } })).toEqual([expect.stringMatching(reason)]);
});

test('declared genes go beside a stock genome, and a costly one is bred out', async () => {
  const set = {
    'species.animal.genes': { toll: { start: 3, min: 1, max: 4, spread: 0.1 } },
    'species.animal.walk.cost': '= toll',
  };
  const sandbox = await builtIn('jungle', { set: { ...set, 'populate.founders.count': 30 } });
  sandbox.step(4000);
  expect(sandbox.evaluate('mean(animal, o => o.toll)')).toBeLessThan(2);
  expect(Object.keys(sandbox.agents('animal')[0])).toEqual(expect.arrayContaining(['genes', 'genome']));
  expect([sandbox.quantities('animal').slice(0, 2), sandbox.takeNotices()]).toEqual([['toll', 'genes'], []]);
});
