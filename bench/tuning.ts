/** What a change of settings costs: one move of a slider, a long schedule of them, and a shard's share of a sweep. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/host/node/paths.ts';
import type { Sandbox, Settings } from '../src/index.ts';
import { type Benchmark, median } from './benchmark.ts';
import { library, speedOf } from './timing.ts';

/** Every live knob that is a number is moved in turn, by a hundredth of its value and back. */
async function setAgainstTick(): Promise<number> {
  const sandbox = await library.Sandbox.create(await library.loadScenario('ecotone'));
  const knobs = sandbox.knobs.filter(
    ({ kind, needsRestart, step }) => kind === 'number' && !needsRestart && step !== 1,
  );
  const moves = knobs.flatMap(({ name, value, min = 0 }) => {
    const lower = Math.max(min, 0.99 * (value as number));
    return [lower, value as number].map((moved) => ({ [name]: moved }));
  });
  const moveAll = (): number => moves.filter((set) => tryToSet(sandbox, set)).length;
  const ticks = (): number => {
    sandbox.step(300);
    return 300;
  };
  sandbox.step(1000);
  moveAll();
  return median(Array.from({ length: 9 }, () => speedOf(ticks) / speedOf(moveAll)));
}

/** A parameter that counts things refuses a fraction, and that move is left out. */
function tryToSet(sandbox: Sandbox, set: Settings): boolean {
  try {
    sandbox.apply({ set });
    return true;
  } catch (error) {
    if (error instanceof library.InputError) return false;
    throw error;
  }
}

/** The median of one command's time over another's, by the wall clock, in a folder that holds some files. */
function commandRatio(slow: string, quick: string, files: Readonly<Record<string, string>> = {}): number {
  const time = (command: string): number => {
    const cwd = mkdtempSync(join(tmpdir(), 'ecotone-'));
    try {
      for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
      const start = performance.now();
      execFileSync(process.execPath, [packagePath('dist', 'node', 'cli.js'), ...command.split(' ')], {
        cwd,
        stdio: 'pipe',
      });
      return performance.now() - start;
    } finally {
      rmSync(cwd, { recursive: true });
    }
  };
  return median(Array.from({ length: 5 }, () => time(slow) / time(quick)));
}

const PLAIN = 'format: 1\ninclude: [jungle]\n';
const SETS = Array.from({ length: 1000 }, (_, i) => `  - { at: ${i + 1}, set: { plantEnergy: ${40 + i / 10} } }\n`);
const FILES = { 'plain.yaml': PLAIN, 'scheduled.yaml': `${PLAIN}schedule:\n${SETS.join('')}` };
const SWEEP = 'sweep jungle --ticks 1 --workers 1 --out table.csv --vary plantEnergy=1:';

export const TUNING: readonly Benchmark[] = [
  {
    name: 'one set in ecotone',
    unit: 'of its ticks',
    target: 5,
    measure: async () => ({ figure: await setAgainstTick() }),
  },
  {
    name: '1,000 scheduled sets',
    unit: 'x a plain check',
    target: 2,
    measure: async () => ({
      figure: commandRatio('check scheduled.yaml', 'check plain.yaml', FILES),
      peakMemory: null,
    }),
  },
  {
    name: '10 runs of 10,000 settings',
    unit: 'x a sweep of 10',
    measure: async () => ({
      figure: commandRatio(`${SWEEP}100.99:0.01 --shard 1/1000`, `${SWEEP}10:1`),
      peakMemory: null,
    }),
  },
];
