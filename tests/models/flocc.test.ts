/** The benchmark's side-by-side figures mean something only if Flocc is given the same models. */
import { utils } from 'flocc';
import { expect, test } from 'vitest';
import { floccFlock, floccSchelling } from '../../bench/flocc-models.ts';
import { builtIn } from '../support/worlds.ts';

test("Flocc's birds fly the same paths as ours", async () => {
  const sandbox = await builtIn('flock', { set: { birds: 100, side: 75 } });
  utils.seed(1);
  const environment = floccFlock(sandbox);
  for (let tick = 0; tick < 30; tick++) environment.tick({ randomizeOrder: false });
  sandbox.step(30);
  expect(environment.getAgents().map((bird) => [bird.get('x'), bird.get('y')])).toEqual(
    sandbox.agents('bird').map(({ x, y }) => [expect.closeTo(x, 8), expect.closeTo(y, 8)]),
  );
});

test("Flocc's town parts as far as ours, with one person to a home", async () => {
  const sandbox = await builtIn('schelling');
  utils.seed(1);
  const environment = floccSchelling(sandbox);
  for (let tick = 0; tick < 20; tick++) environment.tick({ randomizeOrder: true });
  sandbox.step(20);
  const people = environment.getAgents().map((person) => person.getData());
  const groups = new Map(people.map(({ x, y, group }) => [`${x} ${y}`, group]));
  const offsets = [-2, -1, 0, 1, 2].flatMap((dx, _, all) => all.filter((dy) => dx || dy).map((dy) => [dx, dy]));
  const pairs = people.flatMap(({ x, y, group }) =>
    offsets.flatMap(([dx, dy]) => groups.get(`${x + dx} ${y + dy}`) ?? []).map((other) => other === group),
  );
  expect(groups.size).toBe(sandbox.counts().agent);
  expect(Math.abs(pairs.filter(Boolean).length / pairs.length - sandbox.value('alike'))).toBeLessThan(0.02);
});
