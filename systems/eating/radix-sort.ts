const DIGIT_BITS = 8;
const DIGITS = 1 << DIGIT_BITS;

/** Sorts by whole numbers from 0 to 2^53. It compares none, so it takes no branch that a processor could mispredict. */
export class RadixSort {
  private order = new Int32Array(0);
  private spare = new Int32Array(0);
  private digits = new Uint8Array(0);
  private readonly starts = new Int32Array(DIGITS);

  /** The places of the first `count` keys in rising order, and equal ones as they come. It lasts until the next call. */
  placesOf(keys: Float64Array, count: number): Int32Array {
    if (this.order.length < count)
      [this.order, this.spare, this.digits] = [
        new Int32Array(2 * count),
        new Int32Array(2 * count),
        new Uint8Array(2 * count),
      ];
    let [least, most] = [Number.POSITIVE_INFINITY, 0];
    for (let i = 0; i < count; i++) {
      this.order[i] = i;
      if (keys[i] < least) least = keys[i];
      if (keys[i] > most) most = keys[i];
    }
    for (let unit = 1; unit <= most - least; unit *= DIGITS) this.sortByDigit(keys, count, least, 1 / unit);
    return this.order;
  }

  private sortByDigit(keys: Float64Array, count: number, least: number, perUnit: number): void {
    const { order, spare, digits, starts } = this;
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      digits[i] = (keys[i] - least) * perUnit;
      starts[digits[i]]++;
    }
    for (let digit = 0, start = 0; digit < DIGITS; digit++) {
      const many = starts[digit];
      starts[digit] = start;
      start += many;
    }
    for (let i = 0; i < count; i++) spare[starts[digits[order[i]]]++] = order[i];
    [this.order, this.spare] = [spare, order];
  }
}
