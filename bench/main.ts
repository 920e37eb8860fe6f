/** npm run bench [-- name...]: each workload through the public API, against the yardstick timed beside it. */
import { loadScenario, Sandbox } from '../src/index.ts';
import { WORKLOADS, type Workload } from './workloads.ts';
import { Yardstick } from './yardstick.ts';

const ROUNDS = 3;
/** The population is read this often, and taken to change evenly in between. */
const BATCH = 5;

/** Agent-steps per CPU-second. */
function speedOf(work: () => number): number {
  const start = process.cpuUsage();
  const steps = work();
  const { user, system } = process.cpuUsage(start);
  return steps / ((user + system) / 1e6);
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/** Returns the agent-steps made. */
function countSteps(sandbox: Sandbox, { agents, ticks }: Workload): number {
  let steps = 0;
  for (let done = 0; done < ticks; done += BATCH) {
    const before = sandbox.counts()[agents];
    sandbox.step(BATCH);
    steps += (BATCH * (before + sandbox.counts()[agents])) / 2;
  }
  return steps;
}

async function timeWorkload(workload: Workload, round: number): Promise<{ speed: number; population: number }> {
  const { set, warmUp, ticks, starts = 1 } = workload;
  const scenario = await loadScenario(workload.scenario);
  const start = (seed: number): Promise<Sandbox> => Sandbox.create(scenario, { seed, set });
  if (starts > 1) countSteps(await start(0), workload);
  const sandboxes = await Promise.all(Array.from({ length: starts }, (_, i) => start(round + i * ROUNDS)));
  for (const sandbox of sandboxes) sandbox.step(warmUp);
  let steps = 0;
  const speed = speedOf(() => {
    for (const sandbox of sandboxes) steps += countSteps(sandbox, workload);
    return steps;
  });
  return { speed, population: steps / ticks / starts };
}

function printRow([name, ...cells]: readonly string[]): void {
  console.log(name.padEnd(22) + cells.map((cell) => cell.padStart(14)).join(''));
}

const millions = (speed: number): string => `${(speed / 1e6).toPrecision(3)} M`;
const wanted = process.argv.slice(2);
const yardstick = new Yardstick();
yardstick.run(30_000);
console.log(`Agent-steps per CPU-second, the median of ${ROUNDS} seeds, on Node ${process.version}.\n`);
printRow(['workload', 'agents', 'speed', 'yardstick', 'times slower', 'target', '']);
for (const workload of WORKLOADS.filter(
  ({ name }) => wanted.length === 0 || wanted.some((word) => name.includes(word)),
)) {
  const rounds = [];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    rounds.push({ ...(await timeWorkload(workload, seed)), bare: speedOf(() => yardstick.run(100_000)) });
  }
  const [speed, bare, population] = [
    median(rounds.map((r) => r.speed)),
    median(rounds.map((r) => r.bare)),
    median(rounds.map((r) => r.population)),
  ];
  const ratio = bare / speed;
  const verdict = ratio <= workload.target ? 'met' : 'missed';
  printRow([
    workload.name,
    population.toFixed(0),
    millions(speed),
    millions(bare),
    ratio.toFixed(1),
    String(workload.target),
    verdict,
  ]);
}
console.log(`\nThe yardstick ended with ${yardstick.count} animals.`);
