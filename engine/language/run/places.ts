/** Where creatures and tiles are, and which lie near them. */

import { ALIVE, NOBODY } from '../../define/core.ts';
import type { World } from '../../ecs/world.ts';
import { bearing, cos, length, sin } from '../../math/exact.ts';
import { Area, type Point } from '../../space/area.ts';
import { byDistance, byTile } from '../../space/lookup.ts';
import { type Node, NULL, SELF, type Type } from '../program.ts';
import { type Builders, type Evaluate, type Frame, type Gather, List } from './frame.ts';

/** Finds where a creature or a tile is. The point that it gives is used again at its next call. */
export function locator({ space, body }: World, { is }: Type): (place: number) => Point {
  const point = { x: 0.5, y: 0.5 };
  if (is === 'creature')
    return (entity) => {
      point.x = body.x[entity];
      point.y = body.y[entity];
      return point;
    };
  return (tile) => {
    const row = (tile / space.columns) | 0;
    point.x = space.centreX(tile - row * space.columns);
    point.y = space.centreY(row);
    return point;
  };
}

function between(measure: (dx: number, dy: number, scale: number) => number): Builders['values'][string] {
  return (frame, { args }) => {
    const { space } = frame.world;
    const { scale } = frame.program.scope;
    const [[a, b], [locateA, locateB]] = [
      args.map((arg) => frame.value(arg)),
      args.map(({ type }) => locator(frame.world, type)),
    ];
    return () => {
      const from = locateA(a());
      const to = locateB(b());
      return measure(space.offsetX(from.x, to.x), space.offsetY(from.y, to.y), scale);
    };
  };
}

/** The open tile at a column and a row that may lie outside the world, or null. */
function tileBeyond(frame: Frame, column: number, row: number): number {
  const { columns, rows, wraps } = frame.world.space;
  const across = wraps ? column - columns * Math.floor(column / columns) : column;
  const down = wraps ? row - rows * Math.floor(row / rows) : row;
  const isInside = across >= 0 && across < columns && down >= 0 && down < rows;
  return isInside && frame.tiles.has(down * columns + across) ? down * columns + across : NULL;
}

export const PLACE_VALUES: Builders['values'] = {
  distance: between((dx, dy, scale) => length(dx, dy) / scale),
  bearing: between((dx, dy) => bearing(dx, dy)),
  inside(frame, { args: [place], area = [] }) {
    const [of, locate, region] = [
      frame.value(place),
      locator(frame.world, place.type),
      new Area(area, frame.world.space),
    ];
    return () => {
      const { x, y } = locate(of());
      return +region.contains(x, y);
    };
  },
  is(frame, { args, kinds = [] }) {
    const { identity, species } = frame.world;
    const [of, isOfKind] = [frame.value(args[0]), Uint8Array.from(species, ({ name }) => +kinds.includes(name))];
    return () => isOfKind[identity.species[of()]];
  },
  offset(frame, { args }) {
    const [[from, dx, dy], { columns }] = [args.map((arg) => frame.value(arg)), frame.world.space];
    return () => {
      const tile = from();
      return tileBeyond(frame, (tile % columns) + Math.round(dx()), ((tile / columns) | 0) + Math.round(dy()));
    };
  },
  ahead(frame, { args }): Evaluate {
    const [of, distance, angle] = args.map((arg) => frame.value(arg));
    const { space, body } = frame.world;
    return () => {
      const entity = of();
      const reach = distance() * frame.program.scope.scale;
      const aim = body.heading[entity] + (angle ? angle() : 0);
      const x = body.x[entity] + reach * sin(aim);
      const y = body.y[entity] - reach * cos(aim);
      if (space.wraps ? !Number.isFinite(x + y) : !(x >= 0 && y >= 0 && x < space.width && y < space.height))
        return NULL;
      const tile = space.tileAt(space.keepX(x), space.keepY(y));
      return frame.tiles.has(tile) ? tile : NULL;
    };
  },
};

/** How far it can go back and forward along one axis, without leaving the world or coming to a tile twice. */
function reachBack(n: number, at: number, count: number, wraps: boolean): number {
  return Math.min(n, wraps ? (count - 1) >> 1 : at);
}
function reachForward(n: number, at: number, count: number, wraps: boolean): number {
  return Math.min(n, wraps ? count >> 1 : count - 1 - at);
}

/** `around`, `square` and `cross`, each row by row from the top left. */
function neighbourhood(frame: Frame, node: Node): Gather {
  const [centre, radius] = node.args.map((arg) => frame.value(arg));
  const { columns, rows, wraps } = frame.world.space;
  const [list, isCross, withOwn] = [new List(), node.op === 'cross', node.op === 'square'];
  return () => {
    const own = centre() | 0;
    const wanted = radius();
    const n = wanted >= 0 ? Math.min(wanted, columns + rows) | 0 : -1;
    const row = (own / columns) | 0;
    const column = own - row * columns;
    const left = column - reachBack(n, column, columns, wraps);
    const right = column + reachForward(n, column, columns, wraps);
    const top = row - reachBack(n, row, rows, wraps);
    const bottom = row + reachForward(n, row, rows, wraps);
    const most = n < 0 ? 0 : isCross ? right - left + bottom - top + 1 : (right - left + 1) * (bottom - top + 1);
    frame.spend(most, node);
    const [items, { open }] = [list.room(most), frame.tiles];
    const skipped = withOwn ? NULL : own;
    let count = 0;
    for (let down = top; down <= bottom; down++) {
      const start = Math.imul(down < 0 ? down + rows : down >= rows ? down - rows : down, columns);
      const narrow = isCross && down !== row;
      for (let across = narrow ? column : left, last = narrow ? column : right; across <= last; across++) {
        const tile = start + (across < 0 ? across + columns : across >= columns ? across - columns : across);
        if (tile !== skipped && (open === undefined || open[tile] === 1)) items[count++] = tile;
      }
    }
    list.length = count;
    return list;
  };
}

/** Up to this many are sorted by insertion. */
const FEW = 32;

function inBirthOrder(list: List, { identity: { uid } }: World): List {
  const { items, length } = list;
  if (length > FEW) items.subarray(0, length).sort((a, b) => uid[a] - uid[b]);
  else
    for (let i = 1; i < length; i++) {
      const entity = items[i];
      let place = i;
      for (; place > 0 && uid[items[place - 1]] > uid[entity]; place--) items[place] = items[place - 1];
      items[place] = entity;
    }
  return list;
}

/** Who is left out of a search from a place: the creature that it is said of, or else the one that runs the rule. */
export function askerOf(frame: Frame, { name }: Node, place: number, { is }: Type): number {
  return is === 'creature' ? place : name === 'butSelf' ? frame.references[SELF] : NOBODY;
}

/** `here` and `on`. */
function onTiles(frame: Frame, node: Node, ordered: boolean): Gather {
  const { world } = frame;
  const { space, body, identity } = world;
  const [{ type }] = node.args;
  const kinds = (node.kinds ?? []).map((name) => world.speciesNamed(name));
  const [list, oneTile] = [new List(), new List()];
  oneTile.length = 1;
  const [many, one] = type.is === 'list' ? [frame.list(node.args[0], false)] : [undefined, frame.value(node.args[0])];
  return () => {
    const place = one ? one() | 0 : 0;
    if (one) oneTile.items[0] = type.is === 'tile' ? place : space.tileAt(body.x[place], body.y[place]);
    const { items: tiles, length } = many ? many() : oneTile;
    const asker = askerOf(frame, node, place, type);
    const { state } = identity;
    let count = 0;
    for (let k = 0; k < kinds.length; k++) {
      const { first, next } = byTile(world, kinds[k]);
      const hasCorpses = kinds[k].corpseCount > 0;
      const items = list.room(count + kinds[k].count);
      for (let i = 0; i < length; i++)
        for (let entity = first[tiles[i]]; entity !== NOBODY; entity = next[entity])
          if (entity !== asker && (!hasCorpses || state[entity] === ALIVE)) items[count++] = entity;
    }
    frame.spend(count + length * kinds.length, node);
    list.length = count;
    return ordered && count > 1 ? inBirthOrder(list, world) : list;
  };
}

function near(frame: Frame, node: Node, ordered: boolean): Gather {
  const { world } = frame;
  const [[centre, radius], [{ type }]] = [node.args.map((arg) => frame.value(arg)), node.args];
  const kinds = (node.kinds ?? []).map((name) => world.speciesNamed(name));
  const [list, locate] = [new List(), locator(world, type)];
  return () => {
    const place = centre() | 0;
    const reach = Math.min(radius() * frame.program.scope.scale, world.space.width + world.space.height);
    const { x, y } = locate(place);
    const found = world.found.clear();
    if (reach >= 0)
      for (let k = 0; k < kinds.length; k++) byDistance(world, kinds[k], reach).search(x, y, reach, found);
    frame.spend(found.count + kinds.length, node);
    const [items, asker, { state }] = [list.room(found.count), askerOf(frame, node, place, type), world.identity];
    const { entity: entities, count: most } = found;
    let count = 0;
    for (let i = 0; i < most; i++)
      if (entities[i] !== asker && state[entities[i]] === ALIVE) items[count++] = entities[i];
    list.length = count;
    return ordered && count > 1 ? inBirthOrder(list, world) : list;
  };
}

export const PLACE_LISTS: Builders['lists'] = {
  around: neighbourhood,
  square: neighbourhood,
  cross: neighbourhood,
  here: onTiles,
  on: onTiles,
  near,
};
