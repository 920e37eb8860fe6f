import type { System } from '../../engine/define/system.ts';
import { storable } from '../../engine/define/variable.ts';
import type { World } from '../../engine/ecs/world.ts';
import { actsAt } from '../../engine/language/program.ts';
import { Runner } from '../../engine/language/run/runner.ts';
import { clamp } from '../../engine/math/exact.ts';
import type { FieldLayer } from '../../engine/space/field-layer.ts';
import { type OpenTiles, openTiles } from '../../engine/space/open-tiles.ts';
import { NO_TILE, OCTANT_X, OCTANT_Y, type Space } from '../../engine/space/space.ts';

/** A share for every tile, or one for each. */
type Shares = number | Float64Array;

function sharesOf(world: World, { spec, store }: FieldLayer, key: 'diffuse' | 'decay'): (tiles: OpenTiles) => Shares {
  const share = spec[key];
  if (typeof share === 'number') return () => share;
  const runner = new Runner(world, share, { label: `the formula for ${spec.name}.${key}` });
  const [shares, toShare] = [new Float64Array(store.values.length), (value: number): number => clamp(value, 0, 1)];
  return ({ list }) => {
    runner.begin(list.length);
    for (const tile of list) shares[tile] = runner.value(tile, toShare) ?? 0;
    return shares;
  };
}

/** What a tile gains from its neighbours less what it gives them. Nothing passes between the corners of two walls. */
function exchange(space: Space, tiles: OpenTiles, gifts: Float64Array, column: number, row: number): number {
  const { columns } = space;
  let gain = 0;
  for (let octant = 0; octant < 8; octant++) {
    const across = space.stepColumn(column, OCTANT_X[octant]);
    const down = space.stepRow(row, OCTANT_Y[octant]);
    if (across === NO_TILE || down === NO_TILE || !tiles.has(down * columns + across)) continue;
    if (space.isOpen(across, row) || space.isOpen(column, down))
      gain += gifts[down * columns + across] - gifts[row * columns + column];
  }
  return gain;
}

/** The same sum in the same order, for a tile with open neighbours all round and none over an edge. */
function exchangeInside(gifts: Float64Array, tile: number, columns: number): number {
  const [own, up, down] = [gifts[tile], tile - columns, tile + columns];
  const right = gifts[up] - own + (gifts[up + 1] - own) + (gifts[tile + 1] - own) + (gifts[down + 1] - own);
  return right + (gifts[down] - own) + (gifts[down - 1] - own) + (gifts[tile - 1] - own) + (gifts[up - 1] - own);
}

function diffuse(space: Space, field: FieldLayer, tiles: OpenTiles, shares: Shares): void {
  const { columns, rows } = space;
  const [{ values }, gifts, { open }] = [field.store, field.spare, tiles];
  for (let tile = 0; tile < values.length; tile++)
    gifts[tile] = values[tile] * ((typeof shares === 'number' ? shares : shares[tile]) / 8);
  for (let row = 0, tile = 0; row < rows; row++) {
    const isInnerRow = !open && row > 0 && row < rows - 1;
    for (let column = 0; column < columns; column++, tile++) {
      if (isInnerRow && column > 0 && column < columns - 1) values[tile] += exchangeInside(gifts, tile, columns);
      else if (tiles.has(tile)) values[tile] += exchange(space, tiles, gifts, column, row);
    }
  }
}

function decay({ store: { values }, spec }: FieldLayer, { list }: OpenTiles, shares: Shares): void {
  const { kind, min, max, whole } = spec;
  const rules = { kind, min, max, whole };
  for (let i = 0; i < list.length; i++) {
    const tile = list[i];
    const kept = values[tile] * (1 - (typeof shares === 'number' ? shares : shares[tile]));
    values[tile] = storable(rules, clamp(kept, -Number.MAX_VALUE, Number.MAX_VALUE) || 0);
  }
}

function asList(shares: Shares): ArrayLike<number> {
  return typeof shares === 'number' ? [shares] : shares;
}

/** Each says whether it has done the work. The kernels know of walls but not of a guest's region. */
function diffuseByKernel({ space, kernels }: World, field: FieldLayer, shares: Shares): boolean {
  const { columns, rows, wraps } = space;
  const [gifts, { values }, walls] = [field.spare, field.store, space.walls && space.wallBits];
  const size = { count: rows, cost: 3 * columns };
  return (
    !field.spec.start.scope.area &&
    kernels.run({ kernel: 'giveShares', ...size, values: { columns, values, shares: asList(shares), gifts } }) &&
    kernels.run({ kernel: 'diffuse', ...size, values: { columns, rows, wraps: +wraps, walls, gifts, values } })
  );
}

function decayByKernel({ space, kernels }: World, { store, spec }: FieldLayer, shares: Shares): boolean {
  if (spec.start.scope.area || spec.whole || spec.kind !== 'number') return false;
  const { columns, rows } = space;
  const { min: least = -Number.MAX_VALUE, max: most = Number.MAX_VALUE } = spec;
  const values = { columns, walls: space.walls && space.wallBits, shares: asList(shares), least, most, ...store };
  return kernels.run({ kernel: 'decay', count: rows, cost: 2 * columns, values });
}

export const spreadFields: System = {
  name: 'spreadFields',
  phase: 'pheromone',
  reads: ['fields'],
  about: 'Each field diffuses, an eighth of its share to each open neighbour, and then decays.',
  bind(world) {
    const steps = world.fields
      .filter(({ spec }) => spec.diffuse !== 0 || spec.decay !== 0)
      .map((field) => {
        const [{ scope }, given, lost] = [
          field.spec.start,
          sharesOf(world, field, 'diffuse'),
          sharesOf(world, field, 'decay'),
        ];
        return (): void => {
          if (!actsAt(scope, world.tick)) return;
          const tiles = openTiles(world, scope);
          const shares = given(tiles);
          if (shares !== 0 && !diffuseByKernel(world, field, shares)) diffuse(world.space, field, tiles, shares);
          const losses = lost(tiles);
          if (!decayByKernel(world, field, losses)) decay(field, tiles, losses);
          field.edits++;
        };
      });
    if (steps.length === 0) return undefined;
    world.kernels.prepare();
    return () => {
      for (const step of steps) step();
    };
  },
};
