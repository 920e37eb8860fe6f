import type { Command } from 'commander';
import { SCENARIO_HELP, withStartOptions } from '../options.ts';
import type { PublishOptions } from '../publish/publish.ts';

export function addPublishCommand(program: Command): void {
  withStartOptions(program.command('publish'))
    .description('write a static site that opens on these worlds, as a folder or as one HTML file')
    .argument('<scenario...>', `${SCENARIO_HELP}; the site opens on the first`)
    .requiredOption('--out <DIR|FILE.html>', 'a folder for a web host, or one file that needs no server')
    .option('--title <text>', "the site's name, and the installed app's (default: the first world's)")
    .action(async (sources: string[], options: PublishOptions) =>
      (await import('../publish/publish.ts')).publish(sources, options),
    );
}
