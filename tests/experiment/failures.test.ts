import { expect, test } from 'vitest';
import { mind } from '../support/scripts.ts';
import { rowsOf, workplace } from '../support/sweeps.ts';

const WORLD = `format: 1
species:
  bug: { energy: { start: 100 }, walk: { cost: 1 }, script: { file: bug.js } }
populate: [{ species: bug }]
`;

/** The bug goes wrong at tick 5 or 3 if walking costs it 2 or 4, and not at all if walking is free. */
function failing(wrong) {
  const place = workplace();
  place.path('world.yaml', WORLD);
  place.path('bug.js', mind(`if (self.energy < 93) { ${wrong} }\nreturn { rotation: 1 };`));
  return place;
}

test("a script's fault is a row with its reason, and the exit code tells, also on resuming and merging", async () => {
  const { ecotone, read } = failing('throw new Error("tired, =so");');
  const sweep = 'sweep world.yaml --vary species.bug.walk.cost=2,0,4 --ticks 10 --workers 1';
  const told = { status: 1, stderr: expect.stringContaining('2 of 3 runs failed: see the reason for runs 1, 3') };
  expect(await ecotone(sweep, '--out table.csv')).toMatchObject(told);
  expect(rowsOf(read('table.csv'))).toMatchObject([
    { status: 'failed', tick: '5', 'bug.count': '1', reason: expect.stringMatching(/^bug.js, line 2: .*tired, =so/) },
    { status: 'ok', tick: '10' },
    { status: 'failed', tick: '3' },
  ]);
  const again = await ecotone(sweep, '--out table.csv --summary');
  expect(again).toMatchObject(told);
  expect(rowsOf(again.stdout)[0]).toMatchObject({ runs: '1', failed: '1', n: '0', mean: '' });
  expect(await ecotone('merge table.csv --out merged.csv')).toMatchObject(told);
  expect(read('merged.csv')).toBe(read('table.csv'));
});
