import type { Command } from 'commander';
import { InputError } from '../../../engine/base/errors.ts';
import { grouped } from '../../../engine/base/limits.ts';
import { parseWhole } from '../options.ts';
import { type RunOptions, ticksAsked } from './request.ts';

/** Not counting the one at the start. */
const MOST_FRAMES = 2000;
const USUAL_FRAMES = 200;
export const USUAL_PIXELS = 640;

export function withPictureOptions(command: Command): Command {
  return command
    .option('--png <FILE>', 'draw the world at the end')
    .option('--gif <FILE>', 'record the run as a looping GIF')
    .option('--gif-every <N>', `ticks between its frames (default: as gives up to ${USUAL_FRAMES})`, parseWhole(1))
    .option('--gif-size <pixels>', `its longer side (default: ${USUAL_PIXELS})`, parseWhole(64, 1400))
    .option('--light', 'draw --png and --gif on a light ground, for print');
}

/** The ticks between frames, if there is to be a GIF. */
export function gifInterval(options: RunOptions): number | undefined {
  return options.gif ? (options.gifEvery ?? Math.max(1, Math.ceil(ticksAsked(options) / USUAL_FRAMES))) : undefined;
}

export function checkPictureOptions(options: RunOptions): void {
  const { png, gif, gifEvery, gifSize, light, ticks, timeLimit } = options;
  if (light && !png && !gif) throw new InputError('--light needs --png FILE or --gif FILE');
  if (gif === '') throw new InputError('--gif needs the name of a file');
  if (!gif && (gifEvery || gifSize)) throw new InputError(`--gif-${gifEvery ? 'every' : 'size'} needs --gif FILE`);
  if (gif && ticks === undefined && timeLimit !== undefined)
    throw new InputError('--gif needs --ticks N as well as --time-limit, to know how many frames there can be');
  const frames = Math.ceil(ticksAsked(options) / (gifEvery ?? Number.POSITIVE_INFINITY));
  if (frames <= MOST_FRAMES) return;
  const least = Math.ceil(ticksAsked(options) / MOST_FRAMES);
  throw new InputError(
    `the GIF would have ${grouped(frames)} frames after its first, over the limit of ${grouped(MOST_FRAMES)}; use --gif-every ${least} or more, or fewer ticks`,
  );
}
