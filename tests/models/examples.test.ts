/** The models of examples/models, each against a figure worked out here and not in its file. */
import { loadScenario, Sandbox, type Settings } from 'ecotone';
import { expect, test } from 'vitest';
import { type Measures, meanOf, outcomes } from '../support/models.ts';

const example = (name: string) => loadScenario(`examples/models/${name}.yaml`);

/** The measures at ten even steps through the second half of one run. */
async function settled(name: string, ticks: number, set: Settings): Promise<Measures[]> {
  const sandbox = await Sandbox.create(await example(name), { seed: 1, set });
  sandbox.step(ticks / 2);
  const samples = Array.from({ length: 10 }, () => {
    sandbox.step(ticks / 20);
    return sandbox.measure() as Measures;
  });
  expect(sandbox.takeNotices()).toEqual([]);
  return samples;
}

function expectNear(samples: Measures[], name: string, known: number, within: number, theory = 'expected'): void {
  expect(Math.abs(meanOf(samples, name) - known), name).toBeLessThan(within);
  expect(samples[0][theory]).toBeCloseTo(known, 2);
}

test.each([0.0125, 0.05])('islands of 20 with a migration of %f differ by 1 / (1 + 4Nm)', async (migration) => {
  expectNear(await settled('islands', 100, { migration }), 'fst', 1 / (1 + 80 * migration), 0.07);
});

test.each([
  [0.08, 0.4875],
  [0.025, 0],
])('a weed that seeds at %f holds %f of the ground beside the grass', async (weedSeeds, known) => {
  const samples = await settled('colonisers', 1600, { weedSeeds });
  expectNear(samples, 'grass', 0.2, 0.04, 'expectedGrass');
  expectNear(samples, 'weed', known, 0.05, 'expectedWeed');
});

test.each([
  [2, 1 / 3],
  [4, 2 / 3],
  [9, 1],
])('with a prize of %f and a wound of 6, the share of hawks is %f', async (prize, known) => {
  expectNear(await settled('hawks-and-doves', 200, { prize }), 'hawks', known, 0.06);
});

test('spots form at the fastest wavelength, and only above a ratio of 8.57', async () => {
  const grown = async (set: Settings, ticks: number) => outcomes(await example('turing'), { set, runs: 1, ticks });
  const [fine, coarse] = [await grown({}, 800), await grown({ rate: 0.01 }, 1600)];
  expectNear(fine, 'wavelength', 11.18, 1);
  expectNear(coarse, 'wavelength', 15.81, 1);
  expect(fine[0].contrast).toBeGreaterThan(0.05);
  expect((await grown({ ratio: 7 }, 800))[0].contrast).toBeLessThan(0.001);
});

test.each([
  [2, 0.6],
  [0.25, 0],
])('with %f mosquitoes a person, malaria settles at %f', async (mosquitoes, known) => {
  expectNear(await settled('malaria', 1000, { mosquitoes }), 'prevalence', known, 0.05);
});
