import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { InputError, LIMITS, LimitError, listScenarios, loadScenario, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { builtIn, expectBalanced, tiny } from '../support/worlds.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** In megabytes, with the typed arrays. Those are given back one collection late. */
function memoryInUse() {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

test.each([
  ['jungle', 5_000_000, 'animal'],
  ['ecotone', 200_000, 'ants/ant'],
])('%s runs for %i ticks with flat memory and a balanced ledger', async (id, ticks, survivor) => {
  const sandbox = await builtIn(id);
  const used = [];
  for (let part = 0; part < 20; part++) {
    sandbox.step(ticks / 20);
    expectBalanced(sandbox);
    used.push(memoryInUse());
  }
  expect(sandbox.counts()[survivor]).toBeGreaterThan(0);
  // The first quarter is left for the code to be compiled and the populations to peak.
  expect(Math.max(...used.slice(5)) - used[4]).toBeLessThan(2);
  const copy = await Sandbox.restore(sandbox.save());
  for (const one of [sandbox, copy]) one.step(1000);
  expect(copy.hash()).toBe(sandbox.hash());
});

function endsOf({ kind, min, max, choices }) {
  return kind === 'number' ? [min, max] : (choices ?? [true, false]);
}

/** A refusal must be one that is meant for the user. */
async function unlessRefused(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof LimitError)) throw error;
  }
}

test.each(listScenarios().map(({ id }) => id))(
  'every knob of %s at each end of its range, from the start or turned on the way, runs soundly or is refused',
  async (id) => {
    const [scenario, entityLimit] = [await loadScenario(id), 20_000];
    for (const knob of (await Sandbox.create(scenario)).knobs) {
      for (const value of endsOf(knob)) {
        for (const from of [0, 10]) {
          await unlessRefused(async () => {
            const sandbox = await Sandbox.create(scenario, { set: from ? {} : { [knob.name]: value }, entityLimit });
            sandbox.step(from);
            if (from) sandbox.set(knob.name, value);
            await unlessRefused(() => sandbox.step(40));
            const numbers = Object.values(sandbox.measure()).filter((one) => typeof one === 'number');
            expect(numbers.every(Number.isFinite), `${knob.name} = ${value}`).toBe(true);
            expectBalanced(sandbox);
            await expect(Sandbox.restore(sandbox.save()).then((copy) => copy.hash())).resolves.toBe(sandbox.hash());
          });
        }
      }
    }
  },
);

test('a population explosion stops at the real entity limit with a message, and can be saved and taken up', async () => {
  const doubler = { energy: { start: 100, income: 100 }, turnGenes: {}, walk: {}, budding: { at: 50 }, mutation: {} };
  const sandbox = await tiny({
    world: { width: 1000, height: 1000 },
    species: { doubler },
    populate: [{ species: 'doubler', count: 1000 }],
  });
  expect(() => sandbox.step(100)).toThrow(
    /^The run stopped at tick \d+: it reached the limit of 2,000,000 entities\.$/,
  );
  expect(sandbox.counts()).toEqual({ doubler: LIMITS.entities });
  const { entered, left, held } = sandbox.ledger();
  expect(Math.abs(entered - left - held)).toBeLessThanOrEqual(1e-9 * (entered + left));
  const copy = await Sandbox.restore(sandbox.save());
  expect(copy.hash()).toBe(sandbox.hash());
  for (const one of [sandbox, copy]) expect(() => one.step()).toThrow(LimitError);
  expect(copy.hash()).toBe(sandbox.hash());
});
