/** What must hold for every built-in. A new file in scenarios/ is covered unasked. */
import { readFileSync } from 'node:fs';
import { decode } from '@msgpack/msgpack';
import { InputError, LimitError, listScenarios, loadScenario, Sandbox, writeScenario } from 'ecotone';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtIn, expectBalanced } from '../support/worlds.ts';

const TICKS = 150;

async function hashAfter(scenario, options?) {
  const sandbox = await Sandbox.create(scenario, options);
  sandbox.step(TICKS);
  return sandbox.hash();
}

describe.each(listScenarios().map(({ id }) => id))('%s', (id) => {
  test('one seed gives one hash, from the YAML, the JSON and the msgpack form', async () => {
    const packed = await loadScenario(id);
    const hash = await hashAfter(packed);
    expect(await hashAfter(packed)).toBe(hash);
    expect(await hashAfter(await loadScenario(`scenarios/${id}.yaml`))).toBe(hash);
    for (const form of ['json', 'yaml'])
      expect(await hashAfter(await loadScenario(await writeScenario(packed, form)))).toBe(hash);
    expect(await hashAfter(packed, { seed: 2 })).not.toBe(hash);
  });

  test('a save at any tick resumes to the same hash, measures, ledger and agents', async () => {
    const straight = await builtIn(id);
    straight.step(2 * TICKS);
    const resumes = async (tick) => {
      const first = await builtIn(id);
      first.step(tick);
      const second = await Sandbox.restore(first.save());
      expect(second.hash()).toBe(first.hash());
      second.step(2 * TICKS - tick);
      expect([second.hash(), second.measure(), second.ledger()]).toEqual([
        straight.hash(),
        straight.measure(),
        straight.ledger(),
      ]);
      expect(JSON.stringify(second.agents())).toBe(JSON.stringify(straight.agents()));
    };
    await fc.assert(fc.asyncProperty(fc.nat(2 * TICKS), resumes), { seed: 1, numRuns: 4, examples: [[0]] });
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
    expect(sandbox.hash()).toBe(await hashAfter(await loadScenario(id)));
  });

  test('an independent MessagePack decoder reads its packed file and its save', async () => {
    const source = readFileSync(`scenarios/${id}.yaml`, 'utf8');
    const { document } = await loadScenario(`scenarios/${id}.yaml`);
    expect(decode(readFileSync(`public/scenarios/${id}.msgpack`))).toMatchObject({ ...document, source });
    const sandbox = await builtIn(id, { seed: 7 });
    sandbox.step(3);
    expect(decode(sandbox.save())).toMatchObject({ format: document.format, run: { seed: 7, tick: 3, log: [] } });
  });

  test('every knob at either end of its range runs, with finite values, or is refused', async () => {
    const scenario = await loadScenario(id);
    for (const { name, kind, min, max, choices } of (await Sandbox.create(scenario)).knobs) {
      for (const value of kind === 'number' ? [min, max] : (choices ?? [true, false])) {
        expect(value, `${name} has both ends`).toBeDefined();
        try {
          const sandbox = await Sandbox.create(scenario, { set: { [name]: value }, entityLimit: 5000 });
          sandbox.step(4);
          expect(
            Object.values(sandbox.measure()).filter((one) => typeof one === 'number' && !Number.isFinite(one)),
          ).toEqual([]);
        } catch (error) {
          if (!(error instanceof InputError || error instanceof LimitError)) throw error;
        }
      }
    }
  });
});
