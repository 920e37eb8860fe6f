import { enlarged } from './columns.ts';

/** The results of a search, kept in arrays that are reused so that searching allocates nothing. */
export class Neighbours {
  count = 0;
  entity = new Int32Array(64);
  /** Offsets from the point searched from, the short way round. */
  dx = new Float64Array(64);
  dy = new Float64Array(64);

  clear(): this {
    this.count = 0;
    return this;
  }

  add(entity: number, dx: number, dy: number): void {
    const next = this.count++;
    if (next === this.entity.length) {
      this.entity = enlarged(this.entity, 2 * next);
      this.dx = enlarged(this.dx, 2 * next);
      this.dy = enlarged(this.dy, 2 * next);
    }
    this.entity[next] = entity;
    this.dx[next] = dx;
    this.dy[next] = dy;
  }
}
