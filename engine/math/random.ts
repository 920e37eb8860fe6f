import { cos, log, TAU } from './exact.ts';
import { Hasher } from './hasher.ts';

/** One stream of chance: Chris Doty-Humphrey's sfc32, started from a seed and the stream's name. */
export class Random {
  readonly state = new Int32Array(4);
  readonly name: string;

  constructor(seed: number, name: string) {
    this.name = name;
    this.reseed(seed);
  }

  reseed(seed: number): void {
    const hasher = new Hasher().text(`${seed} ${this.name}`);
    this.state.set([hasher.high, hasher.low, hasher.word(1).high, 1]);
    // The generator's author advises discarding the first dozen outputs.
    for (let i = 0; i < 12; i++) this.fraction();
  }

  /** Uniform in [0, 1), in steps of 2^-32. */
  fraction(): number {
    const state = this.state;
    const b = state[1];
    const c = state[2];
    const output = (state[0] + b + state[3]) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + output;
    state[3] += 1;
    return (output >>> 0) / 4294967296;
  }

  /** @internal The same for each place in part of an array, which is quicker with the state kept out of memory. */
  fill(fractions: Float64Array, from: number, to: number): void {
    const { state } = this;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let counter = state[3];
    for (let i = from; i < to; i++) {
      const output = (a + b + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + output) | 0;
      counter = (counter + 1) | 0;
      fractions[i] = (output >>> 0) / 4294967296;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
  }

  /** A whole number from 0 to count - 1. */
  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  /** A whole number from low to high, both included. */
  whole(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  between(low: number, high: number): number {
    return low + this.fraction() * (high - low);
  }

  /** A certain outcome draws nothing from the stream. */
  chance(probability: number): boolean {
    return probability >= 1 || (probability > 0 && this.fraction() < probability);
  }

  /** Normal with mean 0 and standard deviation 1, by the Box-Muller transform. */
  normal(): number {
    return Math.sqrt(-2 * log(1 - this.fraction())) * cos(TAU * this.fraction());
  }
}
