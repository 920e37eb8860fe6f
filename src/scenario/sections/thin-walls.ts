/** A tile is a wall if its centre is, so a wall that is thinner than a tile would come out with gaps or not at all. */
import type { Shape } from '../../../engine/space/area.ts';

/** The same stretch of one axis, or if no tile has its centre there, the tile that its middle is on. */
function atLeastATile(from: number, length: number, tileSize: number): [from: number, length: number] {
  const firstCentre = (Math.ceil(from / tileSize - 0.5) + 0.5) * tileSize;
  return firstCentre < from + length
    ? [from, length]
    : [Math.floor((from + length / 2) / tileSize) * tileSize, tileSize];
}

function boxOfTiles(shape: Shape, tileSize: number): Shape {
  const [[x, width], [y, height]] = [
    atLeastATile(shape.x, shape.width, tileSize),
    atLeastATile(shape.y, shape.height, tileSize),
  ];
  return { kind: 'box', x, y, width, height, within: shape.within };
}

/** A picture that has been shrunk to fit a region marks each tile that any of its marks falls on. */
function coarsened(shape: Shape & { kind: 'stencil' }, tileSize: number): Shape {
  const [across, down] = [shape.rows[0].length, shape.rows.length];
  const columns = Math.min(across, Math.max(1, Math.round(shape.width / tileSize)));
  const rows = Math.min(down, Math.max(1, Math.round(shape.height / tileSize)));
  if (columns === across && rows === down) return shape;
  const marks = Array.from({ length: rows }, () => new Array<string>(columns).fill('.'));
  shape.rows.forEach((row, i) => {
    for (const { index } of row.matchAll(/#/g))
      marks[Math.floor(((i + 0.5) * rows) / down)][Math.floor(((index + 0.5) * columns) / across)] = '#';
  });
  return { ...shape, rows: marks.map((row) => row.join('')) };
}

export function thickened(area: readonly Shape[], tileSize: number): Shape[] {
  return area.flatMap((shape) => {
    if (shape.kind === 'stencil') return coarsened(shape, tileSize);
    if (shape.kind === 'box') return boxOfTiles(shape, tileSize);
    const { x, y, width, height } = shape;
    if (Math.min(width, height) >= Math.SQRT2 * tileSize) return shape;
    const spine = width > height ? { y: y + height / 2, height: 0 } : { x: x + width / 2, width: 0 };
    return [shape, boxOfTiles({ ...shape, ...spine }, tileSize)];
  });
}

function leavingRim(hole: Shape, wall: Shape, tileSize: number): Shape {
  const { x, y, width, height } = hole;
  const rims = [x - wall.x, y - wall.y, wall.x + wall.width - x - width, wall.y + wall.height - y - height];
  if (hole.kind !== wall.kind || hole.kind === 'stencil' || rims.some((rim) => rim <= 1e-9 * tileSize)) return hole;
  const [left, top, right, bottom] = rims.map((rim) => (rim < tileSize * (1 - 1e-9) ? tileSize - rim : 0));
  const smaller = { ...hole, x: x + left, y: y + top, width: width - left - right, height: height - top - bottom };
  return smaller.width > 0 && smaller.height > 0 ? smaller : hole;
}

/** An opening that hollows out an earlier wall of its own kind leaves a rim of at least a tile all round. */
export function leavingRims(area: readonly Shape[], walls: readonly Shape[], tileSize: number): Shape[] {
  return area.map((hole) => walls.reduce((inner, wall) => leavingRim(inner, wall, tileSize), hole));
}
