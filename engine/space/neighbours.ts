import { LIMITS } from '../base/limits.ts';

/** Up to this many are sorted by counting, for each, how many come before it, which takes no branches. */
const FEW = 96;

// A typed array that is a constant is read for a third of the cost of any other, so all worlds share these. Nothing in
// them outlasts a search's use, and the system gives memory only to the part that is written.
const ENTITY = new Int32Array(LIMITS.entities + 1);
const DX = new Float64Array(ENTITY.length);
const DY = new Float64Array(ENTITY.length);
const ORDER = new Int32Array(FEW);
const VALUES = new Float64Array(1024);

/** The results of a search. They last until the next search, which an observer may make at any birth or death. */
export class Neighbours {
  count = 0;

  get entity(): Int32Array {
    return ENTITY;
  }

  /** Offsets from the point searched from, the short way round. */
  get dx(): Float64Array {
    return DX;
  }

  get dy(): Float64Array {
    return DY;
  }

  clear(): this {
    this.count = 0;
    return this;
  }

  set(place: number, entity: number, dx: number, dy: number): void {
    ENTITY[place] = entity;
    DX[place] = dx;
    DY[place] = dy;
  }

  /** Takes one entity out, if it is there, and puts the last in its place. */
  drop(entity: number): void {
    const last = this.count - 1;
    let place = last;
    while (place >= 0 && ENTITY[place] !== entity) place--;
    if (place < 0) return;
    this.set(place, ENTITY[last], DX[last], DY[last]);
    this.count = last;
  }

  /** Each result's entry in a column. Fetching them all before any is used lets the waits for memory overlap. */
  read(column: Float64Array): Float64Array {
    const { count } = this;
    if (count > VALUES.length) return Float64Array.from(ENTITY.subarray(0, count), (entity) => column[entity]);
    for (let i = 0; i < count; i++) VALUES[i] = column[ENTITY[i]];
    return VALUES;
  }

  /** The places of the results in order of a column in which no two are equal. Only the first `count` mean anything. */
  orderBy(column: Float64Array): Int32Array {
    const { count } = this;
    if (count > FEW) return this.orderManyBy(column);
    for (let i = 0; i < count; i++) VALUES[i] = column[ENTITY[i]];
    VALUES[count] = Number.POSITIVE_INFINITY;
    for (let i = 0; i < count; i++) {
      const value = VALUES[i];
      let before = 0;
      for (let j = 0; j < count; j += 2) before = (before + +(VALUES[j] < value) + +(VALUES[j + 1] < value)) | 0;
      ORDER[before] = i;
    }
    return ORDER;
  }

  /** A copy of the entities, in that order. */
  sortedBy(column: Float64Array): number[] {
    const order = this.orderBy(column);
    const sorted: number[] = [];
    for (let i = 0; i < this.count; i++) sorted.push(ENTITY[order[i]]);
    return sorted;
  }

  private orderManyBy(column: Float64Array): Int32Array {
    const places: number[] = [];
    for (let i = 0; i < this.count; i++) places.push(i);
    return new Int32Array(places.sort((a, b) => column[ENTITY[a]] - column[ENTITY[b]]));
  }
}
