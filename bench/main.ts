/** npm run bench [-- [--json] word...]: the benchmarks whose names hold any of the words, or all of them. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { type Benchmark, peakMemory, type Row } from './benchmark.ts';
import { GROWTH } from './growth.ts';
import { LANGUAGE } from './language.ts';
import { PAGE } from './page.ts';
import { PEERS } from './peers.ts';
import { SPEEDS } from './speeds.ts';
import { START_UP } from './start-up.ts';
import { THREADS } from './threads.ts';
import { TUNING } from './tuning.ts';

const BENCHMARKS: readonly Benchmark[] = [
  ...SPEEDS,
  ...PEERS,
  ...LANGUAGE,
  ...GROWTH,
  ...THREADS,
  ...TUNING,
  START_UP,
  ...PAGE,
];

type Result = Row & Omit<Benchmark, 'measure'> & { readonly met?: boolean };

/** In a process of its own, so that its peak memory is its own and no row depends on those before it. */
async function measureApart({ name, unit, target }: Benchmark): Promise<Result> {
  const child = fork(process.argv[1], ['--child', name]);
  let row: Row | undefined;
  child.on('message', (message: Row) => {
    row = message;
  });
  await once(child, 'close');
  if (!row) throw new Error(`The benchmark "${name}" failed.`);
  return { name, ...row, unit, target, met: target === undefined ? undefined : row.figure <= target };
}

function printLine(name: string, numbers: readonly string[], unit: string, verdict: string): void {
  const line = `${name.padEnd(26)}${numbers.map((cell) => cell.padStart(10)).join('')}  ${unit.padEnd(20)}${verdict}`;
  console.log(line.trimEnd());
}

function printResult({
  name,
  agents,
  speed,
  yardstick,
  peer,
  peakMemory: memory,
  target,
  figure,
  unit,
  met,
}: Result): void {
  const millions = (steps?: number): string => (steps === undefined ? '' : `${(steps / 1e6).toPrecision(3)} M`);
  const numbers = [
    agents?.toFixed(0),
    ...[speed, yardstick, peer].map(millions),
    memory?.toFixed(0),
    target?.toString(),
  ];
  const shown = figure.toFixed(figure < 0.1 ? 4 : figure < 10 ? 2 : figure < 100 ? 1 : 0);
  printLine(name, [...numbers.map((cell) => cell ?? ''), shown], unit, met === undefined ? '' : met ? 'met' : 'missed');
}

async function report(words: readonly string[], json: boolean): Promise<void> {
  const chosen = BENCHMARKS.filter(({ name }) => words.length === 0 || words.some((word) => name.includes(word)));
  if (chosen.length === 0) {
    console.error(`No benchmark has such a name. There are: ${BENCHMARKS.map(({ name }) => name).join('; ')}.`);
    process.exitCode = 2;
    return;
  }
  const machine = { node: process.version, processor: cpus()[0]?.model.trim(), cores: cpus().length };
  if (!json) {
    console.log(`Node ${machine.node} on ${machine.processor}. Speeds are agent-steps per CPU-second.\n`);
    printLine('benchmark', ['agents', 'speed', 'yardstick', 'peer', 'peak MB', 'target', 'figure'], '', '');
  }
  const results: Result[] = [];
  for (const benchmark of chosen) {
    const result = await measureApart(benchmark);
    results.push(result);
    if (!json) printResult(result);
  }
  if (json) console.log(JSON.stringify({ ...machine, results }, null, 2));
}

const options = { json: { type: 'boolean', default: false }, child: { type: 'string' } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const own = BENCHMARKS.find(({ name }) => name === values.child);
if (own) {
  const row = await own.measure();
  process.send?.({ peakMemory: peakMemory(), ...row }, () => process.disconnect());
} else await report(positionals, values.json);
