import { type Command, Option } from 'commander';
import { InputError, LimitError } from '../../../engine/errors.ts';
import { requireWritable, writeWhole } from '../../host/node/files.ts';
import { Watchdog } from '../../host/node/watchdog.ts';
import { Pacer } from '../../host/pacing.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { ScriptError } from '../../sandbox/scripts/script-error.ts';
import { formOfName, writeScenario } from '../../scenario/write.ts';
import { Interrupt } from '../interrupt.ts';
import {
  parseDuration,
  parseWhole,
  SCENARIO_HELP,
  type StartOptions,
  startSandbox,
  withScriptOptions,
  withStartOptions,
} from '../options.ts';
import { agentLines } from '../output/agents.ts';
import { noticeLines } from '../output/notices.ts';
import { Progress } from '../output/progress.ts';
import { ROW_FORMATS, type RowFormat, rowFormatter } from '../output/rows.ts';
import { Stdout } from '../output/stdout.ts';

interface RunOptions extends StartOptions {
  readonly ticks?: number;
  /** In milliseconds. */
  readonly timeLimit?: number;
  readonly every?: number;
  readonly format: RowFormat;
  readonly save?: string;
  readonly checkpointEvery?: number;
  readonly agents?: string;
  readonly png?: string;
}

const SLICE_MILLISECONDS = 50;
const USUAL_TICKS = 1000;

/** Returns what stopped the run short, if it was a limit or a script. */
async function printRows(sandbox: Sandbox, options: RunOptions, leavesFiles: boolean): Promise<Error | undefined> {
  const { every, save, checkpointEvery, timeLimit = Number.POSITIVE_INFINITY } = options;
  const ticks = options.ticks ?? (options.timeLimit === undefined ? USUAL_TICKS : 1e12);
  const deadline = performance.now() + timeLimit;
  const inTime = (): boolean => performance.now() < deadline;
  const end = sandbox.tick + ticks;
  const format = rowFormatter(options.format, end, every === undefined ? 0 : process.stdout.columns);
  const [stdout, progress, pacer, interrupt] = [new Stdout(), new Progress(ticks), new Pacer(), new Interrupt()];
  let [waiting, printedTick] = ['', -1];
  let stop: Error | undefined;
  const watchdog = new Watchdog(sandbox);
  const nextMultiple = (interval?: number): number =>
    interval ? Math.min(end, (Math.floor(sandbox.tick / interval) + 1) * interval) : end;
  const addRow = (): void => {
    if (sandbox.tick === printedTick || stdout.closed) return;
    waiting += format({ ...sandbox.measure(), seed: sandbox.seed, hash: sandbox.hash() });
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

/** A run too large for a text form is kept all the same, packed, under a longer name. */
async function writeSave(sandbox: Sandbox, path: string): Promise<void> {
  const form = formOfName(path) ?? 'msgpack';
  try {
    await writeWhole(path, await writeScenario(sandbox.toScenario(), form));
  } catch (error) {
    if (!(error instanceof InputError) || form === 'msgpack') throw error;
    await writeWhole(`${path}.msgpack`, sandbox.save());
    process.stderr.write(`${path}: ${error.message}. The run is saved in ${path}.msgpack instead.\n`);
    process.exitCode = 1;
  }
}

async function writeFiles(sandbox: Sandbox, { save, agents, png }: RunOptions): Promise<void> {
  if (save) await writeSave(sandbox, save);
  if (agents) await writeWhole(agents, agentLines(sandbox));
  if (png) await writeWhole(png, (await import('../../sandbox/picture/png.ts')).picture(sandbox));
}

export function addRunCommand(program: Command): void {
  withScriptOptions(withStartOptions(program.command('run')))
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
    .option('--every <N>', 'print a row at the start and every N ticks, as well as at the end', parseWhole(1))
    .addOption(new Option('--format <format>', 'how to print the rows').choices(ROW_FORMATS).default('table'))
    .option('--save <FILE>', 'save the run at its end, even after Ctrl-C')
    .option('--checkpoint-every <N>', 'also write the --save file every N ticks', parseWhole(1))
    .option('--agents <FILE.csv>', 'write every entity at the end')
    .option('--png <FILE>', 'draw the world at the end')
    .action(async (scenario: string, options: RunOptions) => {
      if (options.checkpointEvery && !options.save) throw new InputError('--checkpoint-every needs --save FILE');
      const files = [options.save, options.agents, options.png].filter((path) => path !== undefined);
      files.forEach(requireWritable);
      const sandbox = await startSandbox(scenario, options);
      const stop = await printRows(sandbox, options, files.length > 0);
      await writeFiles(sandbox, options);
      if (stop) throw stop;
    });
}
