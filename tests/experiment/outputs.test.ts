/** What a sweep writes besides its table, and what becomes of users' text in each. */
import { chmodSync } from 'node:fs';
import { defaultRegistry, readLink, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { summarise } from '../support/statistics.ts';
import { rowsOf, workplace } from '../support/sweeps.ts';

const AWKWARD = ['=1+1', `<b>it's "$(touch oops)"</b>`];
const WORLD = JSON.stringify({
  format: 1,
  knobs: { status: { value: AWKWARD[0], choices: AWKWARD } },
  include: ['jungle'],
});
const SWEEP = ['sweep', "my world's.json", '--vary', `status=${AWKWARD.map((value) => JSON.stringify(value))}`];

function awkwardWorkplace() {
  const place = workplace();
  place.path(SWEEP[1], WORLD);
  return place;
}

test("the summary gives the mean, sd and interval of each setting's last rows", async () => {
  const { ecotone, read } = workplace();
  const sweep = 'sweep jungle --vary plantEnergy=40,80 --replicates 3 --ticks 200 --every 100 --out table.csv';
  const summary = rowsOf((await ecotone(sweep, '--summary')).stdout);
  const ends = rowsOf(read('table.csv')).filter((row) => row.plantEnergy === '80' && row.tick === '200');
  const { mean, sd } = summarise(ends.map((row) => Number(row['animal.count'])));
  const found = summary.find((row) => row.plantEnergy === '80' && row.measure === 'animal.count');
  expect(sd).toBeGreaterThan(0);
  expect(['n', 'mean', 'sd', 'high'].map((name) => Number(found[name]))).toEqual(
    [3, mean, sd, mean + (4.30265 * sd) / Math.sqrt(3)].map((figure) => expect.closeTo(figure, 3)),
  );
});

test("a report's command and link replay a run, and text stays text in the table, the page and the shell", async () => {
  const { ecotone, shell, read } = awkwardWorkplace();
  await ecotone(
    SWEEP,
    '--replicates 2 --ticks 90 --every 20 --stop animal.births>9 --out table.csv --report report.html',
  );
  const rows = rowsOf(read('table.csv'));
  expect([rows[0]['set.status'], rows.at(-1)['set.status']]).toEqual(["'=1+1", AWKWARD[1]]);

  const page = read('report.html');
  expect(page).not.toMatch(/<b>|<script|<link|src=|NaN/);
  expect(page).toContain('<a href="#run-4"><circle');
  const [link, command] = /id="run-4".*?href="(.*?)".*?<code>(.*?)<\/code>/s
    .exec(page)
    .slice(1)
    .map((text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)));
  const { hash, status } = rows.at(-1);
  expect(status).toBe('stopped');
  expect(rowsOf((await shell(`${command} --format csv`)).stdout)[0].hash).toBe(hash);

  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:4270\/#run=/);
  const replay = await readLink(link, defaultRegistry);
  const sandbox = await Sandbox.create(replay.scenario, replay);
  sandbox.step(replay.tick);
  expect([sandbox.hash(), replay.hash]).toEqual([hash, hash]);
});

/** Runs each job at once, from another folder, and notes how it was submitted. */
const SBATCH = `#!/bin/sh
echo "$*" >> submitted
tasks=1
while [ "\${1#--}" != "$1" ]; do case $1 in --array=1-*) tasks=\${1#*=1-} ;; esac; shift; done
for task in $(seq "$tasks"); do (script=$PWD/$1; cd /; SLURM_ARRAY_TASK_ID=$task sh "$script" "$2" >&2); done
echo '17;cluster'
`;

test('the Slurm script runs the shards, and then merges them into the unsharded table and its summary', async () => {
  const { ecotone, shell, read, path } = awkwardWorkplace();
  const options = '--set plantEnergy=30 --ticks 20 --every 10 --seed 4';
  await ecotone(SWEEP, options, '--out direct.csv');
  await ecotone(SWEEP, options, ['--out', 'all $runs.csv'], '--summary summary.csv --slurm job.sh');
  chmodSync(path('sbatch', SBATCH), 0o755);
  expect((await shell('PATH=$PWD:$PATH sh job.sh --time=5')).status).toBe(0);
  expect(read('submitted')).toMatch(/--array=1-2 .*--time=5 .*\n.*--dependency=afterany:17 .*--time=5 /);
  expect(read('all $runs.csv')).toBe(read('direct.csv'));
  expect(rowsOf(read('summary.csv'))[0]).toMatchObject({ measure: 'tick', mean: '20' });
});
