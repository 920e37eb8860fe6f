import { type Command, InvalidArgumentError, Option } from 'commander';
import { grouped } from '../../../engine/base/limits.ts';
import { ARENA_LIMITS, USUAL_COUNT, USUAL_SEEDS, USUAL_TICKS } from '../../experiment/arena/limits.ts';
import type { ArenaCommandOptions } from '../arena/arena.ts';
import { parseWhole, SCENARIO_HELP, withStartOptions, withTimeoutOption } from '../options.ts';

const SIDE_HELP = "a tick of the run, now for a save's own tick, fresh for new founders, or a kept creature's file";

function parseEnergy(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('It must be a number, 0 or more.');
  return Number(text);
}

export function addArenaCommand(program: Command): void {
  const { seeds, count } = ARENA_LIMITS;
  withTimeoutOption(withStartOptions(program.command('arena')))
    .description('has it got better? make two samples of a species, or two kept creatures, compete over several seeds')
    .argument('<scenario>', SCENARIO_HELP)
    .argument('<first>', SIDE_HELP)
    .argument('<second>', 'the same, for the other side')
    .option('--species <name>', "who competes (default: a kept creature's, or the only one with genes)")
    .option('--at <tick>', "the tick whose world is the arena (default: the later side's)", parseWhole(0))
    .option('--seeds <N>', `each is played both ways round; 2 to ${grouped(seeds)}`, parseWhole(2, seeds), USUAL_SEEDS)
    .option('--ticks <N>', 'how long each bout lasts', parseWhole(1), USUAL_TICKS)
    .option(
      '--count <N>',
      `how many a side, up to ${grouped(count)} (default: half of those replaced, but ${USUAL_COUNT.join(' to ')})`,
      parseWhole(1, count),
    )
    .option('--energy <E>', 'what each begins with (default: the mean of those replaced)', parseEnergy)
    .addOption(
      new Option('--format <format>', 'csv has a row for each seed and side, and json has everything')
        .choices(['table', 'csv', 'json'])
        .default('table'),
    )
    .action(async (source: string, first: string, second: string, options: ArenaCommandOptions) => {
      await (await import('../arena/arena.ts')).arena(source, [first, second], options);
    });
}
