import { grouped, LIMITS } from '../../../engine/base/limits.ts';
import { choice, quantity } from '../../../engine/define/params.ts';
import { type SpaceSpec, tilesAcross } from '../../../engine/space/space.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import type { Part } from './includes.ts';

export const WORLD = {
  width: quantity({ default: 100, min: 1, max: 1_000_000, about: 'Size from left to right, in world units' }),
  height: quantity({ default: 100, min: 1, max: 1_000_000, about: 'Size from top to bottom, in world units' }),
  edges: choice(['wrap', 'wall'], { default: 'wrap', about: 'Whether the edges join up or stop everything' }),
  tileSize: quantity({ default: 1, min: 0.001, max: 1_000_000, about: 'World units to a tile' }),
};

export type Extent = Omit<SpaceSpec, 'tiled'>;

/** A scenario with no world of its own takes that of the first one that it includes whole and does not place. */
export function worldField(parts: readonly Part[], prefix = ''): Field {
  const placed = parts.filter(
    ({ root, entry }) => root.prefix.length > prefix.length && entry && !entry.get('in').isAbsent,
  );
  const worlds = parts
    .filter(
      ({ whole, root }) =>
        whole && root.prefix.startsWith(prefix) && !placed.some((part) => root.prefix.startsWith(part.root.prefix)),
    )
    .map(({ root }) => root.get('world'));
  return worlds.find((world) => !world.isAbsent) ?? worlds[0];
}

export function readWorld(context: CompileContext, field: Field, address = 'world'): Extent | undefined {
  return context.record(context.fields(field), WORLD, { address, timing: () => 'restart' });
}

export function requireFewTiles(context: CompileContext, field: Field, { width, height, tileSize }: Extent): void {
  const [columns, rows] = [tilesAcross(width, tileSize), tilesAcross(height, tileSize)];
  const most = LIMITS.tilesPerSide;
  if (columns <= most && rows <= most) return;
  const size = `${grouped(columns)} x ${grouped(rows)} tiles`;
  context.complain(field, `a world of ${size} is over the limit of ${most} x ${most}; shrink it or raise tileSize`);
}
