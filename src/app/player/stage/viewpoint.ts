import { clamp } from '../../../../engine/math/exact.ts';
import type { Box } from '../../../../engine/space/area.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

export const FIT_MARGIN = 16;
/** How near a click must come. */
export const PICK_PIXELS = 10;

/** Which part of the world is on screen. Screen lengths are CSS pixels. */
export class Viewpoint {
  /** The point of the world in the middle of the screen. */
  x = 0;
  y = 0;
  /** Pixels to a world unit. */
  scale = 1;
  screen: Size = { width: 1, height: 1 };
  world: Size = { width: 1, height: 1 };
  /** The opening of a scenario that it was set up for. */
  opening = '';
  /** Called when the user moves the view, other than by zooming. */
  onPan: (() => void) | undefined;
  /** Where the creature that is shown at a point truly is. The stage sets this, as it shows them between ticks. */
  aim = (point: readonly [x: number, y: number]): readonly [x: number, y: number] => point;
  /** It keeps the whole world in view through changes of size, until the user pans or zooms. */
  private fitted = true;
  private mostScale = Number.POSITIVE_INFINITY;
  /** What it keeps in view, if not the whole world. */
  private framed: Box | undefined;

  get box(): Box {
    const [width, height] = [this.screen.width / this.scale, this.screen.height / this.scale];
    return { x: this.x - width / 2, y: this.y - height / 2, width, height };
  }

  /** The part of the screen that the world covers, in whole pixels, with `margin` more on each side. */
  worldOnScreen(margin = 0): Box {
    const { box, scale, screen, world } = this;
    const [x, y] = [box.x, box.y].map((at) => Math.max(0, Math.round(-at * scale) - margin));
    const right = Math.min(screen.width, Math.round((world.width - box.x) * scale) + margin);
    const bottom = Math.min(screen.height, Math.round((world.height - box.y) * scale) + margin);
    return { x, y, width: Math.max(1, right - x), height: Math.max(1, bottom - y) };
  }

  pointAt(screenX: number, screenY: number): [x: number, y: number] {
    const { box, scale } = this;
    return [box.x + screenX / scale, box.y + screenY / scale];
  }

  resize(screen: Size, world: Size = this.world): void {
    const anotherWorld = world.width !== this.world.width || world.height !== this.world.height;
    this.screen = screen;
    this.world = { width: world.width, height: world.height };
    if (this.fitted || anotherWorld) this.fit(this.mostScale, this.framed);
  }

  /** Shows the whole world or a part of it, at no more than the given scale. */
  fit(mostScale = Number.POSITIVE_INFINITY, framed?: Box): void {
    const box = framed ?? { x: 0, y: 0, ...this.world };
    this.mostScale = mostScale;
    this.framed = framed;
    this.x = box.x + box.width / 2;
    this.y = box.y + box.height / 2;
    this.scale = Math.min(mostScale, this.scaleToFit(box));
    this.fitted = true;
    this.onPan?.();
  }

  centreOn(x: number, y: number): void {
    this.x = clamp(x, 0, this.world.width);
    this.y = clamp(y, 0, this.world.height);
    this.fitted = false;
  }

  /** Drags the world across the screen. */
  pan(dx: number, dy: number): void {
    this.centreOn(this.x - dx / this.scale, this.y - dy / this.scale);
    this.onPan?.();
  }

  /** Keeps still whatever is under the given point of the screen. */
  zoom(factor: number, screenX = this.screen.width / 2, screenY = this.screen.height / 2): void {
    const [[x, y], fitting] = [this.pointAt(screenX, screenY), this.scaleToFit(this.world)];
    const scale = clamp(this.scale * factor, fitting / 2, Math.max(120, 4 * fitting));
    const share = this.scale / scale;
    this.scale = scale;
    this.centreOn(x + (this.x - x) * share, y + (this.y - y) * share);
  }

  private scaleToFit({ width, height }: Size): number {
    const room = (size: number): number => Math.max(1, size - 2 * FIT_MARGIN);
    return Math.min(room(this.screen.width) / width, room(this.screen.height) / height);
  }
}
