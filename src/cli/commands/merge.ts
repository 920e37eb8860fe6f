import type { Command } from 'commander';
import { withRoundingOption } from '../options.ts';
import type { MergeOptions } from '../sweep/merge.ts';

export function addMergeCommand(program: Command): void {
  withRoundingOption(program.command('merge'))
    .description("join a sweep's shards into the file that it would have written unsharded")
    .argument('<shard...>', 'the files that sweep --shard wrote, in any order')
    .requiredOption('--out <FILE>', 'where to write the whole table')
    .action(async (shards: string[], options: MergeOptions) => {
      await (await import('../sweep/merge.ts')).merge(shards, options);
    });
}
