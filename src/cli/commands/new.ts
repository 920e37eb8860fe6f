import type { Command } from 'commander';
import { writeNew } from '../../host/node/files.ts';
import { isBuiltIn } from '../../host/node/scenarios.ts';
import { TEMPLATE } from '../../scenario/catalogue.ts';
import { lastEdited } from '../../scenario/settings.ts';
import { formOfName, writeScenario } from '../../scenario/write.ts';
import { openScenario } from '../open-scenario.ts';
import { type PluginOptions, SCENARIO_HELP, withPluginOption } from '../options.ts';

export function addNewCommand(program: Command): void {
  withPluginOption(program.command('new'))
    .description('start a scenario file from a small commented template, or from a copy of another')
    .argument('<file>', 'a path that is not taken, such as mine.yaml')
    .option('--from <scenario>', SCENARIO_HELP)
    .action(async (path: string, options: PluginOptions & { from?: string }) => {
      const { from = TEMPLATE } = options;
      const opened = await openScenario(from, options);
      const copy = { ...lastEdited(opened, opened.run?.log ?? []), run: undefined };
      const scenario = (await import('../../scenario/upgrade/upgrade.ts')).upgrade(copy)?.scenario ?? copy;
      const form = formOfName(path) ?? 'yaml';
      // A built-in includes only others, which can be found from anywhere, so its text needs nothing embedded.
      const text = form === 'yaml' && isBuiltIn(from) ? scenario.source : undefined;
      await writeNew(path, text ?? (await writeScenario(scenario, form)));
      process.stderr.write(`Wrote ${path}. Open it with: ecotone serve ${path}\n`);
    });
}
