import { expect, test } from 'vitest';
import { colonies, lone, missedBy } from '../support/colonies.ts';
import { mean } from '../support/statistics.ts';

const share = (count, n) => [count / n, Math.sqrt((count / n) * (1 - count / n))];

/** Whether tiles with toFood of at least 64 join home to a pile, and how many are that strong. */
function trail(sandbox) {
  const strong = new Set(
    sandbox.scent('toFood').flatMap((row, y) => row.flatMap((v, x) => (v >= 64 ? [y * 160 + x] : []))),
  );
  const reached = new Set([60 * 160 + 80]);
  for (const tile of reached) {
    for (const step of [-161, -160, -159, -1, 1, 159, 160, 161]) if (strong.has(tile + step)) reached.add(tile + step);
  }
  const joined = sandbox.agents('food').some(({ x, y }) => reached.has(Math.floor(y) * 160 + Math.floor(x)));
  return { joined: +joined, strongTiles: strong.size };
}

test('on the meadow a colony delivers at least 20 times more with scent than without, and both match the reference', async () => {
  const withScent = await colonies('ants', {}, 30, 20_000, trail);
  const without = await colonies('ants', { followScent: false }, 30, 20_000);
  expect(
    missedBy(withScent, 30, {
      alive: [1, 0],
      deliveries: [15_093, 2472],
      ants: [100, 0],
      births: [58, 21],
      joined: [1, 0],
      strongTiles: [119, 19],
    }),
  ).toEqual([]);
  expect(missedBy(without, 30, { alive: [0, 0], deliveries: [34, 7], lastTick: [11_195, 2149] })).toEqual([]);
  const [many, few] = [withScent, without].map((runs) => mean(runs.map(({ deliveries }) => deliveries)));
  expect(many).toBeGreaterThan(20 * few);
});

test.each([
  ['food 30 tiles away', lone(30), {}, { alive: share(10, 10), deliveries: [16_555, 3135] }],
  ['food 45 tiles away', lone(45), {}, { alive: share(8, 10), deliveries: [9182, 5130] }],
  ['food 60 tiles away', lone(60), {}, { alive: share(1, 10), deliveries: [900, 2709] }],
  [
    'that, and longer-lasting scent',
    lone(60),
    { movesPerFood: 20, scentPeriod: 24, fadeMoves: 4 },
    { alive: share(10, 10), deliveries: [8060, 1572] },
  ],
  ['no turning round', 'ants', { turnAround: false }, { alive: share(10, 10), deliveries: [5049, 578] }],
  ['classic fadeMoves', 'ants', { fadeMoves: 0 }, { alive: share(4, 10) }],
  ['classic movesPerFood', 'ants', { movesPerFood: 1 }, { alive: share(0, 10) }],
  ['classic scentPeriod', 'ants', { scentPeriod: 1 }, { alive: share(0, 10) }],
  ['classic hungryLays', 'ants', { hungryLays: 'toFood' }, { alive: share(0, 10) }],
  ['classic refillPeriod', 'ants', { refillPeriod: 0 }, { alive: share(0, 10) }],
])('with %s, colonies match the reference over 20,000 ticks', async (_what, scenario, set, figures) => {
  expect(missedBy(await colonies(scenario, set, 10, 20_000), 10, figures)).toEqual([]);
});
