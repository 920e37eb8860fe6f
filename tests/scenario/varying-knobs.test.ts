import { loadScenario, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { builtIn, noticesOf, problemsOf, sound } from '../support/worlds.ts';

const WAVE = '= 80 + 40 * sin(2 * pi * tick / 30)';
const counter = (knobs, more = {}) => ({
  format: 2,
  world: { width: 20, height: 20 },
  knobs,
  vars: { seen: 0 },
  rules: [{ name: 'note', for: 'world', do: 'seen = $k' }],
  measures: { seen: 'seen' },
  ...more,
});
function seenOver(sandbox, ticks, name = 'seen') {
  return Array.from({ length: ticks }, () => {
    sandbox.step();
    return sandbox.measure()[name];
  });
}

test("a knob's formula gives each tick its value, on the knob's steps and within its limits", async () => {
  const sandbox = await sound(counter({ k: { value: '= $rate * tick', step: 0.5, max: 1.5 }, rate: 0.3 }));
  expect(seenOver(sandbox, 7)).toEqual([0.5, 0.5, 1, 1, 1.5, 1.5, 1.5]);
  sandbox.set('rate', 0.1);
  expect(seenOver(sandbox, 1)).toEqual([1]);
  sandbox.set('k', 0.5);
  expect(seenOver(sandbox, 2)).toEqual([0.5, 0.5]);
});

test('one formula can read another, and a switch can be one', async () => {
  const sandbox = await sound(counter({ k: '= $on ? 5 : 1', on: '= tick % 2 == 0' }));
  expect(seenOver(sandbox, 3)).toEqual([1, 5, 1]);
  expect(sandbox.knobs.find(({ name }) => name === 'on').kind).toBe('flag');
});

test('it runs as setting the knob before every tick does', async () => {
  const [varied, byHand] = [await builtIn('jungle'), await builtIn('jungle')];
  varied.set('jungleX', '= 45 + tick');
  for (let tick = 1; tick <= 30; tick++) {
    byHand.set('jungleX', 45 + tick);
    byHand.step();
  }
  varied.step(30);
  expect(varied.agents()).toEqual(byHand.agents());
});

test('a save, a rewind and the exported text all go on to the same hash', async () => {
  const sandbox = await builtIn('jungle', { set: { plantEnergy: WAVE } });
  sandbox.step(11);
  const [save, checkpoint, then] = [sandbox.save(), sandbox.checkpoint(), sandbox.hash()];
  sandbox.step(20);
  const [hash, restored] = [sandbox.hash(), await Sandbox.restore(save)];
  expect(restored.hash()).toBe(then);
  restored.step(20);
  sandbox.rewind(checkpoint);
  sandbox.step(20);
  const exported = await sandbox.exported();
  const fromText = await Sandbox.create(exported);
  fromText.step(31);
  expect(exported.source).toContain(`plantEnergy: { value: ${WAVE},`);
  expect([restored.hash(), sandbox.hash(), fromText.hash()]).toEqual([hash, hash, hash]);
});

test('formulas that agree so far have different hashes', async () => {
  const [one, other] = await Promise.all(['= tick', '= 2 * tick'].map((k) => sound(counter({ k }))));
  expect(one.hash()).not.toBe(other.hash());
});

test('a result is rounded and clamped for a parameter that the knob is bound to', async () => {
  const populate = [{ species: 'dot', every: 1, count: '$k' }];
  const sandbox = await sound({ knobs: { k: '= 2.4 - tick' }, species: { dot: {} }, populate });
  sandbox.step(5);
  expect(sandbox.counts().dot).toBe(1);
});

test("an included file's formula counts that file's ticks", async () => {
  const include = [{ scenario: counter({ k: '= tick' }), as: 'slow', pace: 2 }];
  expect(seenOver(await sound({ include }), 6, 'slow/seen')).toEqual([0, 1, 1, 2, 2, 3]);
});

test('while a formula has no finite result the values of tick 0 stand, and the run says so once', async () => {
  const sandbox = await sound(counter({ k: '= sqrt(4 - 3 * tick)' }));
  expect(seenOver(sandbox, 3)).toEqual([1, 2, 2]);
  expect(noticesOf(sandbox)).toEqual([expect.stringContaining('cannot be used')]);
  expect((await Sandbox.restore(sandbox.save())).hash()).toBe(sandbox.hash());
});

test('the same text can be applied later, though founders read the knob too', async () => {
  const populate = [{ id: 'first', species: 'dot', count: '$k' }];
  const document = counter({ k: '= 1 + tick' }, { species: { dot: {} }, populate });
  const sandbox = await sound(document);
  sandbox.step(3);
  sandbox.edit(await loadScenario(document));
  expect(seenOver(sandbox, 1)).toEqual([5]);
});

test.each([
  [{ k: '= $k + 1' }, 'depends on itself'],
  [{ k: '= random()' }, 'only arithmetic on tick and other knobs'],
  [{ k: '= seen' }, 'only arithmetic on tick and other knobs'],
  [{ k: '= 1 / tick' }, 'no finite result'],
  [{ k: 1, side: '= 20 + tick' }, 'side needs a restart, so it cannot be a formula'],
])('%j is refused', async (knobs, reason) => {
  const world = { width: 'side' in knobs ? '$side' : 20, height: 20 };
  expect((await problemsOf(counter(knobs, { world }))).join()).toContain(reason);
});
