#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { InputError, messageOf } from '../../engine/base/errors.ts';
import { version } from '../../package.json';
import { listScenarios } from '../host/node/scenarios.ts';
import { show, suggest } from '../scenario/problems.ts';
import { addArenaCommand } from './commands/arena.ts';
import { addCheckCommand } from './commands/check.ts';
import { addConvertCommand } from './commands/convert.ts';
import { addGradeCommand } from './commands/grade.ts';
import { addListCommand } from './commands/list.ts';
import { addMergeCommand } from './commands/merge.ts';
import { addNewCommand } from './commands/new.ts';
import { addPublishCommand } from './commands/publish.ts';
import { addReplCommand } from './commands/repl.ts';
import { addRunCommand } from './commands/run.ts';
import { addSchemaCommand } from './commands/schema.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSweepCommand } from './commands/sweep.ts';
import { addUpgradeCommand } from './commands/upgrade.ts';
import { Stdout } from './output/stdout.ts';
import { ignoreStreamErrors } from './output/streams.ts';

ignoreStreamErrors();

const program = new Command('ecotone')
  .description('An artificial-life sandbox.')
  .version(version)
  .configureOutput({ writeOut: (text) => void new Stdout().write(text) })
  .exitOverride();
for (const add of [
  addServeCommand,
  addListCommand,
  addRunCommand,
  addReplCommand,
  addNewCommand,
  addCheckCommand,
  addConvertCommand,
  addUpgradeCommand,
  addSchemaCommand,
  addGradeCommand,
  addSweepCommand,
  addMergeCommand,
  addArenaCommand,
  addPublishCommand,
]) {
  add(program);
}

/** `serve` may be left out. A first word that is no scenario is taken for a mistyped command. */
function withCommand(words: readonly string[]): readonly string[] {
  const [first = ''] = words;
  const commands = [...program.commands.map((command) => command.name()), 'help'];
  if ([...commands, '-h', '--help', '-V', '--version'].includes(first)) return words;
  const known = (): string[] => [...commands, ...listScenarios().map(({ id }) => id)];
  if (/^\w[\w-]*$/.test(first) && !existsSync(first) && !known().includes(first)) {
    throw new InputError(
      `there is no command, built-in scenario or file called ${show(first)}. ${suggest(first, known())}`,
    );
  }
  return ['serve', ...words];
}

try {
  await program.parseAsync(withCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  // Commander has already printed its own complaints.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const ourFault = error instanceof TypeError || error instanceof ReferenceError;
    process.stderr.write(`${ourFault ? error.stack : messageOf(error)}\n`);
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
}
