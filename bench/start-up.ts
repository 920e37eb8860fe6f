/** The built command's shortest run against Node doing nothing, by the wall clock. */
import { execFileSync } from 'node:child_process';
import { packagePath } from '../src/host/node/paths.ts';
import { type Benchmark, median } from './benchmark.ts';

const ROUNDS = 21;

function timeNode(...words: string[]): number {
  // Extra certificates slow bare Node down, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  execFileSync(process.execPath, words, { env, stdio: 'pipe' });
  return performance.now() - start;
}

export const START_UP: Benchmark = {
  name: 'start-up',
  unit: 'x bare Node',
  target: 5,
  async measure() {
    const cli = packagePath('dist', 'node', 'cli.js');
    const ratio = (): number => timeNode(cli, 'run', 'jungle', '--ticks', '1') / timeNode('-e', '0');
    return { figure: median(Array.from({ length: ROUNDS }, ratio)), peakMemory: null };
  },
};
