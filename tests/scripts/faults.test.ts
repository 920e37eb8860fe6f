import { Sandbox, ScenarioError, ScriptError, watchScripts } from 'ecotone';
import { expect, onTestFinished, test } from 'vitest';
import { resting } from '../support/pucks.ts';
import { BAD_SCRIPTS, faultOf, lone, mind } from '../support/scripts.ts';
import { expectBalanced, named } from '../support/worlds.ts';

test.each(BAD_SCRIPTS)('a script that $what is stopped and named, and the world is kept', async (bad) => {
  const sandbox = await lone(bad.source);
  const error = faultOf(sandbox, 10);
  expect(error).toBeInstanceOf(ScriptError);
  expect(error).toMatchObject({ kind: bad.kind, species: 'bot', uid: 1, creature: 'ann', tick: 3 });
  expect(error.message).toContain(bad.message);
  expect(error.message).toMatch(/^the script of bot.*\(bot ann, tick 3\)$/);
  expect(named(sandbox, 'ann').energy).toBeCloseTo(0.997, 9);
  expectBalanced(sandbox);

  const copy = await Sandbox.restore(sandbox.save());
  for (const one of [sandbox, copy]) {
    one.set('species.bot.script.source', mind('return { rotation: Math.random() };'));
    one.step(5);
  }
  expect(copy.hash()).toBe(sandbox.hash());
});

test("running out of the host's stack leaves the machine's as deep as it was", async () => {
  const probe = await lone(
    mind('let n = 0; const f = () => { n++; f(); }; try { f(); } catch {} console.log(n); return {};'),
  );
  const crasher = await lone(mind("eval('('.repeat(1e5));"));
  probe.step();
  faultOf(crasher);
  probe.step();
  const [before, after] = probe.takeLogs().map(({ text }) => Number(text));
  expect(before).toBeGreaterThan(300);
  expect(after).toBe(before);
});

test('a larger budget lets a long computation finish', async () => {
  const sandbox = await lone(mind('let n = 0; while (n < 2e6) n++; return { memory: { n } };'));
  expect(faultOf(sandbox).kind).toBe('budget');
  sandbox.set('species.bot.script.budget', 1e7);
  sandbox.step();
  expect(named(sandbox, 'ann').memory).toEqual({ n: 2e6 });
});

test.each([
  ['its own', (key) => `{ memory: { [${key}]: filler } }`],
  ["another's", (key) => `{ transfer: [{ other: 'bea', bid: { memory: { [${key}]: filler } }, ask: {} }] }`],
])('a script cannot fill %s memory bit by bit', async (_whose, proposal) => {
  const source = mind(`const filler = 'x'.repeat(10_000); return ${proposal("'k' + self.steps")};`);
  const sandbox = await lone(source, [resting('linear', 'bea', [430, 400])]);
  expect(faultOf(sandbox, 50)).toMatchObject({ kind: 'memory', tick: 8 });
});

test('a predicate that throws is named with its line, and the trade lapses', async () => {
  const offer = "{ other: self.overlaps[0].id, bid: { request: { inventory: 'key' } },\nask: () => missing }";
  const chest = { species: 'chest', at: [355, 400], inventory: ['key'] };
  const sandbox = await lone(mind(`return { transfer: [${offer}] };`), [chest]);
  expect(faultOf(sandbox)).toMatchObject({ line: 3, reason: "ReferenceError: 'missing' is not defined" });
  expect(named(sandbox, 'ann').inventory).toEqual([]);
});

test.each([
  [mind('const a = 1;\nreturn { a a };'), /^the script of bot:3:1: .*SyntaxError/],
  ['\nnull.x;', /^the script of bot:2:1: .*TypeError/],
  ['for (;;);', /budget/],
  ['const a = 1;', /must declare a function called propose/],
  [`${mind('return {};')}//${'é'.repeat(128_000)}`, /JavaScript of up to 256 kB/],
])('a script that cannot start is refused and changes nothing: %#', async (source, message) => {
  const sandbox = await lone(mind('return {};'));
  const hash = sandbox.hash();
  expect(() => sandbox.set('species.bot.script.source', source)).toThrow(message);
  expect([sandbox.hash(), sandbox.log]).toEqual([hash, []]);
  await expect(lone(source)).rejects.toBeInstanceOf(ScenarioError);
});

test("a watcher is told before and after each species' turn, even one that fails", async () => {
  const sandbox = await lone(mind('return;'), [{ species: 'bot', count: 3 }]);
  const told = [];
  watchScripts({ before: (name) => told.push(`before ${name}`), after: (name) => told.push(`after ${name}`) });
  onTestFinished(() => watchScripts(undefined));
  faultOf(sandbox);
  expect(told).toEqual(['before the script of bot', 'after the script of bot']);
});
