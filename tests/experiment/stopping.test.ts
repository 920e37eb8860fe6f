import { gradeScript, loadScenario, performRun, planSweep, Sandbox, Watchdog } from 'ecotone';
import { expect, test } from 'vitest';
import { CLOCKWORK } from '../support/authored.ts';
import { bytesOf } from '../support/worlds.ts';

const scenario = await loadScenario(bytesOf(CLOCKWORK));
const IDLE = { name: 'idle.js', source: 'function propose() { return {}; }' };

async function endOf(experiment) {
  const { status, reason, samples } = await performRun(
    scenario,
    await planSweep(scenario, { ticks: 20, ...experiment }),
    1,
  );
  return [status, reason, samples.at(-1).measures.tick];
}

test.each([
  ['clock > sick + 3 && count(hare) == 4', 'clock > sick + 3 && count(hare) == 4', 5],
  ['clock == 6', 'clock=6', 6],
  ['clock/tick >= 1', 'clock/tick>=1', 1],
  ['status >= 7', 'status>=7', 7],
  ['grass < 128', 'grass<128', 1],
  ['hare.meanTicksLived > 2', 'hare.meanTicksLived>2', 3],
  ['best(where(hare, o => tick > 8), o => o.x).energy > 0', 'best(where(hare, o => tick > 8), o => o.x).energy > 0', 9],
])('the stop rule %s ends a run', async (stop, reason, tick) => {
  expect(await endOf({ stop })).toEqual(['stopped', reason, tick]);
});

test.each([
  ['count(hair) < 2', 'Did you mean "hare"?'],
  ['sik > 2', 'Did you mean "sick"?'],
  ['count(hare)', 'true or false'],
  ['chance(0.5)', 'random'],
  ['clock > 1 and sick > 1', 'write &&'],
  ['extinct:hair', 'Did you mean "hare.count"?'],
])('the stop rule %s is refused before any run', async (stop, message) => {
  await expect(planSweep(scenario, { stop })).rejects.toThrow(message);
});

test("a rule's stop ends a run on any tick, and a rule's fault fails it", async () => {
  expect(await endOf({ set: { last: 7 }, stopEvery: 5, every: 2 })).toEqual(['stopped', 'time, gentlemen', 7]);
  expect(await endOf({ set: { breakAt: 4 } })).toEqual(['failed', expect.stringContaining('keepTime'), 4]);
});

test('a list of formulas is not split inside their parentheses', async () => {
  const { axes } = await planSweep(scenario, { vary: { 'species.hare.fly.speed': '= min(x, 1), 0.5' } });
  expect(axes[0].values).toEqual(['= min(x, 1)', 0.5]);
});

test("a watchdog's step and a graded run end at a rule's stop, and a rule's fault is the grade's failure", async () => {
  const sandbox = await Sandbox.create(scenario, { set: { last: 3 } });
  await sandbox.giveScript('hare', IDLE);
  const watchdog = new Watchdog(sandbox);
  await watchdog.step(10);
  expect(sandbox.tick).toBe(3);
  await watchdog.step(10);
  expect(sandbox.tick).toBe(13);

  const lesson = await loadScenario(
    bytesOf(`${CLOCKWORK}lesson: { goal: Wait, species: hare, ticks: 9, score: clock, pass: 5 }`),
  );
  expect(await gradeScript(lesson, IDLE, { seeds: [1], set: { last: 3 } })).toMatchObject({ scores: [3], passes: 0 });
  expect((await gradeScript(lesson, IDLE, { seeds: [1], set: { breakAt: 2 } })).failure).toMatch(/^seed 1: .*keepTime/);
});
