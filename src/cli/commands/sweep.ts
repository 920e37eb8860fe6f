import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Shard } from '../../experiment/plan.ts';
import { USUAL_PAGE } from '../../host/opening.ts';
import {
  collect,
  parseWhole,
  SCENARIO_HELP,
  STOP_HELP,
  threadsOption,
  withRecordOptions,
  withRoundingOption,
  withStartOptions,
  withTimeoutOption,
} from '../options.ts';
import type { SweepOptions } from '../sweep/request.ts';

const MOST_WORKERS = 1024;
/** Slurm's usual limit on an array's indices. */
const MOST_ARRAY_TASKS = 1000;

function parseShard(text: string): Shard {
  const [index, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).slice(1).map(Number);
  if (!(index >= 1 && index <= count)) throw new InvalidArgumentError('Write it as I/N, with I from 1 to N.');
  return { index, count };
}

function parseAddress(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('It must be an address that begins with http:// or https://.');
  return new URL(text).href.split('#')[0];
}

export function addSweepCommand(program: Command): void {
  const command = withRoundingOption(withTimeoutOption(withStartOptions(program.command('sweep'))))
    .description('run every combination of some values, and write a table; give the same command again to resume')
    .argument('<scenario>', `${SCENARIO_HELP}; or the path of an experiment file`)
    .option(
      '--vary <name=values>',
      'a knob or path with a list (1,2,5) or a range (0:1:0.25); may be repeated',
      collect,
    )
    .option('--replicates <N>', 'runs of each setting, with seeds derived from --seed (default: 1)', parseWhole(1))
    .option('--ticks <N>', 'how many ticks to run, or with a save how many more (default: 1000)', parseWhole(0))
    .option('--every <N>', 'write a row at the start and every N ticks, as well as at the end', parseWhole(1))
    .option('--stop <rule>', STOP_HELP, collect)
    .option('--stop-every <N>', 'try the stop rules only every N ticks (default: 1)', parseWhole(1))
    .requiredOption('--out <FILE>', 'the table')
    .addOption(new Option('--format <format>', "the table's form (default: by its name)").choices(['csv', 'jsonl']))
    .option(
      '--workers <N>',
      'how many runs go at once (default: the cores divided by --threads)',
      parseWhole(1, MOST_WORKERS),
    )
    .addOption(threadsOption('the most threads that each run may use (default: 1)'))
    .option('--summary [FILE.csv]', 'print or write the mean, sd and 95% interval for each setting')
    .option('--report <FILE.html>', 'write a page of plots, with the command and the link that replay each run')
    .option('--page <URL>', `where the report's links lead (default: ${USUAL_PAGE})`, parseAddress)
    .addOption(
      new Option('--shard <I/N>', 'do only the Ith of N shares of the runs, for merge to join')
        .argParser(parseShard)
        .conflicts(['summary', 'report', 'slurm']),
    )
    .option('--slurm [FILE.sh]', 'run nothing, but print or write a script that submits the sweep to Slurm')
    .option('--shards <N>', 'with --slurm, the size of the job array (default: 10)', parseWhole(1, MOST_ARRAY_TASKS));
  withRecordOptions(command, ', for each run N as FILE.run-N').action(async (source: string, options: SweepOptions) => {
    await (await import('../sweep/sweep.ts')).sweep(source, options);
  });
}
