import type { Command } from 'commander';
import { InputError } from '../../../engine/errors.ts';
import { loadScenario } from '../../host/node/scenarios.ts';
import { Sandbox } from '../../sandbox/sandbox.ts';
import { printable } from '../../scenario/problems.ts';
import { noticeLines } from '../output/notices.ts';
import { Stdout } from '../output/stdout.ts';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('check scenarios and saves, and list every problem with its place')
    .argument('<file...>', 'paths, or names of built-ins')
    .action(async (files: string[]) => {
      const stdout = new Stdout();
      for (const file of files) {
        try {
          // Starting it also tries a save's state and a scenario's founders.
          process.stderr.write(noticeLines(await Sandbox.create(await loadScenario(file))));
          await stdout.write(`${printable(file)}: ok\n`);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          process.stderr.write(`${error.message}\n`);
          process.exitCode = 2;
        }
      }
    });
}
