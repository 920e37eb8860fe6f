import { InputError } from '../../../engine/base/errors.ts';
import { requireWithin, SWEEP_LIMITS } from '../../experiment/limits.ts';
import { plannedRun } from '../../experiment/plan.ts';
import { isReport, isReportOf, reportPage } from '../../experiment/report/page.ts';
import { asArgument, shellLine } from '../../experiment/shell.ts';
import { counted } from '../../experiment/wording.ts';
import { readStart, requireWritable, writeWhole } from '../../host/node/files.ts';
import { checkRecordOptions, recordPaths, recordsOfRun, requireTreeSpecies } from '../../host/node/records/options.ts';
import { USUAL_PAGE } from '../../host/opening.ts';
import { Sandbox } from '../../sandbox/sandbox.ts';
import { OutputFile } from '../output/output-file.ts';
import { Stdout } from '../output/stdout.ts';
import { completeTable } from './complete-table.ts';
import { requireDistinct, requireReplaceable, START_BYTES, throwIfAnyFailed } from './outputs.ts';
import { type Request, readRequest, type SweepOptions } from './request.ts';
import { resultsIn } from './results.ts';
import { slurmScript } from './slurm.ts';
import { isSummary, summaryLines, summaryTable } from './summary.ts';

async function checkRecords({ scenario, sweep }: Request, options: SweepOptions): Promise<void> {
  checkRecordOptions(options);
  recordPaths(recordsOfRun(options, sweep.runs)).forEach(requireWritable);
  if (options.newickSpecies) requireTreeSpecies(await Sandbox.create(scenario, plannedRun(sweep, 1)), options);
}

function checkOutputs({ sweep }: Request, options: SweepOptions): void {
  const { out, summary, report, slurm } = options;
  const named = [out, summary, report, slurm].filter((path) => typeof path === 'string');
  // Only a name with a run's number in it can be one of that run's files.
  const runs = new Set([
    1,
    ...named.flatMap((path) => [...path.matchAll(/\.run-(\d+)/g)].map(([, run]) => Number(run))),
  ]);
  requireDistinct([...named, ...[...runs].flatMap((run) => recordPaths(recordsOfRun(options, run)))]);
  if (typeof summary === 'string') requireReplaceable(summary, 'a summary', isSummary);
  if (report === undefined) return;
  requireReplaceable(report, 'a report', isReport);
  requireWithin(sweep.runs, SWEEP_LIMITS.reportedRuns, 'runs in a report', 'Use --summary instead.');
}

async function writeSlurm(source: string, request: Request, options: SweepOptions): Promise<void> {
  const { slurm } = options;
  const script = await slurmScript(source, request, options);
  if (typeof slurm !== 'string') return new Stdout().write(script);
  // It is there to be edited, so not even an earlier one is replaced.
  requireReplaceable(slurm, 'this script', (start) => start === script);
  await writeWhole(slurm, script);
  process.stderr.write(
    `${counted(request.sweep.runs, 'run')}. To submit them: ${shellLine(['sh', asArgument(slurm)])}\n`,
  );
}

export async function sweep(source: string, options: SweepOptions): Promise<void> {
  const { out, summary, report, slurm, shards, page = USUAL_PAGE } = options;
  if (shards !== undefined && slurm === undefined)
    throw new InputError('--shards goes with --slurm. To run one shard, write --shard I/N.');
  const request = await readRequest(source, options);
  await checkRecords(request, options);
  checkOutputs(request, options);
  if (slurm !== undefined) return writeSlurm(source, request, options);

  const file = await completeTable(request, options);
  if (report !== undefined) {
    const output = new OutputFile(report, async (old) => ({
      superseded: isReportOf(request, readStart(old, START_BYTES)),
    }));
    await output.write(() => reportPage(request, resultsIn(request.sweep, file), page));
  }
  if (typeof summary === 'string') await new OutputFile(summary).write(() => summaryLines(request.sweep, file));
  else if (summary) {
    const stdout = new Stdout();
    for (const text of (process.stdout.isTTY ? summaryTable : summaryLines)(request.sweep, file))
      await stdout.write(text);
  }
  throwIfAnyFailed(out, file.runs);
}
