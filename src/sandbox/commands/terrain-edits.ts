/** The walls that commands have built and opened, as entries for a scenario's `terrain`. */

import { InputError } from '../../../engine/base/errors.ts';
import { type Json, type JsonRecord, sameJson } from '../../../engine/base/json.ts';
import type { World } from '../../../engine/ecs/world.ts';
import type { Plan } from '../../../engine/run/plan.ts';
import { Area } from '../../../engine/space/area.ts';
import { Space } from '../../../engine/space/space.ts';
import { type Blueprint, compile } from '../../scenario/compile.ts';
import type { LogEntry } from '../../scenario/run-record.ts';
import { lastEdited } from '../../scenario/settings.ts';

const SHAPES_AN_ENTRY = 5000;
const MOST_PIECES = 40;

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

/** The tiles on which commands have the last word, and whether each is a wall. An edit whose own terrain says the same
 * of a tile takes it over. */
function paintedTiles(blueprint: Blueprint, log: readonly LogEntry[]): Map<number, boolean> {
  const painted = new Map<number, boolean>();
  let space: Space | undefined;
  for (const { at, ...command } of log) {
    try {
      if ('edit' in command && painted.size > 0) {
        const { plan } = compile(lastEdited(blueprint.scenario, [{ at, ...command }]), { settings: command.edit.set });
        const { walls } = laidSpace(plan, at);
        for (const [tile, wall] of painted) if (Boolean(walls?.[tile]) === wall) painted.delete(tile);
      }
      const action = ('wall' in command || 'open' in command) && blueprint.readCommand(command);
      if (!action || !('area' in action)) continue;
      space ??= new Space({ ...blueprint.plan.space, tiled: true });
      for (const tile of new Area(action.area, space).tiles) painted.set(tile, 'wall' in command);
    } catch (error) {
      // It names a region that an edit has since taken away.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return painted;
}

/** Groups tiles that touch, by a side or a corner. */
function pieces(tiles: readonly number[], columns: number): number[][] {
  const left = new Set(tiles);
  return tiles.flatMap((first) => {
    const piece = left.delete(first) ? [first] : [];
    for (const tile of piece)
      for (const across of [-1, 0, 1].filter(
        (step) => (tile % columns) + step >= 0 && (tile % columns) + step < columns,
      ))
        piece.push(...[-columns, 0, columns].map((down) => tile + across + down).filter((one) => left.delete(one)));
    return piece.length > 0 ? [piece.sort((a, b) => a - b)] : [];
  });
}

/** An entry for each wall, so that one can be deleted from the text, unless there are very many. */
function entriesFor(verb: string, tiles: readonly number[], columns: number): JsonRecord[] {
  const apart = pieces(tiles, columns);
  return (apart.length > MOST_PIECES ? [tiles] : apart).flatMap((piece) => {
    const shapes = rectangles(piece, columns);
    return Array.from({ length: Math.ceil(shapes.length / SHAPES_AN_ENTRY) }, (_, i) => ({
      [verb]: shapes.slice(i * SHAPES_AN_ENTRY, (i + 1) * SHAPES_AN_ENTRY),
    }));
  });
}

/** What takes the blueprint's own terrain to the painted one or, with `reversed`, back again. */
export function paintedTerrain(
  blueprint: Blueprint,
  log: readonly LogEntry[],
  tick: number,
  reversed = false,
): JsonRecord[] {
  const painted = paintedTiles(blueprint, log);
  if (painted.size === 0) return [];
  const { walls, columns } = laidSpace(blueprint.plan, tick);
  const changed = [...painted].filter(([tile, wall]) => Boolean(walls?.[tile]) !== wall).sort(([a], [b]) => a - b);
  return ['open', 'wall'].flatMap((verb) => {
    const tiles = changed.flatMap(([tile, wall]) => ((wall !== reversed) === (verb === 'wall') ? [tile] : []));
    return entriesFor(verb, tiles, columns);
  });
}
