import { defaultRegistry, readLink, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { pucks } from '../support/pucks.ts';
import { mind, scriptedPuck } from '../support/scripts.ts';

/** It tries every way of keeping a count outside its memory, and steers by them all. */
const HOARDER = `let plain = 0;
const next = (() => { let hidden = 0; return () => ++hidden; })();
const kept = [];
${mind(`globalThis.open = (globalThis.open ?? 0) + 1;
Math.tally = (Math.tally ?? 0) + 1;
Object.prototype.toString.calls = (Object.prototype.toString.calls ?? 0) + 1;
kept.push(new Array(2000).fill(self.steps));
const counts = [++plain, next(), open, Math.tally, Object.prototype.toString.calls, kept.length];
return { acceleration: 1, rotation: counts[0] + Math.random(), memory: { counts } };`)}`;

const world = (seed = 1) => pucks([{ species: 'bot', count: 3 }], { bot: scriptedPuck(HOARDER) }, {}, { seed });

test('no global outlasts a tick', async () => {
  const sandbox = await world();
  sandbox.step(20);
  expect(sandbox.agents('bot')[0].memory.counts).toEqual([1, 1, 1, 1, 1, 1]);
});

test('a run has one hash across save, restore, rewind and a link, with other scripts running in between', async () => {
  const [straight, broken, other] = [await world(), await world(), await world(2)];
  straight.step(40);
  broken.step(15);
  const [checkpoint, restored] = [broken.checkpoint(), await Sandbox.restore(broken.save())];
  broken.step(10);
  broken.rewind(checkpoint);
  for (let tick = 0; tick < 25; tick++) for (const sandbox of [broken, other, restored]) sandbox.step();
  const { scenario, seed, tick } = await readLink(straight.link(), defaultRegistry);
  const linked = await Sandbox.create(scenario, { seed });
  linked.step(tick);
  expect([broken, restored, linked].map((sandbox) => sandbox.hash())).toEqual(Array(3).fill(straight.hash()));
});

test('half a character in memory is mended, so that a save keeps the hash', async () => {
  const bot = scriptedPuck(mind("const half = '🐜'.slice(0, 1); return { memory: { [half]: half } };"));
  const sandbox = await pucks([{ species: 'bot' }], { bot });
  sandbox.step(2);
  expect(sandbox.agents('bot')[0].memory).toEqual({ '\ufffd': '\ufffd' });
  expect((await Sandbox.restore(sandbox.save())).hash()).toBe(sandbox.hash());
});

test('Math.random follows the seed', async () => {
  const draws = async (seed) => {
    const bot = scriptedPuck(mind('console.log(Math.random()); return {};'));
    const sandbox = await pucks([{ species: 'bot' }], { bot }, {}, { seed });
    sandbox.step(3);
    return sandbox.takeLogs().map(({ text }) => text);
  };
  expect(await draws(1)).toEqual(await draws(1));
  expect(new Set([...(await draws(1)), ...(await draws(2))]).size).toBe(6);
});

test("the hash covers a script's text but not its name", async () => {
  const sandbox = await world();
  const hash = sandbox.hash();
  sandbox.set('species.bot.script.name', 'hoarder.js');
  expect(sandbox.hash()).toBe(hash);
  sandbox.set('species.bot.script.source', mind('return {};'));
  expect(sandbox.hash()).not.toBe(hash);
});
