import type { AddedShape } from '../../../engine/define/pen.ts';
import { type Pen, SHAPES } from '../../../engine/define/pen.ts';
import { bearing, length } from '../../../engine/math/exact.ts';
import type { Box } from '../../../engine/space/area.ts';
import type { Space } from '../../../engine/space/space.ts';

/** A sprite is seven 32-bit words: x, y, width, height, rotation and shape as floats, then its colour as 0xAARRGGBB. */
export const SPRITE_WORDS = 7;

export interface Sprites {
  readonly buffer: ArrayBuffer;
  readonly count: number;
}

export interface Label {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  /** @internal Left out for one that an overlay drew. */
  readonly kind?: 'name' | 'place';
  /** @internal How far above the point it stands. */
  readonly lift?: number;
  /** @internal The index of its creature's pose. */
  readonly owner?: number;
}

/** @internal A creature as it is drawn. One that is not drawn has no radius. */
export interface Pose {
  readonly uid: number;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  radius: number;
  colour: number;
}

/** @internal A sprite with an owner is there once, in view or not. Whoever moves it repeats it across the edges. */
export interface Tracks {
  readonly wraps: boolean;
  readonly poses: readonly Pose[];
  /** For each sprite, the index of its creature's pose, or -1. */
  readonly owners: Int32Array;
  /** The same for the marked one. */
  readonly marked: number;
}

type Extent = Pick<Space, 'width' | 'height' | 'wraps'>;

const MOST_LABELS = 600;
/** What is no wider than this on screen hides another that is as near. */
export const SPECK_PIXELS = 2.5;
const MOST_SPECKS_ACROSS = 2000;

/** @internal Collects what is drawn into one flat buffer, leaving out whatever is not in view. */
export class Painter implements Pen {
  readonly scale: number;
  readonly labels: Label[] = [];
  readonly captions: Label[] = [];
  private readonly space: Extent;
  private readonly view: Box;
  private readonly shapeNumbers: ReadonlyMap<string, number>;
  private floats: Float32Array<ArrayBuffer>;
  private words: Uint32Array;
  private count = 0;
  private tracking: { poses: Pose[]; indexes: Map<number, number>; owners: number[] } | undefined;
  private owner = -1;

  constructor(
    space: Extent,
    shapes: readonly AddedShape[],
    view: Box,
    scale: number,
    spare = new ArrayBuffer(1024 * SPRITE_WORDS * 4),
  ) {
    this.space = space;
    this.shapeNumbers = new Map([...SHAPES, ...shapes.map(({ name }) => name)].map((name, number) => [name, number]));
    this.view = view;
    this.scale = scale;
    this.floats = new Float32Array(spare);
    this.words = new Uint32Array(spare);
  }

  get sprites(): Sprites {
    return { buffer: this.floats.buffer, count: this.count };
  }

  /** From now on it notes whose each sprite is. `poses` are by entity. */
  track(poses: ReadonlyMap<number, Pose>): void {
    const indexes = new Map([...poses.keys()].map((entity, index) => [entity, index]));
    this.tracking = { poses: [...poses.values()], indexes, owners: [] };
  }

  tracks(marked: number): Tracks | undefined {
    if (!this.tracking) return undefined;
    const { poses, indexes, owners } = this.tracking;
    return { wraps: this.space.wraps, poses, owners: Int32Array.from(owners), marked: indexes.get(marked) ?? -1 };
  }

  /** Gives the entity's pose, if it is tracked. */
  drawFor(entity: number): Pose | undefined {
    if (!this.tracking) return undefined;
    this.owner = this.tracking.indexes.get(entity) ?? -1;
    return this.owner < 0 ? undefined : this.tracking.poses[this.owner];
  }

  shape(shape: string, x: number, y: number, radius: number, heading: number, rgb: number, opacity: number): void {
    this.wrapped(shape, x, y, 2 * radius, 2 * radius, heading, rgb, opacity);
  }

  line(x: number, y: number, dx: number, dy: number, width: number, rgb: number, opacity: number): void {
    this.wrapped('square', x + dx / 2, y + dy / 2, width, length(dx, dy), bearing(dx, dy), rgb, opacity);
  }

  label(x: number, y: number, text: string): void {
    if (this.labels.length < MOST_LABELS && this.sees(x, y, 0)) this.labels.push({ x, y, text, ...this.owned });
  }

  /** These have a limit of their own, so that no overlay's labels crowd them out. */
  caption(kind: Label['kind'], x: number, y: number, text: string, lift: number): void {
    if (this.captions.length < MOST_LABELS && this.sees(x, y, 0))
      this.captions.push({ x, y, text, kind, lift, ...this.owned });
  }

  /** Takes a sprite as it is, from the words of another buffer. */
  copy(words: Uint32Array, from: number): void {
    const at = this.nextSprite();
    for (let word = 0; word < SPRITE_WORDS; word++) this.words[at + word] = words[from + word];
  }

  /** Gives a test that holds only for the first point in each small square of the screen, and for none out of view. */
  thinner(): (x: number, y: number) => boolean {
    const { view, space } = this;
    const [left, top] = [Math.max(0, view.x), Math.max(0, view.y)];
    const [width, height] = [
      Math.min(space.width, view.x + view.width) - left,
      Math.min(space.height, view.y + view.height) - top,
    ];
    const side = Math.max(SPECK_PIXELS / this.scale, Math.max(width, height) / MOST_SPECKS_ACROSS);
    const [columns, rows] = [width, height].map((size) => Math.max(0, Math.ceil(size / side)));
    const taken = new Uint8Array(columns * rows);
    return (x, y) => {
      const column = Math.floor((x - left) / side);
      const cell = Math.floor((y - top) / side) * columns + column;
      if (column < 0 || column >= columns || taken[cell] !== 0) return false;
      taken[cell] = 1;
      return true;
    };
  }

  /** Fills a box with a shape, and does not repeat it across the edges. */
  fill(shape: string, { x, y, width, height }: Box, rgb: number, opacity: number): void {
    this.add(shape, x + width / 2, y + height / 2, width, height, 0, rgb, opacity);
  }

  /** What hangs well over a wrapping edge is drawn on the far side too. */
  wrapped(
    shape: string,
    x: number,
    y: number,
    width: number,
    height: number,
    turn: number,
    rgb: number,
    opacity: number,
  ): void {
    const { space } = this;
    this.add(shape, x, y, width, height, turn, rgb, opacity);
    if (!space.wraps || this.owner >= 0) return;
    const reach = 0.4 * Math.max(width, height);
    const shiftX = x < reach ? space.width : x > space.width - reach ? -space.width : 0;
    const shiftY = y < reach ? space.height : y > space.height - reach ? -space.height : 0;
    if (shiftX) this.add(shape, x + shiftX, y, width, height, turn, rgb, opacity);
    if (shiftY) this.add(shape, x, y + shiftY, width, height, turn, rgb, opacity);
    if (shiftX && shiftY) this.add(shape, x + shiftX, y + shiftY, width, height, turn, rgb, opacity);
  }

  sees(x: number, y: number, reach: number): boolean {
    const { view } = this;
    return (
      x + reach >= view.x &&
      x - reach <= view.x + view.width &&
      y + reach >= view.y &&
      y - reach <= view.y + view.height
    );
  }

  private get owned(): Pick<Label, 'owner'> | undefined {
    return this.owner < 0 ? undefined : { owner: this.owner };
  }

  private nextSprite(): number {
    const at = this.count++ * SPRITE_WORDS;
    if (at + SPRITE_WORDS > this.floats.length) this.grow(2 * (at + SPRITE_WORDS));
    this.tracking?.owners.push(this.owner);
    return at;
  }

  private grow(length: number): void {
    const words = new Uint32Array(length);
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }

  private add(
    shape: string,
    x: number,
    y: number,
    width: number,
    height: number,
    turn: number,
    rgb: number,
    opacity: number,
  ): void {
    if (this.owner < 0 && !this.sees(x, y, Math.max(width, height))) return;
    const number = this.shapeNumbers.get(shape);
    if (number === undefined) throw new Error(`There is no shape called ${shape}`);
    const at = this.nextSprite();
    const { floats } = this;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = width;
    floats[at + 3] = height;
    floats[at + 4] = turn;
    floats[at + 5] = number;
    this.words[at + 6] = ((opacity * 255) << 24) | rgb;
  }
}
