/** What must hold for every built-in. A new file in scenarios/ is covered unasked. */
import { readFileSync } from 'node:fs';
import { decode } from '@msgpack/msgpack';
import { listScenarios, loadScenario, Sandbox, writeScenario } from 'ecotone';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { builtIn, expectBalanced } from '../support/worlds.ts';

const TICKS = 150;

const endOf = (run) => [run.hash(), run.measure(), run.ledger(), JSON.stringify(run.agents())];

describe.each(listScenarios().map(({ id }) => id))('%s', (id) => {
  /** Of one run that is not looked at on the way. */
  let [halfWayHash, end] = ['', []];

  beforeAll(async () => {
    const straight = await builtIn(id);
    straight.step(TICKS);
    halfWayHash = straight.hash();
    straight.step(TICKS);
    end = endOf(straight);
  }, 240_000);

  test('the YAML, the JSON and the msgpack form are one scenario, and its seed decides its hash', async () => {
    const hashOf = async (scenario, options?) => {
      const sandbox = await Sandbox.create(scenario, options);
      sandbox.step(10);
      return sandbox.hash();
    };
    const packed = await loadScenario(id);
    const hash = await hashOf(packed);
    for (const source of [
      `scenarios/${id}.yaml`,
      await writeScenario(packed, 'json'),
      await writeScenario(packed, 'yaml'),
    ]) {
      const scenario = await loadScenario(source);
      expect(scenario.document).toEqual(packed.document);
      expect(await hashOf(scenario)).toBe(hash);
    }
    expect(await hashOf(packed, { seed: 2 })).not.toBe(hash);
  });

  test('a save at any tick resumes to the same hash, measures, ledger and agents', async () => {
    let run = await builtIn(id);
    const ticks = [0, ...fc.sample(fc.nat(2 * TICKS), { seed: 1, numRuns: 4 }), 2 * TICKS];
    for (const tick of ticks.sort((a, b) => a - b)) {
      run.step(tick - run.tick);
      const restored = await Sandbox.restore(run.save());
      expect(restored.hash()).toBe(run.hash());
      run = restored;
    }
    expect(endOf(run)).toEqual(end);
  });

  test('looking changes nothing, the ledger balances on every tick, and count = founders + births - deaths', async () => {
    const sandbox = await builtIn(id);
    const founders = sandbox.counts();
    for (let tick = 1; tick <= TICKS; tick++) {
      sandbox.step();
      const { entered, left, held } = sandbox.ledger();
      expect(Math.abs(entered - left - held)).toBeLessThanOrEqual(1e-9 * (entered + left));
      if (tick % 25 > 0) continue;
      expectBalanced(sandbox);
      for (const look of ['hash', 'save', 'text', 'ecs', 'legend', 'frame']) sandbox[look]();
      const measures = sandbox.measure();
      for (const [name, count] of Object.entries(founders)) {
        expect(measures[`${name}.count`]).toBe(count + measures[`${name}.births`] - measures[`${name}.deaths`]);
      }
    }
    expect(sandbox.hash()).toBe(halfWayHash);
  });

  test('an independent MessagePack decoder reads its packed file and its save', async () => {
    const source = readFileSync(`scenarios/${id}.yaml`, 'utf8');
    const { document } = await loadScenario(`scenarios/${id}.yaml`);
    expect(decode(readFileSync(`public/scenarios/${id}.msgpack`))).toMatchObject({ ...document, source });
    const sandbox = await builtIn(id, { seed: 7 });
    sandbox.step(3);
    expect(decode(sandbox.save())).toMatchObject({ format: document.format, run: { seed: 7, tick: 3, log: [] } });
  });

  test('each knob that is a number has both ends, which the long suite runs it at', async () => {
    const numbers = (await builtIn(id)).knobs.filter(({ kind }) => kind === 'number');
    expect(numbers.filter(({ min, max }) => min === undefined || max === undefined)).toEqual([]);
  });
});
