import { LimitError } from '../../../engine/base/errors.ts';
import { Watchdog } from '../../host/node/watchdog.ts';
import { Pacer } from '../../host/pacing.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { ScriptError } from '../../sandbox/scripts/script-error.ts';
import { Interrupt } from '../interrupt.ts';
import { noticeLines } from '../output/notices.ts';
import { Progress } from '../output/progress.ts';
import { rowFormatter } from '../output/rows.ts';
import { Stdout } from '../output/stdout.ts';

import { writeSave } from './files.ts';
import { type RunOptions, USUAL_TICKS } from './request.ts';

const SLICE_MILLISECONDS = 50;

/** Returns what stopped the run short, if it was a limit or a script. */
export async function printRows(
  sandbox: Sandbox,
  options: RunOptions,
  leavesFiles: boolean,
): Promise<Error | undefined> {
  const { every, save, checkpointEvery, timeLimit = Number.POSITIVE_INFINITY } = options;
  const ticks = options.ticks ?? (options.timeLimit === undefined ? USUAL_TICKS : 1e12);
  const deadline = performance.now() + timeLimit;
  const inTime = (): boolean => performance.now() < deadline;
  const end = sandbox.tick + ticks;
  const format = rowFormatter(options.format, end, every === undefined ? 0 : process.stdout.columns);
  const [stdout, progress, pacer, interrupt] = [new Stdout(), new Progress(ticks), new Pacer(), new Interrupt()];
  // Every row must have the heading's columns, even if the schedule changes which measures there are.
  const blanks = Object.fromEntries(Object.keys(every ? sandbox.foreseenMeasures() : {}).map((name) => [name, null]));
  let [waiting, printedTick] = ['', -1];
  let stop: Error | undefined;
  const watchdog = new Watchdog(sandbox);
  const nextMultiple = (interval?: number): number =>
    interval ? Math.min(end, (Math.floor(sandbox.tick / interval) + 1) * interval) : end;
  const addRow = (): void => {
    if (sandbox.tick === printedTick || stdout.closed) return;
    waiting += format({ ...blanks, ...sandbox.measure(), seed: sandbox.seed, hash: sandbox.hash() });
    printedTick = sandbox.tick;
  };
  const flush = async (): Promise<void> => {
    const notices = noticeLines(sandbox);
    if (notices || (waiting && process.stdout.isTTY)) progress.clear();
    if (notices) process.stderr.write(notices);
    await stdout.write(waiting);
    waiting = '';
  };

  if (every) addRow();
  // Once the reader has gone, only the files are a reason to go on.
  while (sandbox.tick < end && inTime() && !stop && !interrupt.requested && (leavesFiles || !stdout.closed)) {
    const sliceEnd = performance.now() + SLICE_MILLISECONDS;
    const nextSave = nextMultiple(checkpointEvery);
    const slice = (): void => {
      do {
        const nextRow = nextMultiple(every);
        pacer.run(sandbox, Math.min(nextRow, nextSave) - sandbox.tick, SLICE_MILLISECONDS);
        if (sandbox.tick === nextRow) addRow();
      } while (sandbox.tick < nextSave && performance.now() < sliceEnd);
    };
    try {
      await watchdog.guard(slice);
    } catch (error) {
      if (!(error instanceof LimitError || error instanceof ScriptError)) throw error;
      stop = error;
    }
    if (save && sandbox.tick === nextSave && nextSave < end) await writeSave(sandbox, save);
    await flush();
    progress.update(ticks - (end - sandbox.tick));
    await interrupt.breathe();
  }
  progress.clear();
  addRow();
  await flush();
  if (sandbox.tick < end && interrupt.requested) process.stderr.write(`Interrupted at tick ${sandbox.tick}.\n`);
  else if (sandbox.tick < end && !inTime())
    process.stderr.write(`The time limit of ${timeLimit} ms ran out at tick ${sandbox.tick}.\n`);
  return stop;
}
