/** A script that submits a sweep to Slurm. It is also the body of the jobs that it submits. */
import { extname } from 'node:path';
import { asArgument, shellLine } from '../../experiment/shell.ts';
import { headingOf } from '../../experiment/table.ts';
import { valueText } from '../../experiment/values.ts';
import { counted } from '../../experiment/wording.ts';
import { packagePath } from '../../host/node/paths.ts';
import { tableSoFar } from './outputs.ts';
import type { Request, SweepOptions } from './request.ts';

const USUAL_SHARDS = 10;

type Given = string | number | true | undefined | readonly string[];

function flags(options: Readonly<Record<string, Given>>): string[] {
  return Object.entries(options).flatMap(([name, given]) =>
    [given ?? []].flat().map((value) => (value === true ? `--${name}` : `--${name}=${value}`)),
  );
}

export async function slurmScript(source: string, request: Request, options: SweepOptions): Promise<string> {
  const { vary, replicates, seed, ticks, every, stop, stopEvery, out, summary, report, page, workers = 1 } = options;
  const { sweep, format } = request;
  await tableSoFar(out, { ...request, heading: headingOf(request) });
  const shards = Math.min(options.shards ?? USUAL_SHARDS, sweep.runs);
  const set = Object.entries(options.set ?? {}).map(([name, value]) => `${name}=${valueText(value)}`);
  const experiment = flags({ vary, set, replicates, seed, ticks, every, stop, 'stop-every': stopEvery, format });
  const loading = flags({ plugin: request.plugins, 'script-timeout': request.scriptTimeout, threads: options.threads });
  const { agents, agentsEvery, lives, newick, newickSpecies } = options;
  const records = flags({ agents, 'agents-every': agentsEvery, lives, newick, 'newick-species': newickSpecies });
  const [whole, extension] = [asArgument(out), extname(out)];
  const stem = whole.slice(0, whole.length - extension.length);
  const shardFile = (index: string): string =>
    `${shellLine([`${stem}.shard-`])}"${index}"${shellLine([`-of-${shards}${extension}`])}`;
  const reports = flags({ summary, report, page });
  const reporting = `
    # Every run is now in the table, so this only reads it.
    [ -f ${shellLine([whole])} ] && sweep ${shellLine([`--out=${whole}`, ...reports])}`;

  return `#!/bin/sh
# An Ecotone sweep of ${counted(sweep.runs, 'run')}: an array of ${counted(shards, 'job')}, and a merge that waits for them.
# Run this file with sh. Its arguments go to sbatch, such as --partition=short --time=2:00:00.
# If a job is cut short, run it again: the shards resume.
set -eu

# The nodes must see these three paths.
folder=${shellLine([process.cwd()])}
ecotone() { ${shellLine([process.execPath, packagePath('dist', 'node', 'cli.js')])} "$@"; }

sweep() { ecotone sweep ${shellLine([asArgument(source), ...experiment, ...loading, ...records])} "$@"; }

case "\${1:-}" in
  shard)
    cd "$folder"
    sweep --workers=${workers} --shard="$SLURM_ARRAY_TASK_ID/${shards}" --out=${shardFile('$SLURM_ARRAY_TASK_ID')}
    ;;
  merge)
    cd "$folder"
    set --
    for index in $(seq ${shards}); do set -- "$@" ${shardFile('$index')}; done
    ecotone merge "$@" ${shellLine([`--out=${whole}`])}${reports.length > 0 ? ` || [ $? -eq 1 ]${reporting}` : ''}
    ;;
  *)
    array=$(sbatch --parsable --job-name=ecotone-sweep --array=1-${shards} --cpus-per-task=${workers * (options.threads ?? 1)} "$@" "$0" shard)
    # With afterok, one failed run would leave the merge waiting for ever.
    merge=$(sbatch --parsable --job-name=ecotone-merge --dependency="afterany:\${array%%;*}" "$@" "$0" merge)
    echo "Submitted the array as job $array, and the merge as job $merge."
    ;;
esac
`;
}
