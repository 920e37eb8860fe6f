/** Pictures between two ticks. Each creature's sprites move as one, the short way round a world that wraps. */

import { SHAPES } from '../../../../engine/define/pen.ts';
import { clamp } from '../../../../engine/math/exact.ts';
import type { Frame } from '../../../sandbox/render/frame.ts';
import { type Label, Painter, type Pose, SPRITE_WORDS, type Tracks } from '../../../sandbox/render/painter.ts';

/** Above this many ticks a second, the ticks themselves come often enough. */
export const MOST_SMOOTHED_SPEED = 20;
/** Frames further apart than this say too little of the way between them. */
const MOST_TICKS_APART = 4;
/** A move is a jump if it is longer than this share of the world and this many of the creature's own widths. */
const [JUMP_SHARE, JUMP_WIDTHS] = [0.08, 4];
const EVERYWHERE = { x: -1e30, y: -1e30, width: 2e30, height: 2e30 };

export type TrackedFrame = Frame & { readonly tracks: Tracks };

/** What the stage shows at one moment. */
export interface Moment extends Pick<Frame, 'sprites' | 'labels' | 'mark'> {
  /** Where each creature is shown, in the order of the frame's poses. */
  readonly poses: readonly Pose[];
}

const shortWay = (offset: number, size: number): number => offset - size * Math.round(offset / size);

/** The move from one pose to another, or nothing if it is a jump, which has no path to show. */
export function stepBetween(frame: TrackedFrame, from: Pose, to: Pose): [dx: number, dy: number] | undefined {
  const { width, height, tracks } = frame;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const step: [number, number] = tracks.wraps ? [shortWay(dx, width), shortWay(dy, height)] : [dx, dy];
  const longest = Math.max(JUMP_SHARE * Math.min(width, height), 2 * JUMP_WIDTHS * to.radius);
  return step[0] * step[0] + step[1] * step[1] > longest * longest ? undefined : step;
}

export function painterFor({ width, height, shapes, tracks }: TrackedFrame, spare?: ArrayBuffer): Painter {
  return new Painter({ width, height, wraps: tracks.wraps }, shapes, EVERYWHERE, 1, spare);
}

/** Where a creature is shown, and how large: from 0 to 1 as it is born, and back as it dies. */
interface Placing {
  readonly pose: Pose;
  readonly size: number;
  readonly sine: number;
  readonly cosine: number;
}

const standing = (pose: Pose, size: number): Placing => ({ pose, size, sine: 0, cosine: 1 });

/** Sprites of no creature are painted only if `withRest`. */
function paint(painter: Painter, frame: TrackedFrame, placings: (Placing | undefined)[], withRest: boolean): void {
  const { sprites, tracks, shapes } = frame;
  const names = [...SHAPES, ...shapes.map(({ name }) => name)];
  const [floats, words] = [new Float32Array(sprites.buffer), new Uint32Array(sprites.buffer)];
  for (let sprite = 0, at = 0; sprite < sprites.count; sprite++, at += SPRITE_WORDS) {
    const owner = tracks.owners[sprite];
    if (owner < 0 && withRest) painter.copy(words, at);
    const placing = owner < 0 ? undefined : placings[owner];
    if (!placing) continue;
    const { pose, size, sine, cosine } = placing;
    const origin = tracks.poses[owner];
    const [across, down] = [(floats[at] - origin.x) * size, (floats[at + 1] - origin.y) * size];
    painter.wrapped(
      names[floats[at + 5]],
      pose.x + across * cosine - down * sine,
      pose.y + across * sine + down * cosine,
      floats[at + 2] * size,
      floats[at + 3] * size,
      floats[at + 4] + pose.heading - origin.heading,
      words[at + 6] & 0xffffff,
      ((words[at + 6] >>> 24) + 0.5) / 255,
    );
  }
}

/** It lags the run by at most one frame's ticks, and by nothing once the run stands still. Times are in milliseconds. */
export class SmoothMotion {
  private frame: TrackedFrame;
  private tick: number;
  /** The frame before, and where each of its creatures was shown when the present one came. */
  private before: { frame: TrackedFrame; shown: Map<number, Pose>; start: number; duration: number } | undefined;
  private spare: ArrayBuffer | undefined;

  /** The frames given to it must keep their buffers. */
  constructor(frame: TrackedFrame, tick: number) {
    this.frame = frame;
    this.tick = tick;
  }

  /** `speed` is in ticks a second. Another frame of the same tick, as after a pan, leaves the move under way. */
  show(frame: TrackedFrame, tick: number, speed: number, now: number): void {
    const ticks = tick - this.tick;
    if (ticks < 0 || ticks > MOST_TICKS_APART) this.stop();
    else if (ticks > 0) {
      const shown = new Map(this.placings(this.share(now)).map(({ pose }) => [pose.uid, pose]));
      this.before = { frame: this.frame, shown, start: now, duration: (1000 * ticks) / speed };
    }
    this.frame = frame;
    this.tick = tick;
  }

  /** Puts everything where it truly is. */
  stop(): void {
    this.before = undefined;
  }

  /** How far along the move is, from 0 to 1. */
  share(now: number): number {
    return this.before ? clamp((now - this.before.start) / this.before.duration, 0, 1) : 1;
  }

  /** Its sprites are good until the next call. */
  at(now: number): Moment {
    const { frame, before } = this;
    const share = this.share(now);
    const [painter, placings] = [painterFor(frame, this.spare), this.placings(share)];
    paint(painter, frame, placings, true);
    if (before && share < 1 && before.frame.shapes.length === frame.shapes.length) {
      const walked = new Set(placings.flatMap(({ pose, size }) => (size === 1 ? [pose.uid] : [])));
      const leaving = before.frame.tracks.poses.map(({ uid }) =>
        walked.has(uid) ? undefined : standing(before.shown.get(uid) as Pose, 1 - share),
      );
      paint(painter, before.frame, leaving, false);
    }
    this.spare = painter.sprites.buffer;
    const moved = (label: Label): Label => {
      if (label.owner === undefined) return label;
      const [{ pose }, origin] = [placings[label.owner], frame.tracks.poses[label.owner]];
      return { ...label, x: label.x + pose.x - origin.x, y: label.y + pose.y - origin.y };
    };
    const marked = placings[frame.tracks.marked]?.pose;
    return {
      sprites: painter.sprites,
      labels: frame.labels.map(moved),
      mark: marked ? [marked.x, marked.y] : frame.mark,
      poses: placings.map(({ pose }) => pose),
    };
  }

  /** The true place of the nearest creature that is on its way and shown within `slack` of a point, or else that point. */
  trueAt(x: number, y: number, slack: number, now: number): [x: number, y: number] {
    const share = this.share(now);
    let [nearest, point]: [number, [number, number]] = [slack, [x, y]];
    if (share === 1) return point;
    this.placings(share).forEach(({ pose }, i) => {
      const gap = Math.hypot(pose.x - x, pose.y - y) - pose.radius;
      if (gap <= nearest) [nearest, point] = [gap, [this.frame.tracks.poses[i].x, this.frame.tracks.poses[i].y]];
    });
    return point;
  }

  private placings(share: number): Placing[] {
    const { frame, before } = this;
    const keep = (at: number, size: number): number => (frame.tracks.wraps ? at - size * Math.floor(at / size) : at);
    return frame.tracks.poses.map((to) => {
      const from = share < 1 ? before?.shown.get(to.uid) : undefined;
      const step = from && stepBetween(frame, from, to);
      if (!from || !step) return standing(to, share);
      const left = 1 - share;
      // It turns sooner than it moves, so as not to slide sideways.
      const turn = -shortWay(to.heading - from.heading, 2 * Math.PI) * left * left * left;
      const [x, y] = [keep(to.x - step[0] * left, frame.width), keep(to.y - step[1] * left, frame.height)];
      return {
        pose: { ...to, x, y, heading: to.heading + turn },
        size: 1,
        sine: Math.sin(turn),
        cosine: Math.cos(turn),
      };
    });
  }
}
