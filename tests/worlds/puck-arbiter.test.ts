import { Behaviour, defaultRegistry, defineBehaviour, extendRegistry, Sandbox } from 'ecotone';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { proposing, pucks, resting } from '../support/pucks.ts';
import { mean, seeds } from '../support/statistics.ts';
import { expectBalanced, named } from '../support/worlds.ts';

const FREE = { costOfLiving: 0, costOfCollision: 0 };

/** Two overlapping pucks, a and b, and a third far off, after one tick. */
async function exchange(a, b = {}, holdings = {}, seed = 1) {
  const populate = [
    resting('A', 'a', [100, 100], { energy: 0.5, ...holdings }),
    resting('B', 'b', [130, 100], { energy: 0.5, ...holdings }),
    resting('active', 'far', [160, 300], { energy: 0.5 }),
  ];
  const sandbox = await pucks(populate, { A: proposing(a), B: proposing(b) }, FREE, { seed });
  sandbox.takeNotices();
  sandbox.step();
  return sandbox;
}

test.each([
  [
    'an offer at a distance',
    { transfer: [{ other: 'far', bid: { energy: 0.1 }, ask: {} }] },
    'other must be one that it overlaps',
  ],
  [
    "an offer in another's name",
    { transfer: [{ self: 'b', other: 'a', bid: { energy: 0.1 }, ask: {} }] },
    'self must be the proposer',
  ],
  [
    'a gift to itself',
    { transfer: [{ other: 'a', bid: { energy: 0.1 }, ask: {} }] },
    'other must be one that it overlaps',
  ],
  ['a negative gift', { transfer: [{ other: 'b', bid: { energy: -0.1 }, ask: {} }] }, 'not negative'],
  ['an unknown kind of bid', { transfer: [{ other: 'b', bid: { radius: 1 }, ask: {} }] }, 'may hold only'],
  ['a missing ask', { transfer: [{ other: 'b', bid: { energy: 0.1 } }] }, 'ask is missing'],
  ['a child that is a vent', { spawn: [{ species: 'vent' }] }, 'may not spawn that species'],
  ['a child with energy of its choosing', { spawn: [{ energy: 1 }] }, 'a child takes only'],
  ['an acceleration that is no number', { acceleration: 'lots' }, 'must be a number'],
])('%s is dropped, counted, and reported once', async (_what, proposal, reason) => {
  const sandbox = await exchange({ ...proposal, memory: { kept: true } });
  sandbox.step(2);
  expect(sandbox.agents().map(({ energy }) => energy)).toEqual([0.5, 0.5, 0.5]);
  expect([named(sandbox, 'a').memory, sandbox.measure()['A.dropped']]).toEqual([{ kept: true }, 3]);
  expect(sandbox.takeNotices()).toEqual([{ tick: 1, message: expect.stringContaining(reason) }]);
});

test('a gift is paid even if a request that goes with it comes to nothing', async () => {
  const sandbox = await exchange({ transfer: [{ other: 'b', bid: { energy: 0.25, request: 'key' }, ask: {} }] });
  expect(sandbox.agents().map(({ energy }) => energy)).toEqual([0.25, 0.75, 0.5]);
  expect(sandbox.takeNotices()).toEqual([{ tick: 1, message: expect.stringContaining('a request needs an ask') }]);
});

test('each offer is used at most once, and two offers by one puck cannot satisfy each other', async () => {
  const sell = { other: 'b', bid: { inventory: 'gem' }, ask: { energy: 0.1 } };
  const buy = (other) => ({ other, bid: { energy: 0.1 }, ask: { inventory: 'gem' } });
  const gems = async (a, b) =>
    (await exchange({ transfer: a }, { transfer: b }, { inventory: ['gem', 'gem', 'gem'] }))
      .agents()
      .map(({ inventory }) => inventory.length);
  expect(await gems([sell, sell], [buy('a')])).toEqual([2, 4, 0]);
  expect(await gems([sell, sell], [buy('a'), buy('a')])).toEqual([1, 5, 0]);
  expect(await gems([sell, buy('b')], [])).toEqual([3, 3, 0]);
});

test('a bond needs both sides, exchanged promises are both kept, and unknown properties are ignored', async () => {
  const gift = await exchange({
    transfer: [{ other: 'b', bid: { boundTo: 'a' }, ask: {} }],
    properties: { radius: 99, color: [1, 2, 3] },
  });
  expect(gift.agents().slice(0, 2)).toMatchObject([{ boundTo: [], radius: 20, colour: '#010203' }, { boundTo: [] }]);
  const vow = (other, mine, theirs) => ({ transfer: [{ other, bid: { promise: mine }, ask: { promise: theirs } }] });
  const vows = await exchange(vow('b', { x: 1 }, { y: 2 }), vow('a', { y: 2 }, { x: 1 }));
  expect(vows.agents().map(({ memory }) => memory)).toEqual([{ x: 1 }, { y: 2 }, {}]);
});

test('transactions are settled in random order, whatever the order of the pucks', async () => {
  const wins = [];
  for (const seed of seeds(60)) {
    const sandbox = await pucks(
      [resting('donor', 'd', [100, 100]), resting('active', 'a', [130, 100]), resting('active', 'b', [70, 100])],
      {},
      {},
      { seed },
    );
    sandbox.step();
    wins.push(named(sandbox, 'a').inventory.length);
  }
  expect(Math.abs(mean(wins) - 0.5)).toBeLessThan(0.25);
});

function withMind(propose) {
  return extendRegistry(defaultRegistry, {
    traits: [defineBehaviour({ name: 'mind', about: 'A test.', steers: true, params: {}, propose })],
  });
}

test('a stock behaviour goes by the self that a program hands it', async () => {
  const sandbox = await pucks([resting('swarmer', 's', [5, 5])]);
  const [swarm] = sandbox.world.speciesNamed('swarmer').makeup.all(Behaviour);
  const sensed = [
    { mobile: true, vx: 30, vy: 0 },
    { mobile: true, vx: 10, vy: 0 },
    { mobile: false, vx: 0, vy: 99 },
  ];
  // A whim of heading 0 is one unit up.
  const self = { sensed, random: { between: () => 0 }, bearing: (x, y) => [x, y] };
  expect(swarm(self).rotation).toEqual([20, -1]);
});

test("a behaviour sees offsets and others' energy, but not their memory or inventory", async () => {
  const seen = [];
  const registry = withMind((self) => {
    for (const other of [...self.sensed, ...self.overlaps])
      seen.push([self.x, self.steps, other.x, other.y, other.energy, other.memory, other.inventory]);
    return {};
  });
  const populate = [
    resting('spy', 's', [5, 5]),
    resting('active', 'o', [780, 790], { energy: 0.5, memory: { secret: 1 }, inventory: ['key'] }),
  ];
  (await pucks(populate, { spy: { extend: 'active', mind: {} } }, {}, { registry })).step();
  expect(seen).toEqual(new Array(2).fill([0, 1, -25, -15, 0.5, undefined, undefined]));
});

test('whatever is proposed, items are conserved, the ledger balances, and nobody pays without consent', async () => {
  const NAMES = ['p0', 'p1', 'p2', 'p3'];
  const junk = fc.oneof(fc.anything({ maxDepth: 1 }), fc.constantFrom(Number.NaN, Number.POSITIVE_INFINITY, -1, 1e308));
  const mostly = (sound) => fc.oneof({ weight: 8, arbitrary: sound }, junk);
  const who = mostly(fc.constantFrom(...NAMES, 1, 2, 'zap'));
  const parts = {
    energy: mostly(fc.constantFrom(0, 0.1, 0.3, 2)),
    inventory: mostly(fc.constantFrom('key', 'gem')),
    memory: mostly(fc.constant({ m: 1 })),
    promise: mostly(fc.constant({ p: 1 })),
    request: junk,
    boundTo: who,
  };
  const bid = mostly(
    fc.oneof(
      ...Object.entries(parts).map(([kind, value]) => fc.record({ [kind]: value })),
      fc.constant({}),
      fc.record(parts, { requiredKeys: [] }),
    ),
  );
  const thrower = () => {
    throw new Error('no');
  };
  const offer = fc.record(
    {
      self: who,
      other: who,
      bid,
      ask: fc.oneof(
        bid,
        fc.constantFrom(
          {},
          () => true,
          () => true,
          thrower,
        ),
      ),
    },
    { requiredKeys: ['other', 'bid', 'ask'] },
  );
  const child = fc.record(
    {
      species: fc.constantFrom('rogue', 'vent', 'zapper'),
      at: mostly(fc.constant([300, 0])),
      inventory: fc.constant(['key']),
      memory: junk,
      radius: junk,
    },
    { requiredKeys: [] },
  );
  const proposal = mostly(
    fc.record(
      {
        transfer: mostly(fc.array(mostly(offer), { maxLength: 8 })),
        spawn: mostly(fc.array(child, { maxLength: 2 })),
        acceleration: junk,
        rotation: junk,
        thrustAngle: junk,
        memory: junk,
        properties: junk,
      },
      { requiredKeys: ['transfer'] },
    ),
  );
  const happened = { energy: 0, items: 0, births: 0 };

  const holds = async (rounds, seed) => {
    const registry = withMind((self) =>
      NAMES.includes(self.name) ? rounds[self.steps - 1][NAMES.indexOf(self.name)] : {},
    );
    const populate = [
      ...NAMES.map((name, i) =>
        resting('rogue', name, [200 + 22 * (i % 2), 200 + 22 * (i >> 1)], { energy: 0.6, inventory: ['key', 'gem'] }),
      ),
      { species: 'zapper', name: 'zap', at: [140, 180] },
    ];
    const sandbox = await pucks(populate, { rogue: { extend: 'active', mind: {} } }, FREE, { registry, seed });
    for (const round of rounds) {
      const before = sandbox.agents('rogue', { sensed: true });
      sandbox.step();
      for (const [i, name] of NAMES.entries()) {
        const [was, now] = [before.find((agent) => agent.name === name), named(sandbox, name)];
        const bids = (Array.isArray(round[i]?.transfer) ? round[i].transfer : []).map((one) => one?.bid ?? {});
        const offered = bids.reduce(
          (sum, { energy }) => sum + (typeof energy === 'number' && energy > 0 ? energy : 0),
          0,
        );
        const zapped = was.overlaps.some(({ type }) => type === 'zapper') ? 0.1 : 0;
        expect(was.energy - now.energy).toBeLessThanOrEqual(
          offered + zapped + 0.1 * (now.children - was.children) + 1e-12,
        );
        for (const item of ['key', 'gem']) {
          const held = (agent) => agent.inventory.filter((one) => one === item).length;
          expect(held(was) - held(now)).toBeLessThanOrEqual(bids.filter(({ inventory }) => inventory === item).length);
          happened.items += +(held(was) > held(now));
        }
        expect([now.x, now.y, now.vx, now.vy, now.heading].every(Number.isFinite)).toBe(true);
      }
      expect(
        sandbox
          .agents()
          .flatMap(({ inventory }) => inventory)
          .sort()
          .join(),
      ).toBe('gem,gem,gem,gem,key,key,key,key');
      expectBalanced(sandbox);
      expect(sandbox.ledger().entered).toBeCloseTo((4 * 0.6 + 1) * 200, 9);
    }
    happened.births += sandbox.measure()['rogue.births'];
    happened.energy += +(sandbox.measure()['rogue.births'] === 0 && sandbox.ledger().transfers.length > 0);
    expect((await Sandbox.restore(sandbox.save(), { registry })).hash()).toBe(sandbox.hash());
  };
  const rounds = fc.array(fc.array(proposal, { minLength: 4, maxLength: 4 }), { minLength: 3, maxLength: 3 });
  await fc.assert(fc.asyncProperty(rounds, fc.nat(), holds), { seed: 1, numRuns: 250 });
  // The proposals must be sound often enough for the property to have been put to the test.
  expect(Math.min(...Object.values(happened))).toBeGreaterThan(10);
});
