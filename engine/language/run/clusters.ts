/** Counting the groups into which some tiles fall. */

import { NO_TILE, OCTANT_X, OCTANT_Y } from '../../space/space.ts';
import type { Node } from '../program.ts';
import { type Evaluate, type Frame, List } from './frame.ts';

export function clusters(frame: Frame, node: Node): Evaluate {
  const { space } = frame.world;
  const [gather, waiting] = [frame.list(node.args[0], false), new List()];
  const unvisited = new Uint8Array(space.columns * space.rows);
  const visitAllJoinedTo = (first: number, stack: Int32Array): void => {
    unvisited[first] = 0;
    stack[0] = first;
    for (let depth = 1; depth > 0; ) {
      const tile = stack[--depth];
      for (let octant = 0; octant < 8; octant++) {
        const column = space.stepColumn(tile % space.columns, OCTANT_X[octant]);
        const row = space.stepRow((tile / space.columns) | 0, OCTANT_Y[octant]);
        const next = row * space.columns + column;
        if (column === NO_TILE || row === NO_TILE || unvisited[next] === 0) continue;
        unvisited[next] = 0;
        stack[depth++] = next;
      }
    }
  };
  return () => {
    const { items, length } = gather();
    frame.spend(8 * length, node);
    for (let i = 0; i < length; i++) unvisited[items[i]] = 1;
    let count = 0;
    for (let i = 0; i < length; i++) {
      if (unvisited[items[i]] === 0) continue;
      visitAllJoinedTo(items[i], waiting.room(length));
      count++;
    }
    return count;
  };
}
