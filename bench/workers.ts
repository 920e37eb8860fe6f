/** npm run bench:workers: the same sweep through the built command, on one worker and on two, by the wall clock. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/host/node/paths.ts';

const ROUNDS = 7;
const TARGET = 1.7;
const SWEEP = 'sweep jungle --vary plantEnergy=60:90:10 --replicates 6 --ticks 40000 --every 10000';

function timeSweep(workers: number): { seconds: number; table: string } {
  const folder = mkdtempSync(join(tmpdir(), 'ecotone-'));
  try {
    const [out, start] = [join(folder, 'table.csv'), performance.now()];
    const words = [packagePath('dist', 'node', 'cli.js'), ...SWEEP.split(' '), `--workers=${workers}`, `--out=${out}`];
    execFileSync(process.execPath, words, { stdio: 'pipe' });
    return { seconds: (performance.now() - start) / 1000, table: readFileSync(out, 'utf8') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

console.log(`ecotone ${SWEEP}\nOn Node ${process.version} with ${availableParallelism()} cores, start-up included.\n`);
const gains: number[] = [];
for (let round = 1; round <= ROUNDS; round++) {
  const [one, two] = [timeSweep(1), timeSweep(2)];
  if (one.table !== two.table) throw new Error('One worker and two wrote different tables.');
  gains.push(one.seconds / two.seconds);
  console.log(`round ${round}: 1 worker ${one.seconds.toFixed(1)} s, 2 workers ${two.seconds.toFixed(1)} s`);
}
const gain = gains.sort((a, b) => a - b)[ROUNDS >> 1];
const verdict = gain >= TARGET ? 'met' : 'missed';
console.log(
  `\nIn the median round 2 workers were ${gain.toFixed(2)} times as fast. The target of ${TARGET} is ${verdict}.`,
);
