/** Named includes: how each one's time, energy and lengths relate to those of the whole world. */

import { conventionSwitch } from '../../../engine/define/conventions.ts';
import { type Param, quantity, wholeNumber } from '../../../engine/define/params.ts';
import { clamp } from '../../../engine/math/exact.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import { INCLUDE_FIELDS, type Part } from './includes.ts';
import { type Extent, readWorld, WORLD, worldField } from './world.ts';

const CONFINED: Param<boolean> = {
  ...conventionSwitch('exactPlacing', 'Its fixtures, walls and areas keep inside its region'),
  timing: 'restart',
};

export const SCOPE = {
  pace: wholeNumber({
    default: 1,
    min: 1,
    max: 1000,
    unit: 'ticks',
    timing: 'restart',
    about: 'Slows its species, sources, scents and schedule by this factor',
  }),
  worth: quantity({ default: 1, min: 1e-6, max: 1_000_000, about: 'Multiplies the worth of its species' }),
  scale: quantity({
    default: 1,
    min: 0.001,
    max: 1000,
    timing: 'restart',
    about:
      "Multiplies its sizes, speeds and ranges. Tiles stay as they are. If left out, it is the ratio of the two worlds' tile sizes",
  }),
  confined: CONFINED,
  from: wholeNumber({ default: 0, min: 0, unit: 'ticks', timing: 'restart', about: 'The tick at which it is founded' }),
};

/** The factors are those of all the includes that lead to it, taken together. */
export interface Scope {
  readonly prefix: string;
  readonly pace: number;
  readonly worth: number;
  readonly scale: number;
  /** The tick of the whole world that is its tick 0. */
  readonly from: number;
  /** For one included whole: its entry, and the world that it was written for. */
  readonly guest?: { readonly entry: Field; readonly world: Extent | undefined; readonly confined: boolean };
}

/** A tile is about the size of a creature in any world, so matching tiles matches creatures. */
export function matchingScale(hostTileSize: number, guestTileSize: number): number {
  return clamp(hostTileSize / guestTileSize, SCOPE.scale.min as number, SCOPE.scale.max as number);
}

/** Of a scenario whose species alone are taken. One with no world of its own was written for any. */
function tileSizeOf(context: CompileContext, root: Field): number | undefined {
  const field = root.get('world').get('tileSize');
  if (root.get('world').isAbsent) return undefined;
  return field.isAbsent ? WORLD.tileSize.default : context.value(field, WORLD.tileSize);
}

export class Scopes {
  private readonly byPrefix = new Map<string, Scope>([['', { prefix: '', pace: 1, worth: 1, scale: 1, from: 0 }]]);

  constructor(context: CompileContext, parts: readonly Part[], world: Extent | undefined) {
    // By prefix: how wide a tile is in the lengths that are written there.
    const tileSizes = new Map([['', world?.tileSize]]);
    for (const { root, entry, whole } of parts) {
      if (!entry || entry.prefix === root.prefix) continue;
      const { prefix } = root;
      const name = prefix.slice(0, -1);
      if (this.byPrefix.has(prefix)) context.complain(entry.get('as'), `another include is called "${name}"`);
      const written = whole ? readWorld(context, worldField(parts, prefix), `world.${name}`) : undefined;
      const [hostTile, guestTile] = [
        tileSizes.get(entry.prefix),
        whole ? written?.tileSize : tileSizeOf(context, root),
      ];
      const matched = entry.conventions.matchTiles && hostTile && guestTile ? matchingScale(hostTile, guestTile) : 1;
      const params = { ...SCOPE, scale: { ...SCOPE.scale, default: matched } };
      const options = { address: `include.${name}`, also: INCLUDE_FIELDS, alsoAt: [root] };
      const {
        pace = 1,
        worth = 1,
        scale = 1,
        from = 0,
        confined = false,
      } = context.record(context.fields(entry), params, options) ?? {};
      const outer = this.of(entry);
      const guest = whole ? { entry, world: written, confined } : undefined;
      tileSizes.set(prefix, guestTile ?? hostTile);
      this.byPrefix.set(prefix, {
        prefix,
        guest,
        pace: outer.pace * pace,
        worth: outer.worth * worth,
        scale: outer.scale * scale,
        from: worldTick(outer, from),
      });
    }
  }

  get all(): Scope[] {
    return [...this.byPrefix.values()];
  }

  of({ prefix }: Pick<Field, 'prefix'>): Scope {
    return this.byPrefix.get(prefix) as Scope;
  }
}

/** The tick of the whole world at which a scope reaches a tick of its own. */
export function worldTick({ from, pace }: Scope, tick: number): number {
  return from + tick * pace;
}

/** A value in the whole world's lengths. */
export function scaled<T>(value: T, { length = 0 }: Param, { scale }: Scope): T {
  let factor = 1;
  for (let power = 0; power < Math.abs(length); power++) factor = length > 0 ? factor * scale : factor / scale;
  if (factor === 1 || value === undefined) return value;
  return (Array.isArray(value) ? value.map((part) => part * factor) : (value as number) * factor) as T;
}
