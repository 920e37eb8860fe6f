/** The models of models.ts as bare loops over typed arrays. */
import { Random } from '../engine/math/random.ts';

/** Sets a model up, and gives what runs one tick of it. */
export type PlainModel = (random: Random) => () => void;

export const plainRandom = (seed: number): Random => new Random(seed, 'plain');

function shuffle(order: Int32Array, length: number, random: Random): void {
  for (let last = length - 1; last > 0; last--) {
    const drawn = random.below(last + 1);
    const item = order[drawn];
    order[drawn] = order[last];
    order[last] = item;
  }
}

const numbered = (length: number): Int32Array => Int32Array.from({ length }, (_, i) => i);

/** The tile grids have a rim of one tile, so that no neighbour needs a test of the edge. */
const SIDE = 500;
const WIDE = SIDE + 2;

function forestFire(random: Random): () => void {
  const [TREE, FIRE, ASH] = [1, 2, 3];
  let [now, next] = [new Uint8Array(WIDE * WIDE), new Uint8Array(WIDE * WIDE)];
  for (let row = 1; row <= SIDE; row++)
    for (let column = 1; column <= SIDE; column++)
      if (column === 1 || random.chance(0.9)) now[row * WIDE + column] = column === 1 ? FIRE : TREE;
  return () => {
    const [a, b] = [now, next];
    for (let i = WIDE; i < WIDE * (SIDE + 1); i++) {
      const own = a[i];
      const catches =
        own === TREE && (a[i - WIDE] === FIRE || a[i - 1] === FIRE || a[i + 1] === FIRE || a[i + WIDE] === FIRE);
      b[i] = own === FIRE ? ASH : catches ? FIRE : own;
    }
    [now, next] = [b, a];
  };
}

function life(random: Random): () => void {
  let [now, next] = [Uint8Array.from({ length: WIDE * WIDE }, () => +random.chance(0.3)), new Uint8Array(WIDE * WIDE)];
  return () => {
    const [a, b] = [now, next];
    for (let start = WIDE; start < WIDE * (SIDE + 1); start += WIDE)
      [a[start], a[start + SIDE + 1]] = [a[start + SIDE], a[start + 1]];
    a.copyWithin(0, WIDE * SIDE, WIDE * (SIDE + 1)).copyWithin(WIDE * (SIDE + 1), WIDE, 2 * WIDE);
    for (let i = WIDE + 1; i < WIDE * (SIDE + 1) - 1; i++) {
      const n =
        a[i - WIDE - 1] +
        a[i - WIDE] +
        a[i - WIDE + 1] +
        a[i - 1] +
        a[i + 1] +
        a[i + WIDE - 1] +
        a[i + WIDE] +
        a[i + WIDE + 1];
      b[i] = +((n | a[i]) === 3);
    }
    [now, next] = [b, a];
  };
}

function schelling(random: Random): () => void {
  const [side, wide, count] = [100, 104, 8000];
  const [groups, homes, order] = [new Uint8Array(wide * wide), new Int32Array(count), numbered(count)];
  const freeTile = (): number => {
    for (;;) {
      const tile = (random.below(side) + 2) * wide + random.below(side) + 2;
      if (groups[tile] === 0) return tile;
    }
  };
  for (let agent = 0; agent < count; agent++) {
    homes[agent] = freeTile();
    groups[homes[agent]] = 1 + (agent & 1);
  }
  return () => {
    shuffle(order, count, random);
    for (let i = 0; i < count; i++) {
      const home = homes[order[i]];
      const group = groups[home];
      let alike = -1;
      for (let start = home - 2 * wide - 2; start <= home + 2 * wide; start += wide)
        for (let tile = start; tile < start + 5; tile++) alike += +(groups[tile] === group);
      if (alike >= 8) continue;
      homes[order[i]] = freeTile();
      groups[homes[order[i]]] = group;
      groups[home] = 0;
    }
  };
}

function sugarscape(random: Random): () => void {
  const side = 50;
  const capacity = Uint8Array.from({ length: side * side }, (_, tile) => {
    const [x, y] = [(tile % side) + 0.5, Math.floor(tile / side) + 0.5];
    return Math.max(0, 4 - Math.floor(Math.min(Math.hypot(x - 15, y - 35), Math.hypot(x - 35, y - 15)) / 5));
  });
  const [sugar, taken, homes, order] = [
    capacity.slice(),
    new Uint8Array(side * side),
    numbered(side * side),
    numbered(400),
  ];
  const [wealth, metabolism, sight] = [
    [5, 25],
    [1, 4],
    [1, 6],
  ].map(([low, high]) => order.map(() => random.whole(low, high)));
  const wrapped = numbered(3 * side).map((at) => at % side);
  const ties = new Int32Array(4);
  shuffle(homes, homes.length, random);
  for (const agent of order) taken[homes[agent]] = 1;
  let living = order.length;
  return () => {
    shuffle(order, living, random);
    let kept = 0;
    for (let i = 0; i < living; i++) {
      const agent = order[i];
      const home = homes[agent];
      const row = (home / side) | 0;
      const column = home - row * side;
      let most = sugar[home];
      let tied = 0;
      for (let far = 1, at = 0; far <= sight[agent]; far++) {
        for (let way = 0; way < 4; way++) {
          const step = side + (way & 1 ? far : -far);
          const tile = way < 2 ? wrapped[row + step] * side + column : row * side + wrapped[column + step];
          if (taken[tile] === 1 || sugar[tile] < most) continue;
          if (sugar[tile] > most) {
            most = sugar[tile];
            at = far;
            tied = 0;
          }
          if (at === far) ties[tied++] = tile;
        }
      }
      const spot = tied === 0 ? home : ties[tied > 1 ? random.below(tied) : 0];
      wealth[agent] += sugar[spot] - metabolism[agent];
      sugar[spot] = taken[home] = 0;
      homes[agent] = spot;
      if (wealth[agent] <= 0) continue;
      taken[spot] = 1;
      order[kept++] = agent;
    }
    living = kept;
    for (let tile = 0; tile < sugar.length; tile++) sugar[tile] += +(sugar[tile] < capacity[tile]);
  };
}

function epidemic(random: Random): () => void {
  const [side, count, cells, reach] = [200, 10_000, 100, 1.5];
  const [WELL, SICK, IMMUNE] = [0, 1, 2];
  const [x, y, heading] = [side, side, 2 * Math.PI].map((most) =>
    Float64Array.from({ length: count }, () => random.between(0, most)),
  );
  const health = Uint8Array.from({ length: count }, (_, i) => +(i < 10));
  const [first, next] = [new Int32Array(cells * cells), new Int32Array(count)];
  const wrapped = numbered(cells + 2).map((at) => (at + cells - 1) % cells);
  const isExposed = (i: number): boolean => {
    for (let down = 0; down < 3; down++) {
      for (let across = 0; across < 3; across++) {
        for (let k = first[wrapped[(y[i] >> 1) + down] * cells + wrapped[(x[i] >> 1) + across]]; k >= 0; k = next[k]) {
          const dx = Math.min(Math.abs(x[k] - x[i]), side - Math.abs(x[k] - x[i]));
          const dy = Math.min(Math.abs(y[k] - y[i]), side - Math.abs(y[k] - y[i]));
          if (dx * dx + dy * dy <= reach * reach) return true;
        }
      }
    }
    return false;
  };
  const keep = (at: number): number => (at < 0 ? at + side : at >= side ? at - side : at);
  return () => {
    first.fill(-1);
    for (let i = 0; i < count; i++) {
      heading[i] += random.fraction() - 0.5;
      x[i] = keep(x[i] + Math.sin(heading[i]));
      y[i] = keep(y[i] - Math.cos(heading[i]));
      if (health[i] !== SICK) continue;
      const cell = (y[i] >> 1) * cells + (x[i] >> 1);
      next[i] = first[cell];
      first[cell] = i;
    }
    for (let i = 0; i < count; i++) {
      if (health[i] === SICK && random.chance(0.02)) health[i] = IMMUNE;
      else if (health[i] === WELL && isExposed(i) && random.chance(0.05)) health[i] = SICK;
    }
  };
}

export const PLAIN = { forestFire, life, schelling, sugarscape, epidemic };
