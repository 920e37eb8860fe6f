import { readFileSync } from 'node:fs';
import { loadScenario, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { pucks, resting } from '../support/pucks.ts';
import { lone, mind, scriptedPuck, shipped } from '../support/scripts.ts';
import { builtIn, named, tiny } from '../support/worlds.ts';

const logged = (sandbox) => sandbox.takeLogs().map(({ text }) => text);

test('a script perceives others as offsets, with their flags and names but not their belongings', async () => {
  const donor = resting('donor', 'bea', [410, 330], { colour: '#010203', memory: { secret: 1 } });
  const sandbox = await lone(mind('console.log(self.sensed); console.log(self.overlaps); return {};'), [donor]);
  sandbox.step();
  const [[seen], overlaps] = logged(sandbox).map((line) => JSON.parse(line));
  expect(seen).toMatchObject({ name: 'bea', type: 'donor', x: 10, y: -70, radius: 20, color: [1, 2, 3] });
  expect(seen).toMatchObject({ mobile: true, solid: true, corpse: false, trades: true, steps: 1 });
  expect(Object.keys(seen).filter((key) => ['memory', 'inventory'].includes(key))).toEqual([]);
  expect(overlaps).toEqual([]);
});

test('a script sees all of a crowd, in birth order', async () => {
  const crowd = { species: 'beacon', count: 150, at: [400, 300] };
  const body = 'console.log(self.sensed.length, self.sensed.every((one, i) => one.id === i + 2)); return {};';
  const sandbox = await lone(mind(body), [crowd]);
  sandbox.step();
  expect(logged(sandbox)).toEqual(['150 true']);
});

test('the coasting script moves a puck exactly as the stock behaviour does', async () => {
  const [stock, scripted] = [await builtIn('pucks-ai-2'), await builtIn('pucks-ai-2')];
  await scripted.enableScripts();
  scripted.setTrait('user', 'script', { source: shipped('coast') });
  for (const sandbox of [stock, scripted]) sandbox.step(300);
  expect(scripted.agents('user')).toEqual(stock.agents('user'));
});

test('a script can spawn, fire, remember and change colour', async () => {
  const wishes =
    '{ spawn: [{ at: [90, 0] }], fireTorpedo: true, memory: { a: [1] }, properties: { color: [1, 2, 3] } }';
  const sandbox = await lone(mind(`return ${wishes};`));
  sandbox.step();
  expect(sandbox.counts()).toMatchObject({ bot: 2, torpedo: 1 });
  expect(named(sandbox, 'ann')).toMatchObject({ memory: { a: [1] }, colour: '#010203' });
});

test('the key-trading script takes a key from a chest and opens a gate with it', async () => {
  const fixtures = [
    { species: 'chest', at: [355, 400], inventory: ['key'] },
    { species: 'gate', name: 'gate', at: [450, 400] },
  ];
  const sandbox = await lone(shipped('trade-key'), fixtures);
  sandbox.step(4);
  expect(named(sandbox, 'gate')).toMatchObject({ inventory: ['key'], solid: false });
});

test.each([
  [0.2, ['gem']],
  [0.05, []],
])("two species' predicates keep their own closures: a bid of %d buys %j", async (price, bought) => {
  const offer = (bid, ask) =>
    mind(`const least = 0.1, wanted = 'gem';
      return { transfer: self.overlaps.map(({ id }) => ({ other: id, bid: ${bid}, ask: (mine, theirs) => ${ask} })) };`);
  const sandbox = await lone(
    offer(`{ energy: ${price} }`, 'theirs.inventory === wanted'),
    [resting('seller', 'sue', [430, 400], { inventory: ['gem'] })],
    { seller: scriptedPuck(offer("{ inventory: 'gem' }", 'theirs.energy > least')) },
  );
  sandbox.step();
  expect(named(sandbox, 'ann').inventory).toEqual(bought);
});

test('the vent-seeking script parks at a vent and outlives its starting energy', async () => {
  const sandbox = await lone(shipped('seek-vent'), [{ species: 'vent', at: [420, 280] }]);
  sandbox.step(1500);
  expect(named(sandbox, 'ann').energy).toBeGreaterThan(0.9);
});

test('the flocking script brings pucks into line', async () => {
  const free = { screenSize: 500, costOfLiving: 0, costOfCollision: 0 };
  const flock = { bot: scriptedPuck(shipped('flock'), { size: { radius: 8 }, thrust: { maxVelocity: 16 } }) };
  const sandbox = await pucks([{ species: 'bot', count: 20 }], flock, free);
  const alignment = () => {
    const mean = (part) => sandbox.agents('bot').reduce((sum, { heading }) => sum + part(heading), 0) / 20;
    return Math.hypot(mean(Math.sin), mean(Math.cos));
  };
  expect(alignment()).toBeLessThan(0.4);
  sandbox.step(800);
  expect(alignment()).toBeGreaterThan(0.7);
});

test('a walker with no belongings steers by its senses and keeps a memory', async () => {
  const source = mind(`const left = self.readings.antennae[5];
    return { rotation: self.rotation - left * Math.PI / 4, memory: { turns: (self.memory.turns ?? 0) + left } };`);
  const sandbox = await tiny({
    species: {
      leaf: { edible: {}, rooted: {} },
      bug: { energy: {}, walk: {}, antennae: {}, graze: { eats: ['leaf'] }, script: { source } },
    },
    populate: [
      { species: 'bug', tile: [10, 10], heading: 0 },
      { species: 'leaf', tile: [9, 7] },
    ],
  });
  sandbox.step(4);
  expect(sandbox.counts().leaf).toBe(0);
  expect((await Sandbox.restore(sandbox.save())).agents('bug')[0].memory).toEqual({ turns: 1 });
});

test('a long list in memory, such as a map, can be read', async () => {
  const map = Array.from({ length: 100 }, (_, i) => i);
  const bot = scriptedPuck(mind('console.log(self.memory.map[99], Object.keys(self.memory)); return {};'));
  const sandbox = await pucks([{ species: 'bot', memory: { map, a: 1 } }], { bot });
  sandbox.step();
  expect(logged(sandbox)).toEqual(['99 ["a","map"]']);
});

test('a script has no clock, network, files or page', async () => {
  const names = ['Date', 'performance', 'fetch', 'require', 'process', 'setTimeout', 'window', 'std', 'os'];
  const escaped = "console.log.constructor('return globalThis')()";
  const sandbox = await lone(
    mind(`console.log(${JSON.stringify(names)}.filter((name) => name in ${escaped})); return {};`),
  );
  sandbox.step();
  expect(logged(sandbox)).toEqual(['[]']);
});

test('console lines carry their tick and creature, and a flood is cut short', async () => {
  const sandbox = await lone(
    `console.log('top');\n${mind("for (let i = 0; i < 600; i++) console.log('n', i); return {};")}`,
  );
  sandbox.step(2);
  const lines = sandbox.takeLogs();
  expect(lines.slice(0, 2)).toEqual([
    { tick: 0, species: 'bot', text: 'top' },
    { tick: 1, species: 'bot', uid: 1, text: 'n 0' },
  ]);
  expect([lines.length, lines.at(-1).text]).toEqual([1001, '(201 more lines were left out)']);
  expect(sandbox.takeLogs()).toEqual([]);
});

test('a script can be scheduled into a world that began with none', async () => {
  const set = { 'species.user.coast': false, 'species.user.script': { source: mind('return { memory: { a: 1 } };') } };
  const sandbox = await Sandbox.create(
    await loadScenario({ format: 1, include: ['pucks-ai-2'], schedule: [{ at: 2, set }] }),
  );
  sandbox.step(3);
  expect(sandbox.agents('user')[0].memory).toEqual({ a: 1 });
});

test('the declarations for script authors name every field and helper that a script can reach', async () => {
  const body = `const own = Object.getOwnPropertyNames(Object.getPrototypeOf(self));
    console.log([...Object.keys(self.toJSON()), ...own, ...Object.keys(vec)]); return {};`;
  const sandbox = await lone(mind(body));
  sandbox.step();
  const declarations = readFileSync('scenarios/scripts/ecotone-script.d.ts', 'utf8');
  const isDeclared = (name) => new RegExp(`^  (readonly )?${name}[:(]`, 'm').test(declarations);
  expect(JSON.parse(logged(sandbox)[0]).filter((name) => !isDeclared(name))).toEqual(['constructor']);
});
