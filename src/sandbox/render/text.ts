import { Footing } from '../../../engine/define/core.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { fieldMarks } from './field-text.ts';
import { drawnFields } from './fields.ts';
import { appearances } from './looks.ts';

/** A world whose creatures do not keep to tiles is scaled to fit this many characters. */
const COLUMNS = 100;
const MOST_ROWS = 50;
/** A field gets a character a tile if it is no more than this many tiles either way. */
const MOST_FIELD_TILES = 200;

export function drawText(world: World, hidden: readonly string[]): string {
  const { space } = world;
  const fields = drawnFields(world, hidden).map((field) => fieldMarks(world, field));
  const onTiles =
    world.species.some(({ makeup }) => makeup.has(Footing)) ||
    (drawnFields(world).length > 0 && Math.max(space.columns, space.rows) <= MOST_FIELD_TILES);
  const groundAt = (x: number, y: number): string =>
    space.isWallAt(x, y)
      ? '#'
      : (fields.map((markOf) => markOf(space.tileAt(x, y))).findLast((mark) => mark !== ' ') ?? ' ');
  // A character is about twice as tall as it is wide.
  const cellWidth = onTiles ? space.tileSize : Math.max(space.width / COLUMNS, space.height / MOST_ROWS / 2);
  const cellHeight = onTiles ? space.tileSize : 2 * cellWidth;
  const columns = onTiles ? space.columns : Math.max(1, Math.round(space.width / cellWidth));
  const rows = onTiles ? space.rows : Math.max(1, Math.round(space.height / cellHeight));
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column): string =>
      groundAt((column + 0.5) * cellWidth, (row + 0.5) * cellHeight),
    ),
  );
  const { x, y } = world.body;
  for (const { species, glyph } of appearances(world)) {
    for (const entity of species.roster()) {
      const row = Math.min(rows - 1, Math.floor(y[entity] / cellHeight));
      cells[row][Math.min(columns - 1, Math.floor(x[entity] / cellWidth))] = glyph;
    }
  }
  return cells.map((row) => `|${row.join('')}|`).join('\n');
}
