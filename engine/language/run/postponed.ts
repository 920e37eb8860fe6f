import { enlarged } from '../../base/arrays.ts';
import type { Perform } from './frame.ts';

const FIELDS = 4;

/** Assignments or actions that wait, each with its arguments and with whom the rule was running for. */
export class Postponed {
  /** By entity: what each has `become` while these were being carried out. */
  readonly successors = new Map<number, number>();
  private readonly performs: Perform[] = [];
  private values = new Float64Array(16 * FIELDS);
  private length = 0;

  add(perform: Perform, subject: number, a: number, b: number, c: number): void {
    const at = this.length * FIELDS;
    if (at === this.values.length) this.values = enlarged(this.values, 2 * at);
    this.performs[this.length++] = perform;
    this.values[at] = subject;
    this.values[at + 1] = a;
    this.values[at + 2] = b;
    this.values[at + 3] = c;
  }

  /** Carries them out in order. */
  drain(onError: (error: unknown, subject: number) => void): void {
    const { performs, values, length } = this;
    this.length = 0;
    for (let i = 0, at = 0; i < length; i++, at += FIELDS) {
      try {
        performs[i](values[at + 1] | 0, values[at + 2], values[at + 3]);
      } catch (error) {
        onError(error, values[at]);
      }
    }
    if (this.successors.size > 0) this.successors.clear();
  }

  /** The entity that now stands for a creature. */
  latest(entity: number): number {
    let now = entity;
    while (this.successors.has(now)) now = this.successors.get(now) as number;
    return now;
  }
}
