import type { Box } from '../../../engine/area.ts';
import { clamp } from '../../../engine/math.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

const FIT_MARGIN = 16;

/** Which part of the world is on screen. Screen lengths are CSS pixels. */
export class Viewpoint {
  /** The point of the world in the middle of the screen. */
  x = 0;
  y = 0;
  /** Pixels to a world unit. */
  scale = 1;
  screen: Size = { width: 1, height: 1 };
  world: Size = { width: 1, height: 1 };
  /** It keeps the whole world in view through changes of size, until the user pans or zooms. */
  private fitted = true;
  private mostScale = Number.POSITIVE_INFINITY;

  get box(): Box {
    const [width, height] = [this.screen.width / this.scale, this.screen.height / this.scale];
    return { x: this.x - width / 2, y: this.y - height / 2, width, height };
  }

  private get fittingScale(): number {
    const room = (size: number): number => Math.max(1, size - 2 * FIT_MARGIN);
    return Math.min(room(this.screen.width) / this.world.width, room(this.screen.height) / this.world.height);
  }

  resize(screen: Size, world: Size = this.world): void {
    const anotherWorld = world.width !== this.world.width || world.height !== this.world.height;
    this.screen = screen;
    this.world = { width: world.width, height: world.height };
    if (this.fitted || anotherWorld) this.fit(this.mostScale);
  }

  /** Shows the whole world, at no more than the given scale. */
  fit(mostScale = Number.POSITIVE_INFINITY): void {
    this.mostScale = mostScale;
    this.x = this.world.width / 2;
    this.y = this.world.height / 2;
    this.scale = Math.min(mostScale, this.fittingScale);
    this.fitted = true;
  }

  /** Drags the world across the screen. */
  pan(dx: number, dy: number): void {
    this.x = clamp(this.x - dx / this.scale, 0, this.world.width);
    this.y = clamp(this.y - dy / this.scale, 0, this.world.height);
    this.fitted = false;
  }

  /** Keeps still whatever is under the given point of the screen. */
  zoom(factor: number, screenX = this.screen.width / 2, screenY = this.screen.height / 2): void {
    const scale = clamp(this.scale * factor, this.fittingScale / 2, Math.max(120, 4 * this.fittingScale));
    const shift = 1 - scale / this.scale;
    this.scale = scale;
    this.pan((screenX - this.screen.width / 2) * shift, (screenY - this.screen.height / 2) * shift);
  }
}
