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

  reverse(): this {
    const { entity, dx, dy } = this;
    for (let i = 0, j = this.count - 1; i < j; i++, j--) {
      const first = entity[i];
      const across = dx[i];
      const down = dy[i];
      entity[i] = entity[j];
      dx[i] = dx[j];
      dy[i] = dy[j];
      entity[j] = first;
      dx[j] = across;
      dy[j] = down;
    }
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
