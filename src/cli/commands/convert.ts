import type { Command } from 'commander';
import { requireWritable, writeWhole } from '../../host/node/files.ts';
import { loadScenario } from '../../host/node/scenarios.ts';
import { writeScenario } from '../../scenario/write.ts';
import { requireForm, SCENARIO_HELP } from '../options.ts';

export function addConvertCommand(program: Command): void {
  program
    .command('convert')
    .description('write a scenario or a save in another form, with its includes embedded')
    .argument('<in>', SCENARIO_HELP)
    .argument('<out>', 'a path ending in .msgpack, .yaml or .json')
    .action(async (input: string, output: string) => {
      const form = requireForm(output);
      requireWritable(output);
      await writeWhole(output, await writeScenario(await loadScenario(input), form));
    });
}
