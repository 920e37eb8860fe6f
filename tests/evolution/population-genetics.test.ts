/** Each result is held to its theory, beside a control that breaks one of the theory's assumptions and misses it.
 * Mendel's ratios in single crosses are in tests/language/genes.test.ts. */
import { describe, expect, test } from 'vitest';
import { population, WAYS, type Way } from '../support/populations.ts';
import { expectShare, share } from '../support/shares.ts';
import { mean, seeds, summarise } from '../support/statistics.ts';
import { sound } from '../support/worlds.ts';

const diploid = (A = 1, a = 1, more = {}) => ({ alleles: { A, a }, diploid: true, ...more });
const SHARE = 'pea.share:g:A';
const isHybrid = ({ copies }) => copies.g[0] !== copies.g[1];
const PURE = ['A', 'a', 'a', 'a'].map((allele) => ({ g: allele }));

/** Like mates with like. */
const ASSORTING = {
  mating: { traits: { mateChoice: { within: 3, score: '= mate.g == g', least: 1 } } },
  rules: { statements: 'for (const child of range(2 * $size)) { const o = pick(pea); o.breed(o) }' },
};

describe.each(Object.keys(WAYS) as Way[])('through %s', (way) => {
  test('one generation of random mating gives Hardy-Weinberg proportions, and assortative mating does not', async () => {
    const start = { size: 1200, genes: { g: diploid() }, founders: PURE };
    const [mixed, assorted] = [await population(way, start), await population(way, { ...start, ...ASSORTING[way] })];
    for (const _ of seeds(2)) {
      mixed.after(1);
      const peas = mixed.sandbox.agents();
      expectShare(peas, isHybrid, 6 / 16);
      expectShare(peas, ({ genes }) => genes.g === 'a', 9 / 16);
      expectShare(peas, (pea) => pea.genes.g === 'A' && !isHybrid(pea), 1 / 16);
    }
    expect(assorted.after(1)['pea.count']).toBe(1200);
    expect(share(assorted.sandbox.agents(), isHybrid)).toBe(0);
  });

  test('drift takes 1/2N of the heterozygosity in each generation', async () => {
    const loci = seeds(40).map((nth) => `g${nth}`);
    const genes = Object.fromEntries(loci.map((locus) => [locus, diploid()]));
    const heterozygosity = (measures) =>
      mean(loci.map((g) => 2 * measures[`pea.share:${g}:A`] * measures[`pea.share:${g}:a`]));
    const kept = [];
    for (const seed of seeds(25)) {
      const peas = await population(way, { size: 10, genes, seed });
      const start = heterozygosity(peas.after(1));
      kept.push(heterozygosity(peas.after(12)) / start);
    }
    const { mean: found, sd, n } = summarise(kept);
    const errorsFrom = (size) => Math.abs(found - (1 - 1 / (2 * size)) ** 12) / (sd / Math.sqrt(n));
    expect(errorsFrom(WAYS[way].effectiveSize(10))).toBeLessThan(3);
    // The other way of breeding has another variance of family size, and so another effective size.
    expect(errorsFrom(WAYS[way === 'rules' ? 'mating' : 'rules'].effectiveSize(10))).toBeGreaterThan(3);
  });

  test('a favoured allele rises as its fitnesses say, and a neutral one stays', async () => {
    const start = { size: 1000, genes: { g: diploid() }, founders: PURE };
    const favoured = await population(way, { ...start, fitness: "0.6 + 0.2 * copies(o.g, 'A')" });
    let p = 0.25;
    for (const _ of seeds(5)) p *= (0.8 + 0.2 * p) / (0.6 + 0.4 * p);
    expect(Math.abs(favoured.after(5)[SHARE] - p)).toBeLessThan(0.06);
    expect(Math.abs((await population(way, start)).after(5)[SHARE] - p)).toBeGreaterThan(0.2);
  });

  test("the response to selection is the breeder's equation, and there is none if nothing is inherited", async () => {
    const response = async (heritability: number): Promise<number> => {
      // A diploid reads as the mean of two draws, so each has twice the variance that it adds.
      const genes = { g: { start: `= normal(0, sqrt(2 * ${heritability}))`, diploid: true } };
      const traits = { vars: { stature: `= g + normal(0, sqrt(1 - ${heritability}))` } };
      const peas = await population(way, { size: 2000, genes, traits });
      const stature = (): number => peas.sandbox.evaluate('mean(pea, o => o.stature)') as number;
      const before = stature();
      peas.sandbox.execute('for (const o of pea) if (o.stature < 0) o.die()');
      const differential = stature() - before;
      peas.after(1);
      return (stature() - before) / differential;
    };
    for (const heritability of [0, 0.4, 0.8])
      expect(Math.abs((await response(heritability)) - heritability)).toBeLessThan(0.1);
  });

  test('a fitter heterozygote holds both alleles at t / (s + t), and a less fit one loses one', async () => {
    const settled = async (fitness: string): Promise<number> => {
      const peas = await population(way, { size: 300, genes: { g: diploid() }, founders: PURE, fitness });
      peas.after(15);
      return mean(seeds(15).map(() => peas.after(1)[SHARE]));
    };
    const [s, t] = [0.2, 0.5];
    const found = await settled(`copies(o.g, 'A') == 1 ? 1 : o.g == 'A' ? 1 - ${s} : 1 - ${t}`);
    expect(Math.abs(found - t / (s + t))).toBeLessThan(0.06);
    expect(await settled("copies(o.g, 'A') == 1 ? 0.6 : 1")).toBe(0);
  });

  test('mutation holds a recessive lethal near the root of its rate, far above a dominant harmful one', async () => {
    const rate = 0.02;
    const settled = async (fitness: string): Promise<number> => {
      const peas = await population(way, { size: 300, genes: { g: diploid(1, 0, { chance: rate }) }, fitness });
      peas.after(15);
      return mean(seeds(30).map(() => 1 - peas.after(1)[SHARE]));
    };
    /** Among survivors, with mutation both ways. */
    const balance = (hybrid: number): number => {
      let q = 0;
      for (const _ of seeds(200)) {
        const mutated = q + rate * (1 - 2 * q);
        q = (hybrid * mutated) / (1 - mutated + 2 * hybrid * mutated);
      }
      return q;
    };
    expect(Math.abs((await settled("o.g == 'A'")) - balance(1))).toBeLessThan(0.025);
    expect(Math.abs((await settled("copies(o.g, 'A') / 2")) - balance(0.5))).toBeLessThan(0.005);
  });

  test('the association of two genes halves in each generation', async () => {
    const gene = { alleles: { A: 1, a: 1 } };
    const founders = ['A', 'a'].map((allele) => ({ g: allele, h: allele }));
    const peas = await population(way, { size: 1200, genes: { g: gene, h: gene }, founders });
    for (const alike of [3 / 4, 5 / 8, 9 / 16]) {
      peas.after(1);
      expect(Math.abs(share(peas.sandbox.agents(), ({ genes }) => genes.g === genes.h) - alike)).toBeLessThan(0.05);
    }
  });
});

test('those that meet on a tile by chance, with no choice of mate, have children in Hardy-Weinberg proportions', async () => {
  const sandbox = await sound({
    world: { width: 50, height: 50 },
    species: { pea: { genes: { g: diploid() }, energy: {}, walk: {}, mating: {} } },
    populate: PURE.map((genes) => ({ species: 'pea', count: 1200, genes })),
  });
  sandbox.step();
  expectShare(
    sandbox.agents().filter(({ generation }) => generation > 0),
    isHybrid,
    6 / 16,
  );
});

describe.each([
  ['budding', { budding: { at: 20 } }],
  ['mating', { mating: { bar: 1, gift: 0.3 }, mateChoice: { within: 20 } }],
])('a gene for effort, by %s', (_way, breeding) => {
  async function settled(start: number, cost: number, ticks = 400): Promise<number> {
    const mouse = {
      genes: { effort: { start, min: 0, max: 5, spread: 0.15 } },
      energy: { start: 10, income: '= 1 + effort', upkeep: `= ${cost} * effort ** 2` },
      mortality: { chance: '= count(mouse) / 500' },
      ...breeding,
    };
    const sandbox = await sound({ species: { mouse }, populate: [{ species: 'mouse', count: 100 }] });
    sandbox.step(ticks);
    return mean(
      seeds(10).map(() => {
        sandbox.step(20);
        return sandbox.value('mouse.mean:effort');
      }),
    );
  }

  test('settles where its gain less its cost is greatest, from below and from above', async () => {
    expect(Math.abs((await settled(0.5, 0.25)) - 2)).toBeLessThan(0.3);
    expect(Math.abs((await settled(3.5, 0.25)) - 2)).toBeLessThan(0.3);
  });

  test('runs to its limit without the cost', async () => {
    expect(await settled(2, 0, 1200)).toBeGreaterThan(4.3);
  });
});
