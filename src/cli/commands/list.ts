import type { Command } from 'commander';
import { listScenarios } from '../../host/node/scenarios.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { printable } from '../../scenario/problems.ts';
import { type PluginOptions, SCENARIO_HELP, startSandbox, withPluginOption } from '../options.ts';
import { Stdout } from '../output/stdout.ts';

function columns(rows: readonly (readonly string[])[]): string {
  const widths = rows[0]?.map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  return rows
    .map((row) => `${printable(row.map((cell, i) => cell.padEnd(widths[i])).join('  ')).trimEnd()}\n`)
    .join('');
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
    .action(async (scenario: string | undefined, options: PluginOptions) => {
      const rows = scenario
        ? knobRows(await startSandbox(scenario, options))
        : listScenarios().map(({ id, about }) => [id, about]);
      await new Stdout().write(columns(rows));
    });
}
