import { type Command, Option } from 'commander';
import { InputError } from '../../../engine/base/errors.ts';
import { MOST_THREADS } from '../../../engine/kernels/job-board.ts';
import { Ending } from '../../experiment/ending.ts';
import { readStopRule, refuseTextMeasure } from '../../experiment/stop.ts';
import { requireWritable } from '../../host/node/files.ts';
import { checkRecordOptions } from '../../host/node/records/options.ts';
import { allowThreads, usableCores } from '../../host/node/threads.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { startSandbox } from '../open-scenario.ts';
import {
  collect,
  parseDuration,
  parseWhole,
  SCENARIO_HELP,
  STOP_HELP,
  threadsOption,
  withRecordOptions,
  withScriptOptions,
  withStartOptions,
} from '../options.ts';
import { ROW_FORMATS } from '../output/rows.ts';
import { checkPictureOptions, withPictureOptions } from '../run/picture-options.ts';
import { outputPaths, type RunOptions, ticksAsked, USUAL_TICKS } from '../run/request.ts';
import { prepareFiles, refuseOverwriting } from '../run/run-files.ts';
import { runTo } from '../run/run-loop.ts';
import { findResumed } from '../run/save-file.ts';

function endingOf(sandbox: Sandbox, { stop }: RunOptions): Ending {
  if (!stop) return new Ending(sandbox);
  const [rules, measures] = [stop.map(readStopRule), sandbox.foreseenMeasures()];
  for (const rule of rules) refuseTextMeasure(rule, measures);
  return new Ending(sandbox, rules, Object.keys(measures));
}

export function addRunCommand(program: Command): void {
  const command = withScriptOptions(withStartOptions(program.command('run')))
    .description('run a scenario without a window, and print its measures')
    .argument('<scenario>', SCENARIO_HELP)
    .option(
      '--ticks <N>',
      `how many ticks to run, or with a save how many more (default: ${USUAL_TICKS})`,
      parseWhole(0),
    )
    .option(
      '--time-limit <time>',
      'stop after this much real time: milliseconds, or such as 30s, 5m or 2h',
      parseDuration,
    )
    .option('--stop <rule>', STOP_HELP, collect)
    .option('--every <N>', 'print a row at the start and every N ticks, as well as at the end', parseWhole(1))
    .addOption(new Option('--format <format>', 'how to print the rows').choices(ROW_FORMATS).default('table'))
    .option('--save <FILE>', 'save the run at its end, even after Ctrl-C')
    .option('--checkpoint-every <N>', 'also write the --save file every N ticks', parseWhole(1))
    .option('--resume', 'go on from the --save file, if there is one, to where this command would have ended');
  withPictureOptions(command);
  command.addOption(threadsOption('the most threads that a large world may use (default: one a core)'));
  withRecordOptions(command).action(async (scenario: string, options: RunOptions & { threads?: number }) => {
    allowThreads(options.threads ?? Math.min(usableCores(), MOST_THREADS));
    const { save, checkpointEvery, resume } = options;
    if (checkpointEvery && !save) throw new InputError('--checkpoint-every needs --save FILE');
    if (resume && !save) throw new InputError('--resume needs --save FILE');
    checkRecordOptions(options);
    checkPictureOptions(options);
    outputPaths(options).forEach(requireWritable);
    const read = [...(options.plugin ?? [])];
    let sandbox = await startSandbox(scenario, { ...options, onRead: (path) => read.push(path) });
    await refuseOverwriting(read, options);
    const [start, end] = [sandbox.tick, sandbox.tick + ticksAsked(options)];
    const resumed = resume && save ? await findResumed(sandbox, save, options) : undefined;
    if (resumed) {
      sandbox = resumed.sandbox;
      read.push(resumed.path);
    }
    const ending = endingOf(sandbox, options);
    // The command may have ended already, at the tick that it resumes from.
    if (sandbox.tick > start) ending.check();
    await runTo(Math.max(end, sandbox.tick), ending, sandbox, options, await prepareFiles(sandbox, options, read));
  });
}
