import { type Command, Option } from 'commander';
import { InputError } from '../../../engine/base/errors.ts';
import { type Grade, type GradeOptions, gradeScript, startLesson } from '../../experiment/grade.ts';
import { readScriptFile, readStart, requireWritable } from '../../host/node/files.ts';
import { Watchdog } from '../../host/node/watchdog.ts';
import { printable } from '../../scenario/problems.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { openScenario } from '../open-scenario.ts';
import { parseWhole, type StartOptions, withStartOptions, withTimeoutOption } from '../options.ts';
import { gradeCsv, gradeTable } from '../output/grades.ts';
import { OutputFile } from '../output/output-file.ts';
import { Stdout } from '../output/stdout.ts';

interface Options extends StartOptions {
  readonly seeds: number;
  readonly ticks?: number;
  readonly format: 'table' | 'csv';
  readonly out?: string;
}

async function gradeFile(scenario: Scenario, path: string, options: GradeOptions): Promise<Grade> {
  let source: string;
  try {
    source = await readScriptFile(path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { scores: [], passes: 0, failure: error.message };
  }
  return gradeScript(scenario, { name: path, source }, options);
}

export function addGradeCommand(program: Command): void {
  withTimeoutOption(withStartOptions(program.command('grade')))
    .description("score scripts on a lesson's goal, each over the same seeds")
    .argument('<lesson>', 'a scenario with a lesson section, such as pucks-ai-1')
    .argument('<script.js...>', 'one row each')
    .option('--seeds <N>', 'how many seeds, counting up from --seed', parseWhole(1, 10_000), 5)
    .option('--ticks <N>', "how long each run lasts (default: the lesson's own)", parseWhole(1))
    .addOption(new Option('--format <format>', 'how to print the rows').choices(['table', 'csv']).default('table'))
    .option('--out <FILE.csv>', 'write the rows as CSV too')
    .action(async (name: string, paths: string[], options: Options) => {
      const { seed = 1, set, ticks, out } = options;
      if (out) requireWritable(out);
      const seeds = Array.from({ length: options.seeds }, (_, i) => seed + i);
      const scenario = await openScenario(name, options);
      const [, lesson] = await startLesson(scenario, seed, set);
      const terms = `Score: ${lesson.unit} in ${ticks ?? lesson.ticks} ticks; ${lesson.pass} passes.`;
      process.stderr.write(`${printable(lesson.goal)}\n${printable(terms)}\n`);
      const [stdout, csv] = [new Stdout(), gradeCsv(seeds)];
      const shown = options.format === 'csv' ? csv : gradeTable(seeds, paths);
      const step: GradeOptions['step'] = (sandbox, count) => new Watchdog(sandbox).step(count, { quiet: true });
      const lines = [csv.heading];
      await stdout.write(shown.heading);
      const file = out ? new OutputFile(out) : undefined;
      for (const [i, path] of paths.entries()) {
        const grade = await gradeFile(scenario, path, { seeds, ticks, set, step });
        if (grade.failure !== undefined) process.exitCode = 1;
        lines.push(csv.row(path, grade));
        // Written after every row, so that Ctrl-C loses only the script in hand. A file that has these rows already,
        // from the same command, would only be cut short.
        const text = lines.join('');
        if (file && (i === paths.length - 1 || readStart(file.path, Buffer.byteLength(text)) !== text))
          await file.write(() => text);
        await stdout.write(shown.row(path, grade));
        if (stdout.closed && !out) break;
      }
    });
}
