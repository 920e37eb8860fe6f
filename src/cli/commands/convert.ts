import type { Command } from 'commander';
import { requireWritable } from '../../host/node/files.ts';
import { writeScenario } from '../../scenario/write.ts';
import { openScenario } from '../open-scenario.ts';
import { type PluginOptions, requireForm, SCENARIO_HELP, withPluginOption } from '../options.ts';
import { OutputFile } from '../output/output-file.ts';

export function addConvertCommand(program: Command): void {
  withPluginOption(program.command('convert'))
    .description('write a scenario or a save in another form, with its includes and scripts embedded')
    .argument('<in>', SCENARIO_HELP)
    .argument('<out>', 'a path ending in .msgpack, .yaml or .json')
    .action(async (input: string, output: string, options: PluginOptions) => {
      const form = requireForm(output);
      requireWritable(output);
      const bytes = await writeScenario(await openScenario(input, options), form);
      await new OutputFile(output).write(() => bytes);
    });
}
