import { gradeScript, loadScenario, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { puckWorld, resting } from '../support/pucks.ts';
import { shipped } from '../support/scripts.ts';
import { builtIn, problemsOf } from '../support/worlds.ts';

const atVent = (lesson) => ({
  ...puckWorld([resting('user', 'ann', [400, 400]), { species: 'vent', at: [455, 400] }]),
  lesson: { goal: 'Feed.', species: 'user', ticks: 100, pass: 0.45, ...lesson },
});

test('every teaching world states a goal that is not met at the start, an introduction and things to try', async () => {
  for (let lesson = 1; lesson <= 8; lesson++) {
    const sandbox = await builtIn(`pucks-ai-${lesson}`);
    expect(sandbox.lesson).toMatchObject({ goal: expect.any(String), species: 'user', score: 0, passed: false });
    expect(sandbox.presentation.view.intro).toBeTruthy();
    expect(sandbox.presentation.view.tries.length).toBeGreaterThan(1);
  }
  expect((await builtIn('jungle')).lesson).toBeUndefined();
});

test('a lifespan score stops rising at death', async () => {
  const sandbox = await builtIn('pucks-ai-2');
  sandbox.step(100);
  expect(sandbox.lesson.score).toBe(100);
  sandbox.step(400);
  expect(sandbox.lesson.score).toBe(308);
});

test("an intake score is in the species' own units, and is kept by a save and a rewind", async () => {
  const sandbox = await builtIn(atVent({ score: 'intake', from: ['vent'] }));
  sandbox.step(40);
  const [early, checkpoint] = [sandbox.lesson, sandbox.checkpoint()];
  expect(early).toMatchObject({ score: expect.closeTo(0.4, 9), passed: false });
  const copy = await Sandbox.restore(sandbox.save());
  for (const one of [sandbox, copy]) one.step(10);
  expect(copy.lesson).toEqual({ ...sandbox.lesson, passed: true });
  sandbox.rewind(checkpoint);
  expect(sandbox.lesson).toEqual(early);
});

test('only the givers named count towards an intake, and a population score counts the living', async () => {
  const [picky, census] = [atVent({ score: 'intake', from: ['active'] }), atVent({ score: 'population' })];
  const sandboxes = [await builtIn(picky), await builtIn(census)];
  for (const sandbox of sandboxes) sandbox.step(10);
  expect(sandboxes.map(({ lesson }) => lesson.score)).toEqual([0, 1]);
});

test('a lesson for a species that is not there is refused', async () => {
  expect(await problemsOf(atVent({ score: 'lifespan', species: 'usr' }))).toEqual([
    expect.stringContaining('lesson.species: there is no species called "usr". Did you mean "user"?'),
  ]);
});

test.each([
  [1, 'lessons-1-and-2', 2000, [3, 4], 1999],
  [2, 'lessons-1-and-2', 2000, [1], 1999],
  [3, 'lesson-3', 800, [1], 1],
  [4, 'lesson-4', 600, [1], 1],
])('the worked solution of lesson %d reaches the vent and feeds', async (lesson, name, ticks, seeds, least) => {
  const script = { name, source: shipped(`solutions/${name}`) };
  const { scores, failure } = await gradeScript(await loadScenario(`pucks-ai-${lesson}`), script, { seeds, ticks });
  expect(failure).toBeUndefined();
  expect(Math.min(...scores)).toBeGreaterThan(least);
});
