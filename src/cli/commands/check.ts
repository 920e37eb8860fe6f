import type { Command } from 'commander';
import { InputError } from '../../../engine/base/errors.ts';
import { isBuiltIn } from '../../host/node/scenarios.ts';
import { Sandbox } from '../../sandbox/sandbox.ts';
import { printable } from '../../scenario/problems.ts';
import { openScenario } from '../open-scenario.ts';
import { type PluginOptions, withPluginOption, withTimeoutOption } from '../options.ts';
import { noticeLines } from '../output/notices.ts';
import { Stdout } from '../output/stdout.ts';

export function addCheckCommand(program: Command): void {
  withTimeoutOption(withPluginOption(program.command('check')))
    .description('check scenarios and saves, and list every problem with its place')
    .argument('<file...>', 'paths, or names of built-ins')
    .action(async (files: string[], options: PluginOptions) => {
      const stdout = new Stdout();
      for (const file of files) {
        try {
          // Starting it also tries a save's state, a scenario's founders and its scripts' top levels.
          const scenario = await openScenario(file, options);
          const sandbox = await Sandbox.create(scenario);
          const { oldRuleNotes } = await import('../../scenario/upgrade/old-rules.ts');
          const notes = isBuiltIn(file) ? [] : oldRuleNotes(scenario);
          process.stderr.write(
            noticeLines(sandbox) + notes.map((note) => `${printable(`${file}: ${note}`)}\n`).join(''),
          );
          await stdout.write(`${printable(file)}: ok\n`);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          process.stderr.write(`${error.message}\n`);
          process.exitCode = 2;
        }
      }
    });
}
