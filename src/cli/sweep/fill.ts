/** Runs whatever a sweep's file still lacks. */
import { appendFileSync, closeSync, ftruncateSync, openSync } from 'node:fs';
import { InputError } from '../../../engine/base/errors.ts';
import { grouped } from '../../../engine/base/limits.ts';
import { reasonOf, writeWhole } from '../../host/node/files.ts';
import { runOnPool, usableCores } from '../../host/node/pool.ts';
import { inOrder, readSweepFile, type SweepFile } from '../../host/node/sweep-file.ts';
import { headingOf } from '../../host/node/sweep-table.ts';
import type { Finished } from '../../host/node/sweep-worker.ts';
import { printable } from '../../scenario/problems.ts';
import { packScenario } from '../../scenario/write.ts';
import { Progress } from '../output/progress.ts';
import { LEFT_ALONE, tableSoFar } from './outputs.ts';
import type { Request, SweepOptions } from './request.ts';
import { runsOfShard } from './shards.ts';
import { counted } from './wording.ts';

/** Past this many, the rest are only in the table. */
const MOST_REMARKS = 20;

/** Each run is appended as it ends, so a kill loses only those under way. Returns how many were added. */
async function append(request: Request, file: SweepFile, runs: readonly number[], workers: number): Promise<number> {
  const { scenario, plugins, scriptTimeout, sweep, format, experiment } = request;
  const descriptor = openSync(file.path, 'a');
  const write = (text: string): void => {
    try {
      appendFileSync(descriptor, text);
    } catch (error) {
      throw new Error(`cannot write ${file.path}: ${reasonOf(error)}`);
    }
  };
  const progress = new Progress(runs.length, { unit: 'runs', logged: true });
  const remarks = new Set<string>();
  let added = 0;
  const onFinished = ({ run, status, reason, notices, lines }: Finished): void => {
    write(lines);
    for (const remark of status === 'failed' ? [...notices, `Run ${run} failed: ${reason}`] : notices) {
      if (remarks.has(remark) || remarks.size >= MOST_REMARKS) continue;
      remarks.add(remark);
      progress.clear();
      process.stderr.write(`${printable(remark)}\n`);
    }
    progress.update(++added);
  };
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    ftruncateSync(descriptor, file.whole);
    if (file.whole === 0) write(headingOf(request));
    const job = { scenario: packScenario(scenario), plugins, scriptTimeout, table: { sweep, format, experiment } };
    if (runs.length > 0) await runOnPool(job, runs, { workers, signal: interruption.signal, onFinished });
    return added;
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    progress.clear();
    closeSync(descriptor);
  }
}

/** Returns the finished file, with its runs in order. */
export async function fillTable(request: Request, { out, shard, workers }: SweepOptions): Promise<SweepFile> {
  const { sweep } = request;
  // Hours of work should not end because whatever was reading the progress has gone.
  process.stderr.on('error', () => undefined);
  const before = await tableSoFar(out, { ...request, heading: headingOf(request) });
  const wanted = runsOfShard(sweep.runs, shard ?? { index: 1, count: 1 });
  const missing = wanted.filter((run) => !before.runs.has(run));
  if (wanted.length - missing.length < before.runs.size)
    throw new InputError(`${out} holds runs that are not this shard's. ${LEFT_ALONE}`);

  const threads = Math.min(workers ?? usableCores(), missing.length);
  const news = [
    `${counted(sweep.runs, 'run')}: ${counted(sweep.settings, 'setting')} x ${counted(sweep.replicates, 'replicate')}.`,
    shard && `Shard ${shard.index}/${shard.count} has ${grouped(wanted.length)}.`,
    before.runs.size > 0 && `${grouped(before.runs.size)} already in ${printable(out)}.`,
    threads > 0 && `Running ${grouped(missing.length)} on ${counted(threads, 'worker')}.`,
  ];
  process.stderr.write(`${news.filter(Boolean).join(' ')}\n`);

  const left = missing.length - (await append(request, before, missing, threads));
  if (left > 0) throw new Error(`Interrupted with ${counted(left, 'run')} to go. Give the same command to resume.`);
  const file = await readSweepFile(out);
  if ([...file.runs.keys()].every((run, i) => run === wanted[i])) return file;
  await writeWhole(out, inOrder(file.heading, file.runs));
  return readSweepFile(out);
}
