import { gradeScript, loadScenario } from 'ecotone';
import { expect, test } from 'vitest';
import { shipped } from '../support/scripts.ts';

const seeds = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

test.each([
  [1, 'lessons-1-and-2'],
  [2, 'lessons-1-and-2'],
  [3, 'lesson-3'],
  [4, 'lesson-4'],
  [5, 'lesson-5'],
  [6, 'lessons-6-and-7'],
  [7, 'lessons-6-and-7'],
  [8, 'lesson-8'],
])('in lesson %d the worked solution passes in most seeds, and coasting does not', async (lesson, solution) => {
  const scenario = await loadScenario(`pucks-ai-${lesson}`);
  const grade = (name) => gradeScript(scenario, { name, source: shipped(name) }, { seeds });
  const [worked, idle] = [await grade(`solutions/${solution}`), await grade('coast')];
  expect([worked.failure, idle.failure]).toEqual([undefined, undefined]);
  expect(worked.passes).toBeGreaterThanOrEqual(7);
  expect(idle.passes).toBeLessThanOrEqual(3);
});
