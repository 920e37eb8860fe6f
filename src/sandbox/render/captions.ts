/** What is put on a picture to point things out: names, the names of places, and the ring round the chosen one. */

import { INK } from '../../../components/seams/overlay.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { clamp, cos, sin } from '../../../engine/math/exact.ts';
import { boundsOf, type Shape } from '../../../engine/space/area.ts';
import type { Region } from '../../scenario/sections/regions.ts';
import type { Painter } from './painter.ts';

// All in pixels.
const RING_GAP = 5;
const RING_WIDTH = 2;
const LEAST_RING = 8;
/** The stock ring thickens as it grows, so a larger one is made of lines. */
const MOST_STOCK_RING = 14;
const NAME_GAP = 14;
const PLACE_INSET = 11;
const LEAST_PLACE = 28;

function paintCircle(painter: Painter, x: number, y: number, radius: number, pixels: number, rgb: number): void {
  const sides = clamp(Math.ceil(5 * Math.sqrt(radius * painter.scale)), 12, 200);
  const turn = (2 * Math.PI) / sides;
  for (let side = 0; side < sides; side++) {
    const [across, down] = [radius * cos(side * turn), radius * sin(side * turn)];
    // Each overlaps the next a little, so that no gap shows at the corners.
    const [dx, dy] = [radius * cos((side + 1.1) * turn) - across, radius * sin((side + 1.1) * turn) - down];
    painter.line(x + across, y + down, dx, dy, pixels / painter.scale, rgb, 1);
  }
}

/** White with a dark edge, so that it shows on any ground. `drawn` is the radius of what it goes round. */
export function paintRing(painter: Painter, x: number, y: number, drawn: number): void {
  const { scale } = painter;
  const radius = Math.max(LEAST_RING / scale, drawn + RING_GAP / scale);
  if (radius * scale <= MOST_STOCK_RING) {
    painter.shape('band', x, y, radius + 1 / scale, 0, INK, 1);
    painter.shape('ring', x, y, radius, 0, 0xffffff, 1);
    return;
  }
  paintCircle(painter, x, y, radius - 1 / scale, RING_WIDTH + 2, INK);
  paintCircle(painter, x, y, radius - 1 / scale, RING_WIDTH, 0xffffff);
}

export function paintName({ body, identity }: World, painter: Painter, entity: number, drawn: number): void {
  const name = identity.name.get(entity);
  if (name) painter.caption('name', body.x[entity], body.y[entity], String(name), drawn + NAME_GAP / painter.scale);
}

const largest = (area: readonly Shape[]): Shape =>
  area.reduce((best, shape) => (shape.width * shape.height > best.width * best.height ? shape : best));

/** Each name stands at the top of its place's largest part. Places that share that spot share one label. */
export function paintPlaces({ space, tick }: World, painter: Painter, regions: readonly Region[]): void {
  const spots = new Map<string, { x: number; y: number; names: Set<string> }>();
  for (const { name, area, colour, placedAt } of regions) {
    if (area.length === 0 || (placedAt === undefined ? colour === undefined : tick < placedAt)) continue;
    const part = largest(area);
    const { x, y, width, height } = boundsOf([part], space);
    if (Math.max(width, height) * painter.scale < LEAST_PLACE) continue;
    const inset = Math.min(height / 2, (part.kind === 'oval' ? 1.5 : 1) * (PLACE_INSET / painter.scale));
    const spot = { x: x + width / 2, y: y + inset, names: new Set<string>() };
    const key = `${spot.x} ${spot.y}`;
    spots.set(key, spots.get(key) ?? spot);
    spots.get(key)?.names.add(name);
  }
  for (const { x, y, names } of spots.values()) painter.caption('place', x, y, [...names].join(' · '), 0);
}
