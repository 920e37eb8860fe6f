/** Fading lines through the places where each creature has lately been drawn. */

import { clamp } from '../../../../engine/math/exact.ts';
import type { Pose, Sprites } from '../../../sandbox/render/painter.ts';
import { painterFor, stepBetween, type TrackedFrame } from './motion.ts';

const MOST_POINTS = 40;
/** Trails are shorter in a crowd, so that all together have no more lines than this. */
export const MOST_LINES = 9000;
/** A straight line between frames further apart than this would be a path that nothing took. */
const MOST_TICKS_APART = 20;
const [OPACITY, LEAST_PIXELS, MOST_PIXELS] = [0.55, 1.2, 3];

export class Trails {
  /** By uid, oldest first. The last is of the present tick. */
  private paths = new Map<number, Pose[]>();
  private tick = Number.NaN;
  private spare: ArrayBuffer | undefined;

  /** Going back, or far ahead, starts them afresh. */
  add({ tracks: { poses } }: TrackedFrame, tick: number): void {
    const ticks = tick - this.tick;
    if (!(ticks >= 0 && ticks <= MOST_TICKS_APART)) this.paths.clear();
    const most = Math.min(MOST_POINTS, 1 + Math.floor(MOST_LINES / poses.length));
    const paths: typeof this.paths = new Map();
    for (const pose of poses) {
      const path = this.paths.get(pose.uid) ?? [];
      if (ticks === 0) path.pop();
      path.push(pose);
      while (path.length > most) path.shift();
      paths.set(pose.uid, path);
    }
    this.paths = paths;
    this.tick = tick;
  }

  /** Each ends where its creature is shown. `scale` is pixels to a world unit. The sprites are good until the next call. */
  sprites(frame: TrackedFrame, shown: readonly Pose[], scale: number): Sprites {
    const painter = painterFor(frame, this.spare);
    for (const head of shown) {
      const path = head.radius > 0 ? (this.paths.get(head.uid) ?? []) : [];
      const width = clamp(head.radius / 2, LEAST_PIXELS / scale, MOST_PIXELS / scale);
      for (let i = 1; i < path.length; i++) {
        const from = path[i - 1];
        const step = stepBetween(frame, from, i === path.length - 1 ? head : path[i]);
        if (step && (step[0] !== 0 || step[1] !== 0))
          painter.line(from.x, from.y, step[0], step[1], width, from.colour, (OPACITY * i) / (path.length - 1));
      }
    }
    this.spare = painter.sprites.buffer;
    return painter.sprites;
  }
}
