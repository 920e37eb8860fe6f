/** An experiment as the files that `ecotone sweep` reads and writes. It is loaded only when wanted. */

import { InputError } from '../../../../engine/base/errors.ts';
import { identify, type NamedSweep } from '../../../experiment/identity.ts';
import { reportPage } from '../../../experiment/report/page.ts';
import { asArgument, shellLine } from '../../../experiment/shell.ts';
import { headingOf, linesOf, parseRows, resultOf } from '../../../experiment/table.ts';
import { valuesText } from '../../../experiment/values.ts';
import { pluginNames } from '../../../host/browser/fetching.ts';
import { fileStem } from '../file-stem.ts';
import type { Download, ExperimentFile, KeptExperiment, PlannedExperiment } from '../protocol.ts';
import { readSource } from '../sources.ts';

const stemOf = ({ world, number }: PlannedExperiment): string => `${fileStem(world)}-experiment-${number}`;
const addressOf = (page: string): string => page.replace(/[?#].*/s, '');

/** The command that writes the same table and report. */
export function commandFor(page: string, experiment: PlannedExperiment): string {
  const { axes, replicates, seed, ticks, stop } = experiment.sweep;
  const stem = asArgument(stemOf(experiment));
  return shellLine([
    ...['ecotone', 'sweep', asArgument(experiment.reference)],
    ...pluginNames().flatMap((name) => ['--plugin', name]),
    ...axes.flatMap(({ names, values }) => ['--vary', `${names.join()}=${valuesText(values)}`]),
    ...stop.flatMap((rule) => ['--stop', rule]),
    ...['--replicates', replicates, '--ticks', ticks, '--seed', seed],
    ...['--out', `${stem}.csv`, '--report', `${stem}.html`, '--page', addressOf(page)],
  ]);
}

/** The table has the runs that have ended, and the command can take it up from there. A report needs them all. */
export async function fileOf(page: string, experiment: KeptExperiment, form: ExperimentFile): Promise<Download> {
  const { bytes, sweep, reference, results } = experiment;
  const name = `${stemOf(experiment)}.${form}`;
  if (form === 'msgpack') return { name, content: bytes };
  const scenario = await readSource(page, { bytes });
  const table: NamedSweep = {
    sweep,
    format: 'csv',
    experiment: identify(scenario, sweep),
    reference,
    scenario,
    plugins: pluginNames(),
  };
  const heading = headingOf(table);
  const runs = results.toSorted((a, b) => a.run - b.run).map((result) => linesOf(table, result));
  if (form === 'csv') return { name, content: heading + runs.join('') };
  if (runs.length < sweep.runs) throw new InputError('A report needs every run, so let the experiment finish first.');
  const tabled = runs.map((lines) => resultOf(sweep, parseRows(heading, lines)));
  return { name, content: await reportPage(table, tabled, addressOf(page)) };
}
