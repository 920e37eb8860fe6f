import type { Command } from 'commander';
import { requireWritable, writeWhole } from '../../host/node/files.ts';
import { writeScenario } from '../../scenario/write.ts';
import { openScenario, type PluginOptions, requireForm, SCENARIO_HELP, withPluginOption } from '../options.ts';

export function addConvertCommand(program: Command): void {
  withPluginOption(program.command('convert'))
    .description('write a scenario or a save in another form, with its includes and scripts embedded')
    .argument('<in>', SCENARIO_HELP)
    .argument('<out>', 'a path ending in .msgpack, .yaml or .json')
    .action(async (input: string, output: string, options: PluginOptions) => {
      const form = requireForm(output);
      requireWritable(output);
      await writeWhole(output, await writeScenario(await openScenario(input, options), form));
    });
}
