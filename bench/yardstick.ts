/** The jungle's rules at their defaults as one bare loop over typed arrays. Every speed is quoted against it. */
const WIDTH = 100;
const HEIGHT = 30;
const ROOM = 2048;

/** The tile that each heading leads to from each tile. */
function stepTable(): Uint16Array {
  const [dx, dy] = [
    [-1, 0, 1, 1, 1, 0, -1, -1],
    [-1, -1, -1, 0, 1, 1, 1, 0],
  ];
  return Uint16Array.from({ length: WIDTH * HEIGHT * 8 }, (_, i) => {
    const [x, y] = [(i >> 3) % WIDTH, Math.floor((i >> 3) / WIDTH)];
    return ((y + dy[i & 7] + HEIGHT) % HEIGHT) * WIDTH + ((x + dx[i & 7] + WIDTH) % WIDTH);
  });
}

export class Yardstick {
  count = 1;
  private readonly steps = stepTable();
  private readonly plants = new Uint8Array(WIDTH * HEIGHT);
  /** For each animal: its tile times 8 plus its heading. */
  private readonly pose = new Int32Array(ROOM);
  private readonly energy = new Int32Array(ROOM);
  /** Running sums of the eight genes. */
  private readonly sums = new Int32Array(ROOM * 8);
  private readonly state = Int32Array.of(0x2545f491);

  constructor() {
    this.pose[0] = (15 * WIDTH + 50) * 8;
    this.energy[0] = 1000;
    for (let k = 0, sum = 0; k < 8; k++) {
      sum += 1 + this.below(10);
      this.sums[k] = sum;
    }
  }

  /** Returns the number of animal-steps made. */
  run(days: number): number {
    const { steps, plants, pose, energy, sums } = this;
    let made = 0;
    for (let day = 0; day < days; day++) {
      let starved = false;
      made += this.count;
      for (let i = this.count - 1; i >= 0; i--) {
        const g = i << 3;
        const pick = this.below(sums[g + 7]);
        const passed =
          ((pick - sums[g]) >>> 31) +
          ((pick - sums[g + 1]) >>> 31) +
          ((pick - sums[g + 2]) >>> 31) +
          ((pick - sums[g + 3]) >>> 31) +
          ((pick - sums[g + 4]) >>> 31) +
          ((pick - sums[g + 5]) >>> 31) +
          ((pick - sums[g + 6]) >>> 31);
        const heading = (pose[i] + 7 - passed) & 7;
        const tile = steps[(pose[i] & ~7) | heading];
        const left = energy[i] - 1 + 80 * plants[tile];
        pose[i] = (tile << 3) | heading;
        plants[tile] = 0;
        energy[i] = left;
        if (left >= 200) this.split(i);
        else if (left <= 0) starved = true;
      }
      plants[(10 + this.below(10)) * WIDTH + 45 + this.below(10)] = 1;
      plants[this.below(WIDTH * HEIGHT)] = 1;
      if (starved) this.bury();
    }
    return made;
  }

  /** Marsaglia's xorshift32, scaled by a multiplication. */
  private below(limit: number): number {
    let x = this.state[0];
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
    this.state[0] = x;
    return Math.imul(x >>> 16, limit) >>> 16;
  }

  private split(parent: number): void {
    const { pose, energy, sums } = this;
    const child = this.count++;
    energy[parent] >>= 1;
    energy[child] = energy[parent];
    pose[child] = pose[parent];
    sums.copyWithin(child * 8, parent * 8, parent * 8 + 8);
    const gene = this.below(8);
    const weight = sums[child * 8 + gene] - (gene ? sums[child * 8 + gene - 1] : 0);
    const change = Math.max(1 - weight, this.below(3) - 1);
    for (let k = gene; k < 8; k++) sums[child * 8 + k] += change;
  }

  /** Closes the gaps with block moves, which keeps the birth order. */
  private bury(): void {
    const { pose, energy, sums } = this;
    for (let i = this.count - 1; i >= 0; i--) {
      if (energy[i] > 0) continue;
      pose.copyWithin(i, i + 1, this.count);
      energy.copyWithin(i, i + 1, this.count);
      sums.copyWithin(i * 8, (i + 1) * 8, this.count * 8);
      this.count--;
    }
  }
}
