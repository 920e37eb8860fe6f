/** Stretching what was written for one world over a region of another. */

import { length } from '../../../engine/math/exact.ts';
import type { Axis, Layout, Spot } from '../../../engine/run/layout.ts';
import type { Placement } from '../../../engine/run/plan.ts';
import { Area, type Box, boundsOf, type Shape } from '../../../engine/space/area.ts';
import { Space } from '../../../engine/space/space.ts';
import type { Extent } from './world.ts';

export class Fitting {
  /** The world that things are written for. */
  readonly guest: Extent;
  /** The region that stands for all of it, in the whole world's units. */
  readonly area: readonly Shape[];
  /** Nothing of the guest's is to lie outside its region. */
  readonly confined: boolean;
  /** The region is one rectangle. */
  readonly plain: boolean;
  private readonly host: Extent;
  private readonly box: Box;
  private readonly stretchX: number;
  private readonly stretchY: number;
  private size: number | undefined;

  constructor(guest: Extent, host: Extent, area: readonly Shape[], confined: boolean) {
    this.confined = confined;
    this.plain = area.length === 1 && area[0].kind === 'box' && !area[0].within;
    this.guest = guest;
    this.host = host;
    this.area = area;
    this.box = boundsOf(area, host);
    this.stretchX = this.box.width / guest.width;
    this.stretchY = this.box.height / guest.height;
  }

  spot([x, y]: Spot): Spot {
    const { box } = this;
    return [box.x + x * this.stretchX, box.y + y * this.stretchY];
  }

  /** The same, or in a confined guest the centre of the region's nearest tile, if that spot is outside it. */
  spotInside(at: Spot): Spot {
    const [x, y] = this.spot(at);
    const area = new Area(this.area, new Space({ ...this.host, tiled: true }));
    if (!this.confined || this.plain || area.contains(x, y)) return [x, y];
    const centre = { x, y };
    let [nearest, least]: [Spot, number] = [[x, y], Number.POSITIVE_INFINITY];
    for (const tile of area.tiles) {
      area.centreOfTile(tile, centre);
      const gap = length(centre.x - x, centre.y - y);
      if (gap < least) [nearest, least] = [[centre.x, centre.y], gap];
    }
    return nearest;
  }

  /** One that `wraps` round the guest's edge is always cut to the region. */
  shape(shape: Shape, inTiles: boolean, wraps: boolean): Shape {
    const { x, y, width, height } = shape;
    const overhangs = x < 0 || y < 0 || x + width > this.guest.width || y + height > this.guest.height;
    const stretched = this.stretched(shape, inTiles);
    return wraps || (this.confined && (overhangs || !this.plain)) ? { ...stretched, within: this.area } : stretched;
  }

  /** A shape written in tiles comes out in whole tiles, and at least one each way, so a thin wall is not lost. */
  private stretched(shape: Shape, inTiles: boolean): Shape {
    const [[x, y], [right, bottom]] = [
      this.spot([shape.x, shape.y]),
      this.spot([shape.x + shape.width, shape.y + shape.height]),
    ];
    const { tileSize } = this.host;
    if (!inTiles || shape.kind === 'oval')
      return { ...shape, x, y, width: shape.width * this.stretchX, height: shape.height * this.stretchY };
    const snap = (from: number, to: number, end: number): [number, number] => {
      const first = Math.min(Math.round(from / tileSize), Math.ceil(end / tileSize - 1e-9) - 1);
      return [first * tileSize, Math.max(1, Math.round(to / tileSize) - first) * tileSize];
    };
    const [[left, width], [top, height]] = [
      snap(x, right, this.box.x + this.box.width),
      snap(y, bottom, this.box.y + this.box.height),
    ];
    return { ...shape, x: left, y: top, width, height };
  }

  /** How many times as much room there is: in tiles for a world that keeps to them, and otherwise in its own lengths. */
  density(onTiles: boolean, scale: number): number {
    const { area, box, guest, host } = this;
    this.size ??= this.plain
      ? box.width * box.height
      : new Area(area, new Space({ ...host, tiled: true })).tiles.length * host.tileSize * host.tileSize;
    const unit = onTiles ? host.tileSize / guest.tileSize : scale;
    return this.size / (guest.width * unit * guest.height * unit);
  }

  /** The ends move with the region, and the gaps keep their length, so a wall of stones stays unbroken. */
  layout(layout: Layout, scale: number): Layout {
    const { box } = this;
    if (layout.kind === 'runs') {
      const stretch = layout.along === 'rows' ? this.stretchX : this.stretchY;
      const [shortest, longest] = [layout.shortest, layout.longest].map((run) => Math.round(run * stretch));
      return { ...layout, within: box, apart: layout.apart * scale, step: layout.step * scale, shortest, longest };
    }
    if (layout.deal) {
      // Dealt sites are stretched apart instead, so that there are still enough for all that is dealt.
      const spread = ({ from, step, count }: Axis, start: number, stretch: number): Axis => ({
        from: start + from * stretch,
        step: step * stretch,
        count,
      });
      return { ...layout, x: spread(layout.x, box.x, this.stretchX), y: spread(layout.y, box.y, this.stretchY) };
    }
    const axis = ({ from, step, count }: Axis, start: number, stretch: number): Axis => ({
      from: start + from * stretch,
      step: step * scale,
      count: count <= 1 ? count : Math.floor(((count - 1) * stretch) / scale + 1e-9) + 1,
    });
    return {
      ...layout,
      within: this.guest.edges === 'wrap' ? box : undefined,
      x: axis(layout.x, box.x, this.stretchX),
      y: axis(layout.y, box.y, this.stretchY),
    };
  }
}

/** Founders come in whole numbers, and never none. A running source makes up the fraction by chance. */
export function atDensity(
  { count, chance }: Placement,
  density: number,
  running: boolean,
): Pick<Placement, 'count' | 'chance'> {
  const exact = count * density;
  if (count === 0 || Math.abs(density - 1) < 1e-9) return { count, chance };
  if (!running) return { count: Math.max(1, Math.round(exact)), chance };
  const tries = Math.max(1, Math.ceil(exact - 1e-9));
  return { count: tries, chance: Math.min(1, (chance * exact) / tries) };
}
