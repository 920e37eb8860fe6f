/** Runs whatever a sweep's file still lacks. */
import { appendFileSync, existsSync, statSync, truncateSync } from 'node:fs';
import { InputError } from '../../../engine/base/errors.ts';
import { grouped } from '../../../engine/base/limits.ts';
import { runsOfShard } from '../../experiment/plan.ts';
import { headingOf } from '../../experiment/table.ts';
import { counted } from '../../experiment/wording.ts';
import type { LockCheck } from '../../host/node/file-lock.ts';
import { reasonOf } from '../../host/node/files.ts';
import { runOnPool } from '../../host/node/pool.ts';
import { type RecordOptions, recordPaths, recordsOfRun } from '../../host/node/records/options.ts';
import { inOrder, readSweepFile, type SweepFile } from '../../host/node/sweep-file.ts';
import type { Finished } from '../../host/node/sweep-worker.ts';
import { usableCores } from '../../host/node/threads.ts';
import { printable } from '../../scenario/problems.ts';
import { packScenario } from '../../scenario/write.ts';
import { OutputFile } from '../output/output-file.ts';
import { Progress } from '../output/progress.ts';
import { Interrupt } from '../signals/interrupt.ts';
import { checkRounding, endsInOtherText, LEFT_ALONE, tableSoFar, tellOfRepeats, withTableLock } from './outputs.ts';
import type { Request, SweepOptions } from './request.ts';

/** Past this many, the rest are only in the table. */
const MOST_REMARKS = 20;

/** Replaces the file with its whole runs, in order and as a sweep writes them. Says whether it could. */
function rewrite(request: Request, file: SweepFile): Promise<boolean> {
  const heading = headingOf(request);
  const superseded = !endsInOtherText(file, { heading });
  return new OutputFile(file.path, async () => ({ superseded })).write(() => inOrder(heading, file.runs));
}

/** Leaves the file with a heading and whole runs only, so that more can follow. */
async function prepareToAppend(request: Request, file: SweepFile): Promise<void> {
  const { path, whole } = file;
  const heading = headingOf(request);
  if (!file.clean || endsInOtherText(file, { heading })) {
    if (!(await rewrite(request, file))) throw new Error(`No run could be added to ${path}.`);
    return;
  }
  changing(path, () => {
    // By its path, as Windows cannot truncate a file that is open for appending.
    if (existsSync(path) && statSync(path).size > whole) truncateSync(path, whole);
    appendFileSync(path, whole === 0 ? heading : '');
  });
}

function changing(path: string, change: () => void): void {
  try {
    change();
  } catch (error) {
    throw new Error(`cannot write ${path}: ${reasonOf(error)}. Give the same command to resume.`);
  }
}

/** Each run is appended as it ends, so a kill loses only those under way. Returns how many were added. */
async function append(
  request: Request,
  runs: readonly number[],
  records: RecordOptions,
  {
    workers,
    threads,
    signal,
    write,
  }: { workers: number; threads: number; signal: AbortSignal; write(run: number, lines: string): void },
): Promise<number> {
  const { scenario, plugins, scriptTimeout, sweep, format, experiment } = request;
  const progress = new Progress(runs.length, { unit: 'runs', logged: true });
  const remarks = new Set<string>();
  let added = 0;
  const onFinished = ({ run, status, reason, notices, lines }: Finished): void => {
    write(run, lines);
    for (const remark of status === 'failed' ? [...notices, `Run ${run} failed: ${reason}`] : notices) {
      if (remarks.has(remark) || remarks.size >= MOST_REMARKS) continue;
      remarks.add(remark);
      progress.clear();
      process.stderr.write(`${printable(remark)}\n`);
    }
    progress.update(++added);
  };
  try {
    const table = { sweep, format, experiment };
    const job = { scenario: packScenario(scenario), plugins, scriptTimeout, table, records, threads };
    await runOnPool(job, runs, { workers, signal, onFinished });
    return added;
  } finally {
    progress.clear();
  }
}

async function addMissingRuns(request: Request, options: SweepOptions, checkLock: LockCheck): Promise<SweepFile> {
  const { out, shard, threads = 1, allowRounded = false } = options;
  const { sweep } = request;
  const before = await tableSoFar(out, { ...request, heading: headingOf(request) });
  const wanted = runsOfShard(sweep.runs, shard ?? { index: 1, count: 1 });
  const missing = wanted.filter((run) => !before.runs.has(run));
  if (wanted.length - missing.length < before.runs.size)
    throw new InputError(`${out} holds runs that are not this shard's. ${LEFT_ALONE}`);
  // A finished table is only read, so its rounded rows cannot get mixed with exact ones.
  checkRounding(before, allowRounded || missing.length === 0);

  const { agents, agentsEvery, lives, newick, newickSpecies } = options;
  const records = { agents, agentsEvery, lives, newick, newickSpecies };
  const lacksRecords = (run: number): boolean =>
    !before.runs.get(run)?.failed && !recordPaths(recordsOfRun(records, run)).every((path) => existsSync(path));
  const toRun = wanted.filter((run) => !before.runs.has(run) || lacksRecords(run));
  const again = toRun.length - missing.length;
  const workers = Math.min(options.workers ?? Math.max(1, Math.floor(usableCores() / threads)), toRun.length);
  const plan = [
    `${counted(sweep.runs, 'run')}: ${counted(sweep.settings, 'setting')} x ${counted(sweep.replicates, 'replicate')}.`,
    shard && `Shard ${shard.index}/${shard.count} has ${grouped(wanted.length)}.`,
    before.runs.size > 0 && `${grouped(before.runs.size)} already in ${printable(out)}.`,
    again > 0 && `${grouped(again)} of those must be run again for the files asked for.`,
    workers > 0 && `Running ${grouped(toRun.length)} on ${counted(workers, 'worker')}.`,
  ];
  process.stderr.write(`${plan.filter(Boolean).join(' ')}\n`);

  tellOfRepeats(before);
  if (toRun.length === 0 && before.runs.size > 0) return before;

  const write = (run: number, lines: string): void =>
    changing(out, () => {
      checkLock();
      if (!before.runs.has(run)) appendFileSync(out, lines);
    });
  const interrupt = new Interrupt();
  interrupt.listen();
  try {
    await prepareToAppend(request, before);
    const added =
      workers > 0 ? await append(request, toRun, records, { workers, threads, signal: interrupt.signal, write }) : 0;
    const left = toRun.length - added;
    if (left > 0) throw new Error(`Interrupted with ${counted(left, 'run')} to go. Give the same command to resume.`);
  } finally {
    await interrupt.release();
  }
  return readSweepFile(out);
}

function isFinalForm({ path, runs, clean, whole }: SweepFile): boolean {
  const numbers = [...runs.keys()];
  return clean && statSync(path).size === whole && numbers.every((run, i) => i === 0 || run > numbers[i - 1]);
}

/** Returns the finished file. If it cannot be put in order, that is reported, and its runs can still be read. */
export function completeTable(request: Request, options: SweepOptions): Promise<SweepFile> {
  return withTableLock(options.out, async (checkLock) => {
    const file = await addMissingRuns(request, options, checkLock);
    if (isFinalForm(file)) return file;
    changing(file.path, checkLock);
    return (await rewrite(request, file)) ? readSweepFile(file.path) : file;
  });
}
