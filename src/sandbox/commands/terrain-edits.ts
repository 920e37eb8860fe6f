/** The walls that commands have built and opened, as entries for a scenario's `terrain`. */

import { InputError } from '../../../engine/base/errors.ts';
import { type Json, sameJson } from '../../../engine/base/json.ts';
import type { World } from '../../../engine/ecs/world.ts';
import type { Plan } from '../../../engine/run/plan.ts';
import { Area } from '../../../engine/space/area.ts';
import { Space } from '../../../engine/space/space.ts';
import type { Blueprint } from '../../scenario/compile.ts';
import type { LogEntry } from '../../scenario/run-record.ts';

const SHAPES_AN_ENTRY = 5000;

/** Covers some tiles with rectangles: runs along each row, joined to equal runs just above. */
function rectangles(tiles: readonly number[], columns: number): Json[] {
  const found: number[][] = [];
  const open = new Map<string, number[]>();
  for (let i = 0, width = 1; i < tiles.length; i += width) {
    const [x, y] = [tiles[i] % columns, Math.floor(tiles[i] / columns)];
    for (width = 1; x + width < columns && tiles[i + width] === tiles[i] + width; ) width++;
    const above = open.get(`${x} ${width}`);
    if (above && above[1] + above[3] === y) above[3]++;
    else open.set(`${x} ${width}`, found[found.push([x, y, width, 1]) - 1]);
  }
  return found.map((box) => ({ tiles: box }));
}

function tilesTouched({ space }: World, blueprint: Blueprint, log: readonly LogEntry[]): number[] {
  const touched = new Set<number>();
  for (const { at: _at, ...command } of log.filter((entry) => 'wall' in entry || 'open' in entry)) {
    try {
      const action = blueprint.readCommand(command);
      if ('area' in action) for (const tile of new Area(action.area, space).tiles) touched.add(tile);
    } catch (error) {
      // It names a region that an edit has since taken away.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return [...touched].sort((a, b) => a - b);
}

/** The walls that a plan's own terrain has made by a tick. */
function laidSpace(plan: Plan, tick: number): Space {
  const laid = new Space(plan.space);
  const due = plan.terrain.filter(({ from }) => from <= tick).sort((a, b) => a.from - b.from);
  for (const { area, around, wall } of due) laid.setWalls(new Area(area, laid)[around ? 'surround' : 'tiles'], wall);
  return laid;
}

/** Changes only the tiles on which two plans differ, so that walls which commands have made stay. */
export function relayTerrain({ space, tick, plan }: World, before: Plan): void {
  if (sameJson(plan.terrain, before.terrain)) return;
  const [old, fresh] = [laidSpace(before, tick).walls, laidSpace(plan, tick).walls];
  const changed: [opened: number[], walled: number[]] = [[], []];
  for (let tile = 0; tile < space.columns * space.rows; tile++)
    if ((old?.[tile] ?? 0) !== (fresh?.[tile] ?? 0)) changed[fresh?.[tile] ?? 0].push(tile);
  space.setWalls(changed[0], false);
  space.setWalls(changed[1], true);
}

export function paintedTerrain(world: World, blueprint: Blueprint, log: readonly LogEntry[]): Json[] {
  const touched = tilesTouched(world, blueprint, log);
  if (touched.length === 0) return [];
  const laid = laidSpace(blueprint.plan, world.tick);
  return ['open', 'wall'].flatMap((verb, wall) => {
    const changed = touched.filter(
      (tile) => (world.space.walls?.[tile] ?? 0) === wall && (laid.walls?.[tile] ?? 0) !== wall,
    );
    const shapes = rectangles(changed, laid.columns);
    return Array.from({ length: Math.ceil(shapes.length / SHAPES_AN_ENTRY) }, (_, i) => ({
      [verb]: shapes.slice(i * SHAPES_AN_ENTRY, (i + 1) * SHAPES_AN_ENTRY),
    }));
  });
}
