/** Carries out `ecotone arena`. */

import { existsSync } from 'node:fs';
import { InputError } from '../../../engine/base/errors.ts';
import { type ArenaOptions, runArena } from '../../experiment/arena/arena.ts';
import { type ArenaEntry, keptSpecies } from '../../experiment/arena/samples.ts';
import type { Slicer } from '../../experiment/perform.ts';
import { underTimeLimit } from '../../host/node/watchdog.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { show } from '../../scenario/problems.ts';
import { openScenario, startSandbox } from '../open-scenario.ts';
import type { StartOptions } from '../options.ts';
import { Progress } from '../output/progress.ts';
import { Stdout } from '../output/stdout.ts';
import { ARENA_FORMATS } from './formats.ts';

export interface ArenaCommandOptions
  extends StartOptions,
    Pick<ArenaOptions, 'species' | 'at' | 'seeds' | 'ticks' | 'count' | 'energy'> {
  readonly format: keyof typeof ARENA_FORMATS;
}

const inSlices: Slicer = async (work) => underTimeLimit(work);

async function readEntry(text: string, sandbox: Sandbox, options: StartOptions): Promise<ArenaEntry> {
  if (/^\d+$/.test(text)) return Number(text);
  if (text === 'now') return sandbox.tick;
  if (text === 'fresh') return text;
  if (!existsSync(text)) throw new InputError(`${show(text)} is not a tick, now, fresh or the file of a kept creature`);
  const kept = await openScenario(text, options);
  try {
    keptSpecies(kept);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${text}: ${error.message}`) : error;
  }
  return kept;
}

export async function arena(source: string, sides: readonly string[], options: ArenaCommandOptions): Promise<void> {
  const { species, at, seeds, ticks, count, energy, format } = options;
  const sandbox = await startSandbox(source, options);
  const [first, second] = [await readEntry(sides[0], sandbox, options), await readEntry(sides[1], sandbox, options)];
  let bar: { readonly of: string; readonly progress: Progress } | undefined;
  const onProgress: ArenaOptions['onProgress'] = (stage, done, total) => {
    const unit = stage === 'sampling' ? 'ticks to the sample' : 'ticks of bouts';
    if (bar?.of !== stage + total) bar = { of: stage + total, progress: new Progress(total, { unit }) };
    bar.progress.update(done);
  };
  const asked = { first, second, species, at, seeds, ticks, count, energy, onProgress, slice: inSlices };
  const result = await runArena(sandbox, asked).finally(() => bar?.progress.clear());
  await new Stdout().write(ARENA_FORMATS[format](result));
}
