import type { Command } from 'commander';
import { loadPlugins } from '../../host/node/plugins.ts';
import { type PluginOptions, withPluginOption } from '../options.ts';
import { Stdout } from '../output/stdout.ts';

export function addSchemaCommand(program: Command): void {
  withPluginOption(program.command('schema'))
    .description("print the JSON Schema of scenario files, for an editor's completion and help")
    .action(async ({ plugin }: PluginOptions) => {
      const { scenarioSchema } = await import('../../scenario/schema.ts');
      await new Stdout().write(`${JSON.stringify(scenarioSchema(await loadPlugins(plugin)), null, 2)}\n`);
    });
}
