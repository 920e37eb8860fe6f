import type { Command } from 'commander';
import { listScenarios } from '../../host/node/scenarios.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { printable } from '../../scenario/problems.ts';
import { startSandbox } from '../open-scenario.ts';
import { type PluginOptions, SCENARIO_HELP, withPluginOption } from '../options.ts';
import { Stdout } from '../output/stdout.ts';

function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]?.map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  return rows.map((row) => `${printable(row.map((cell, i) => cell.padEnd(widths[i])).join('  ')).trimEnd()}\n`);
}

/** Without headings every line is a built-in, for a program to read. */
function builtIns(withHeadings: boolean): string {
  const entries = listScenarios();
  const lines = columns(entries.map(({ id, about }) => [id, about]));
  if (!withHeadings) return lines.join('');
  const headingAt = (i: number): string =>
    entries[i].shelf === entries[i - 1]?.shelf ? '' : `\n${entries[i].shelf}\n`;
  return lines
    .map((line, i) => `${headingAt(i)}  ${line}`)
    .join('')
    .trimStart();
}

function knobRows({ knobs }: Sandbox): string[][] {
  return knobs.map(({ name, value, kind, min, max, choices, about }) => {
    const range = kind === 'number' ? `${min ?? ''}..${max ?? ''}` : (choices ?? [true, false]).join('|');
    return [name, String(value), range, about];
  });
}

export function addListCommand(program: Command): void {
  withPluginOption(program.command('list'))
    .description("list the built-in scenarios, or one scenario's knobs")
    .argument('[scenario]', SCENARIO_HELP)
    .option('--by-subject', "put each subject's heading above its built-ins (default: only on a terminal)")
    .action(async (scenario: string | undefined, options: PluginOptions & { bySubject?: boolean }) => {
      const text = scenario
        ? columns(knobRows(await startSandbox(scenario, options))).join('')
        : builtIns(options.bySubject ?? process.stdout.isTTY);
      await new Stdout().write(text);
    });
}
