/** Each model's known result, over fixed seeds. The figures that it prints are those of docs/models.md. */
import { describe, expect, test } from 'vitest';
import {
  altered,
  carelessTermites,
  errorsFrom,
  FIRE_IS_OUT,
  finalSize,
  fixationChance,
  type Measures,
  meanOf,
  ONE_ALLELE_LEFT,
  outcomes,
  SMALL_TOWN,
  valuesOf,
} from '../support/models.ts';
import { summarise } from '../support/statistics.ts';

/** Prints the mean and standard deviation of some measures, and hands the runs on. */
function reported(label: string, ends: Measures[], ...names: string[]): Measures[] {
  const figures = names.map((name) => {
    const { mean, sd } = summarise(valuesOf(ends, name));
    return `${name} ${Number(mean.toPrecision(4))} ± ${Number(sd.toPrecision(2))}`;
  });
  console.info(`${label}, ${ends.length} runs: ${figures.join(', ')}`);
  return ends;
}

/** How many of its own standard errors a measure's mean is from a figure. */
function errorsOff(figure: number, ends: readonly Measures[], name: string): number {
  const { mean, sd, n } = summarise(valuesOf(ends, name));
  return Math.abs(mean - figure) / (sd / Math.sqrt(n));
}

describe('forest-fire', () => {
  const trial = (density: number, runs: number) => ({ set: { density }, runs, ticks: 10_000, until: FIRE_IS_OUT });

  test.each([
    [0.55, 0.02],
    [0.5927, 0.5],
    [0.63, 0.99],
  ])('at a density of %f the chance of crossing is %f', async (density, chance) => {
    const ends = reported(`forest-fire ${density}`, await outcomes('forest-fire', trial(density, 200)), 'crossed');
    expect(errorsFrom(chance, meanOf(ends, 'crossed'), 200)).toBeLessThan(3);
  });

  test('the threshold is the same in a smaller forest', async () => {
    const small = { ...trial(0.5927, 200), set: { density: 0.5927, side: 40 } };
    const ends = reported('forest-fire of side 40', await outcomes('forest-fire', small), 'crossed');
    expect(errorsFrom(0.5, meanOf(ends, 'crossed'), 200)).toBeLessThan(3);
  });

  test('fire that passes between corners has another threshold', async () => {
    const ends = await outcomes(await altered('forest-fire', 'cross(1)', 'around(1)'), trial(0.55, 10));
    expect(meanOf(reported('forest-fire by corners', ends, 'crossed'), 'crossed')).toBe(1);
  });
});

describe('peacocks', () => {
  const NAMES = ['tail', 'maleAge', 'femaleAge'];
  const birds = async (choosy: boolean) =>
    reported(
      `peacocks, choosy ${choosy}`,
      await outcomes('peacocks', { set: { choosy }, runs: 10, ticks: 2000 }),
      ...NAMES,
    );

  test('the tail grows far past its safest length, which shortens the lives of males', async () => {
    const ends = await birds(true);
    expect(Math.min(...valuesOf(ends, 'tail'))).toBeGreaterThan(3);
    expect(meanOf(ends, 'maleAge')).toBeLessThan(0.7 * meanOf(ends, 'femaleAge'));
  });

  test('with random mating it stays at its safest', async () => {
    expect(errorsOff(1, await birds(false), 'tail')).toBeLessThan(3);
  });
});

describe('selection', () => {
  const RANGES = { speed: [0.1, 3], size: [0.3, 3], sight: [0.1, 2] };
  const GENES = Object.keys(RANGES);
  const foragers = async (set: Record<string, number | boolean>, ticks = 5000) =>
    reported(
      `selection ${JSON.stringify(set)} at ${ticks}`,
      await outcomes('selection', { set, runs: 8, ticks }),
      ...GENES,
    );

  test('each gene settles inside its range, and scarce food makes foragers faster, smaller and keener-sighted', async () => {
    const [earlier, settled, scarce] = [await foragers({}, 3000), await foragers({}), await foragers({ food: 3 })];
    for (const gene of GENES) {
      expect(Math.abs(meanOf(settled, gene) - meanOf(earlier, gene))).toBeLessThan(0.15);
      expect(Math.min(...valuesOf(settled, gene))).toBeGreaterThan(2 * RANGES[gene][0]);
      expect(Math.max(...valuesOf(settled, gene))).toBeLessThan(RANGES[gene][1] - 0.6);
    }
    expect(meanOf(scarce, 'speed')).toBeGreaterThan(meanOf(settled, 'speed') + 0.2);
    expect(meanOf(scarce, 'size')).toBeLessThan(meanOf(settled, 'size') - 0.1);
    expect(meanOf(scarce, 'sight')).toBeGreaterThan(meanOf(settled, 'sight') + 0.2);
  });

  test.each(GENES)('without its cost, %s runs to its limit, less what mutation takes off', async (gene) => {
    expect(meanOf(await foragers({ [`${gene}Costs`]: false }), gene)).toBeGreaterThan(RANGES[gene][1] - 0.4);
  });
});

describe('schelling', () => {
  test.each([
    ['large', {}, 8000, 0.9995],
    ['small', SMALL_TOWN, 1000, 0.998],
  ])('the %s town is content after 20 ticks, and not if nobody moves', async (size, set, agents, content) => {
    const moved = await outcomes('schelling', { set, runs: 20, ticks: 20 });
    const stayed = await outcomes('schelling', { set: { ...set, 'systems.agent.move': false }, runs: 5, ticks: 20 });
    expect(meanOf(moved, 'agent.count')).toBe(agents);
    expect(meanOf(reported(`schelling ${size}`, moved, 'content', 'alike'), 'content')).toBeGreaterThan(content);
    expect(meanOf(reported(`schelling ${size}, still`, stayed, 'content', 'alike'), 'content')).toBeLessThan(0.8);
  });
});

describe('sugarscape', () => {
  const NAMES = ['agent.count', 'meanVision', 'meanMetabolism', 'inequality'];

  test('numbers level off, vision rises, metabolism falls and wealth is unequal', async () => {
    const ends = reported('sugarscape', await outcomes('sugarscape', { runs: 20, ticks: 200 }), ...NAMES);
    const later = reported('sugarscape at 500', await outcomes('sugarscape', { runs: 20, ticks: 500 }), ...NAMES);
    expect(meanOf(ends, 'agent.count')).toBeLessThan(300);
    expect(meanOf(later, 'agent.count')).toBeGreaterThan(0.95 * meanOf(ends, 'agent.count'));
    expect(meanOf(ends, 'meanVision')).toBeGreaterThan(3.7);
    expect(meanOf(ends, 'meanMetabolism')).toBeLessThan(2);
    expect(meanOf(ends, 'inequality')).toBeGreaterThan(0.3);
  });

  test('the same is selected in a crowd, and poorer land carries fewer', async () => {
    const trial = (set: Record<string, number>) => outcomes('sugarscape', { set, runs: 5, ticks: 200 });
    const rich = reported('sugarscape of 1,000', await trial({ agents: 1000 }), ...NAMES);
    const poor = reported('poor sugarscape', await trial({ agents: 1000, regrowth: 0.25 }), ...NAMES);
    expect(meanOf(poor, 'agent.count')).toBeLessThan(0.7 * meanOf(rich, 'agent.count'));
    for (const ends of [rich, poor]) {
      expect(meanOf(ends, 'meanVision')).toBeGreaterThan(3.5);
      expect(errorsOff(3.5, ends, 'meanVision')).toBeGreaterThan(3);
      expect(meanOf(ends, 'meanMetabolism')).toBeLessThan(2);
    }
  });

  test.each([
    ['meanVision', 3.5, 'cross(vision)', 'cross(3)'],
    ['meanMetabolism', 2.5, 'pay(metabolism)', 'pay(2.5)'],
  ])('%s stays at %f if it makes no difference', async (name, start, from, to) => {
    const ends = await outcomes(await altered('sugarscape', from, to), { runs: 20, ticks: 200 });
    expect(errorsOff(start, reported(`sugarscape with ${to}`, ends, name), name)).toBeLessThan(3);
  });
});

describe('daisyworld', () => {
  const NAMES = ['black', 'white', 'temperature'];
  const planets = async (luminosity: number) =>
    reported(
      `daisyworld ${luminosity}`,
      await outcomes('daisyworld', { set: { luminosity }, runs: 20, ticks: 500 }),
      ...NAMES,
    );

  test('under a faint sun all are black', async () => {
    const ends = await planets(0.6);
    expect(meanOf(ends, 'white')).toBe(0);
    expect(meanOf(ends, 'temperature')).toBeCloseTo(22.5, 1);
  });

  test('under a middling sun the two share the planet', async () => {
    const ends = await planets(1);
    for (const [name, figure] of Object.entries({ black: 455, white: 381, temperature: 23.6 }))
      expect(errorsOff(figure, ends, name), name).toBeLessThan(4);
  });

  test('under a strong sun all are white', async () => {
    const ends = await planets(1.4);
    expect(meanOf(ends, 'black')).toBeLessThan(1);
    expect(errorsOff(6.7, ends, 'temperature')).toBeLessThan(4);
  });

  // At 0.8 the white die out in the cold start, and the black then overheat the planet.
  test.each([
    [0.8, 39.4],
    [1.15, 17.9],
  ])('at a luminosity of %f the planet has %f°, as in a plain program', async (luminosity, temperature) => {
    const ends = await outcomes('daisyworld', { set: { luminosity }, runs: 5, ticks: 500 });
    expect(errorsOff(temperature, reported(`daisyworld ${luminosity}`, ends, ...NAMES), 'temperature')).toBeLessThan(4);
  });

  test.each([
    [0.6, 6],
    [1, 43],
    [1.4, 67],
  ])('a bare planet at a luminosity of %f has %i°', async (luminosity, temperature) => {
    const ends = await outcomes(await altered('daisyworld', 'count: 168', 'count: 0'), {
      set: { luminosity },
      runs: 1,
      ticks: 50,
    });
    expect(meanOf(reported(`bare ${luminosity}`, ends, 'temperature'), 'temperature')).toBeCloseTo(temperature, 0);
  });
});

describe('termites', () => {
  test('chips are conserved, and the piles go on growing fewer', async () => {
    const stages = [];
    for (const ticks of [0, 1000, 10_000])
      stages.push(reported(`termites at ${ticks}`, await outcomes('termites', { runs: 10, ticks }), 'piles', 'chips'));
    expect(valuesOf(stages[2], 'chips')).toEqual(valuesOf(stages[0], 'chips'));
    expect(meanOf(stages[1], 'piles')).toBeLessThan(meanOf(stages[0], 'piles') / 5);
    expect(meanOf(stages[2], 'piles')).toBeLessThan(meanOf(stages[1], 'piles') / 2);
  });

  test('no piles form if chips are put down anywhere', async () => {
    const ends = await outcomes(await carelessTermites(), { runs: 5, ticks: 1000 });
    expect(meanOf(reported('careless termites', ends, 'piles'), 'piles')).toBeGreaterThan(250);
  });
});

describe('slime', () => {
  test.each([
    [{ density: 0.03 }, false],
    [{ density: 0.05 }, false],
    [{ density: 0.1 }, true],
    [{ density: 0.3 }, true],
    [{ density: 0.3, sensitivity: 0.1 }, false],
    [{ density: 0.3, sensitivity: 0 }, false],
  ])('with %o, that cells gather is %s', async (set, gathers) => {
    const ends = reported(
      `slime ${JSON.stringify(set)}`,
      await outcomes('slime', { set, runs: 10, ticks: 500 }),
      'clumping',
    );
    if (gathers) expect(Math.min(...valuesOf(ends, 'clumping'))).toBeGreaterThan(10);
    else expect(meanOf(ends, 'clumping')).toBeLessThan(2);
  });
});

describe('epidemic', () => {
  const everIll = async (set: Record<string, number>): Promise<number> => {
    const ends = await outcomes('epidemic', { set, runs: 20, ticks: 20_000, until: 'sick == 0' });
    return meanOf(reported(`epidemic ${JSON.stringify(set)}`, ends, 'everIll'), 'everIll');
  };

  test.each([{ R0: 1.5, people: 5000, firstCases: 20 }, { R0: 2.5 }, { R0: 5, duration: 10 }, { R0: 2, duration: 60 }])(
    'the share ever ill is that of theory: %o',
    async (set) => expect(Math.abs((await everIll(set)) - finalSize(set.R0))).toBeLessThan(0.02),
  );

  test('it fizzles out below an R0 of 1', async () => expect(await everIll({ R0: 0.8 })).toBeLessThan(0.04));

  test('the theory fails if only neighbours meet', async () =>
    expect(await everIll({ R0: 2.5, mixing: 0 })).toBeLessThan(finalSize(2.5) - 0.2));

  test.each([
    [0, 0.05, 0.3],
    [0.5, 0.8, 1.3],
    [0.67, 1.6, 2.4],
    [1, 3.4, 4],
  ])('with a trade-off of %f virulence settles between %f and %f', async (tradeOff, low, high) => {
    const ends = await outcomes('epidemic', { set: { evolving: true, tradeOff }, runs: 5, ticks: 3000 });
    const virulence = meanOf(reported(`virulence ${tradeOff}`, ends, 'virulence'), 'virulence');
    expect(virulence).toBeGreaterThan(low);
    expect(virulence).toBeLessThan(high);
  });
});

describe('drift', () => {
  const RUNS = 1000;

  test.each([
    [20, 0, 0.25],
    [20, 0.05, 0.1],
    [50, 0.02, 0.01],
    [20, -0.02, 0.5],
  ])(
    'among %i, with an advantage of %f, an allele at %f is fixed as Kimura found',
    async (size, advantage, startFrequency) => {
      const set = { size, advantage, startFrequency };
      const ends = await outcomes('drift', { set, runs: RUNS, ticks: 10_000, until: ONE_ALLELE_LEFT });
      const share = meanOf(reported(`drift ${JSON.stringify(set)}`, ends, 'frequency'), 'frequency');
      expect(errorsFrom(fixationChance(size, advantage, startFrequency), share, RUNS)).toBeLessThan(3);
      if (advantage !== 0) expect(errorsFrom(startFrequency, share, RUNS)).toBeGreaterThan(3);
    },
  );

  test('heterozygosity falls by 1/2N a generation, and faster if each child has one parent', async () => {
    const [trial, expected] = [{ set: { size: 20 }, runs: 400, ticks: 30 }, 0.5 * (1 - 1 / 40) ** 30];
    const ends = reported('drift', await outcomes('drift', trial), 'hardyWeinberg', 'neutralAverage');
    const selfed = await outcomes(await altered('drift', 'breed(father)', 'breed(mother)'), trial);
    expect(ends[0].neutralAverage).toBeCloseTo(expected, 9);
    expect(errorsOff(expected, ends, 'hardyWeinberg')).toBeLessThan(3);
    expect(errorsOff(expected, reported('drift, selfed', selfed, 'hardyWeinberg'), 'hardyWeinberg')).toBeGreaterThan(3);
  });

  test('genotypes are in Hardy-Weinberg proportions', async () => {
    const ends = await outcomes('drift', { set: { size: 1000, startFrequency: 0.3 }, runs: 20, ticks: 10 });
    reported('drift of 1,000', ends, 'heterozygotes', 'hardyWeinberg');
    const gaps = ends.map(({ heterozygotes, hardyWeinberg }) => ({ gap: heterozygotes - hardyWeinberg }));
    expect(errorsOff(0, gaps, 'gap')).toBeLessThan(3);
  });
});
