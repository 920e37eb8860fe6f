import type { Ending } from '../../experiment/ending.ts';
import { reasonOf } from '../../host/node/files.ts';
import { Watchdog } from '../../host/node/watchdog.ts';
import { Pacer } from '../../host/pacing.ts';
import { inColumns } from '../../sandbox/queries/measures.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { isEngineLoaded } from '../../sandbox/scripts/engine.ts';
import { isRunFault } from '../../sandbox/stops.ts';
import { reportFailure } from '../output/failures.ts';
import { noticeLines, stopLine } from '../output/notices.ts';
import { Progress } from '../output/progress.ts';
import { rowFormatter } from '../output/rows.ts';
import { Stdout } from '../output/stdout.ts';
import { Interrupt } from '../signals/interrupt.ts';
import { gifInterval } from './picture-options.ts';
import { outputPaths, type RunOptions } from './request.ts';
import type { RunFiles } from './run-files.ts';

const SLICE_MILLISECONDS = 50;
const SMALL_WORLD = 1000;

/** Listening takes a thread, which adds a sixth to the time of the shortest runs. One that has no file to lose and
 * should be through its first slice in a moment leaves that slice to be ended by any signal. */
function listensFromTheStart(sandbox: Sandbox, options: RunOptions): boolean {
  const population = Object.values(sandbox.counts()).reduce((sum, count) => sum + count, 0);
  return outputPaths(options).length > 0 || Boolean(options.plugin) || isEngineLoaded() || population > SMALL_WORLD;
}

/** Runs up to the tick `end` or an earlier ending, and writes the files. A limit or a fault that stopped it short
 * is thrown after that. */
export async function runTo(
  end: number,
  ending: Ending,
  sandbox: Sandbox,
  options: RunOptions,
  files: RunFiles,
): Promise<void> {
  const { every, agentsEvery, checkpointEvery, timeLimit = Number.POSITIVE_INFINITY } = options;
  const [ticks, leavesFiles] = [end - sandbox.tick, outputPaths(options).length > 0];
  const deadline = performance.now() + timeLimit;
  const inTime = (): boolean => performance.now() < deadline;
  const format = rowFormatter(options.format, end, every === undefined ? 0 : process.stdout.columns);
  const [stdout, progress, pacer] = [new Stdout(), new Progress(ticks), new Pacer()];
  const interrupt = new Interrupt();
  // Every row must have the heading's columns, even if the schedule changes which measures there are.
  const columns = every ? Object.keys(sandbox.foreseenMeasures()) : undefined;
  let [waiting, printedTick] = ['', -1];
  let fault: Error | undefined;
  const watchdog = new Watchdog(sandbox);
  const nextMultiple = (interval?: number): number =>
    interval ? Math.min(end, (Math.floor(sandbox.tick / interval) + 1) * interval) : end;
  const isOver = (): boolean => sandbox.tick >= end || ending.reason !== undefined || fault !== undefined;
  const addRow = (): void => {
    if (sandbox.tick === printedTick || stdout.closed) return;
    const measures = columns ? inColumns(columns, sandbox.measure()) : sandbox.measure();
    waiting += format({ ...measures, seed: sandbox.seed, hash: sandbox.hash() });
    printedTick = sandbox.tick;
  };
  const flush = async (): Promise<void> => {
    const notices = noticeLines(sandbox);
    if (notices || (waiting && process.stdout.isTTY)) progress.clear();
    if (notices) process.stderr.write(notices);
    // A reader that has stalled must not keep an interrupted run from its files.
    await interrupt.waitFor(stdout.write(waiting));
    waiting = '';
  };

  if (listensFromTheStart(sandbox, options)) interrupt.listenDuringTicks();
  if (every) addRow();
  // Once the reader has gone, only the files are a reason to go on.
  while (!isOver() && inTime() && !interrupt.requested && (leavesFiles || !stdout.closed)) {
    const sliceEnd = performance.now() + SLICE_MILLISECONDS;
    const nextSave = nextMultiple(checkpointEvery);
    const nextStop = Math.min(nextSave, nextMultiple(agentsEvery), nextMultiple(gifInterval(options)));
    const slice = (): void => {
      do {
        const nextRow = nextMultiple(every);
        pacer.run(sandbox, Math.min(nextRow, nextStop) - sandbox.tick, SLICE_MILLISECONDS, ending.check);
        if (sandbox.tick === nextRow) addRow();
      } while (sandbox.tick < nextStop && !isOver() && performance.now() < sliceEnd);
    };
    try {
      await watchdog.guard(slice);
    } catch (error) {
      if (!isRunFault(error)) {
        // The world was left in mid-tick, so only the rows so far can be trusted.
        await flush();
        throw error;
      }
      fault = error;
    }
    files.record();
    if (!isOver()) interrupt.listenDuringTicks();
    if (sandbox.tick === nextSave && nextSave < end) await files.checkpoint();
    await flush();
    progress.update(ticks - (end - sandbox.tick));
  }
  progress.clear();
  try {
    addRow();
  } catch (error) {
    reportFailure(`cannot write the last row: ${reasonOf(error)}`);
  }
  await flush();
  if (ending.reason && !fault) process.stderr.write(stopLine(sandbox.tick, ending.reason));
  else if (sandbox.tick < end && interrupt.requested) process.stderr.write(`Interrupted at tick ${sandbox.tick}.\n`);
  else if (sandbox.tick < end && !inTime())
    process.stderr.write(`The time limit of ${timeLimit} ms ran out at tick ${sandbox.tick}.\n`);
  await files.writeAll();
  if (fault) throw fault;
}
