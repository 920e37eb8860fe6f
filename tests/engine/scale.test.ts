/** What the engine does only for large populations and crowds must change no result. */
import { Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { expectBalanced, tiny } from '../support/worlds.ts';

const herd = {
  include: [{ scenario: 'jungle', species: ['animal', 'plant'], set: { startEnergy: 150 } }],
  world: { width: 200, height: 200 },
  species: { grazer: { extend: 'animal', corpse: { lasts: 5 }, belongings: { memory: { fed: true } } } },
  populate: [
    { species: 'grazer', count: 1500 },
    { species: 'grazer', count: 3, every: 1, namedByPlace: true },
    { species: 'plant', count: 25, every: 1 },
  ],
};

test('a large herd has the same history whether or not its entities are dealt out again', async () => {
  const [regrouped, pinned] = [await tiny(herd), await tiny(herd)];
  pinned.ecs();
  for (const sandbox of [regrouped, pinned]) sandbox.step(400);
  expect(regrouped.measure()['grazer.count']).toBeGreaterThan(1024);
  expect(regrouped.measure()['grazer.deaths']).toBeGreaterThan(1024);
  expect(JSON.stringify(regrouped.agents())).toBe(JSON.stringify(pinned.agents()));
  expect(regrouped.hash()).toBe(pinned.hash());
});

test('once the bitECS world has been asked for, a creature keeps its entity', async () => {
  const sandbox = await tiny(herd);
  const { identity } = sandbox.ecs().components;
  sandbox.step(250);
  const before = identity.uid.slice();
  sandbox.step(70);
  const survivors = sandbox.agents('grazer').filter(({ age }) => age > 70);
  expect(survivors.length).toBeGreaterThan(100);
  for (const { uid } of survivors) expect(identity.uid[before.indexOf(uid)]).toBe(uid);
});

test('a flock with births and deaths resumes exactly, however its index has been patched', async () => {
  const life = { energy: { start: 30, upkeep: 1 }, size: { radius: 1 }, bite: { prey: ['bird'], swallowBelow: 8 } };
  const sandbox = await tiny({
    world: { width: 60, height: 60 },
    species: { bird: { flocking: { sight: 5 }, fly: {}, corpse: { lasts: 3 }, ...life } },
    populate: [{ species: 'bird', count: 10, every: 1 }],
  });
  sandbox.step(50);
  const copy = await Sandbox.restore(sandbox.save());
  for (const one of [sandbox, copy]) one.step(50);
  expect(copy.hash()).toBe(sandbox.hash());
});

test('fliers that block one another meet each core where it has got to in that tick', async () => {
  const sandbox = await tiny({
    world: { width: 40, height: 40, tileSize: 2 },
    species: { moth: { fly: { speed: 1 }, wander: {}, solid: {}, size: { radius: 4 } } },
    populate: Array.from({ length: 100 }, (_, i) => ({ species: 'moth', at: [4 * (i % 10), 4 * Math.floor(i / 10)] })),
  });
  const gap = (a, b) => Math.min(Math.abs(a - b), 40 - Math.abs(a - b));
  for (let tick = 0; tick < 30; tick++) {
    sandbox.step();
    const moths = sandbox.agents();
    const gaps = moths.flatMap((a, i) => moths.slice(0, i).map((b) => Math.hypot(gap(a.x, b.x), gap(a.y, b.y))));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(2);
  }
});

test.each(['oldest', 'youngest', 'strongest', 'random'])(
  '5,000 hunters and 5,001 prey on one tile pair off, by priority %s',
  async (priority) => {
    const prey = { energy: { start: 10 }, walk: { cost: 0 } };
    const sandbox = await tiny({
      world: { width: 1, height: 1, edges: 'wall' },
      species: { prey, hunter: { ...prey, graze: { eats: ['prey'], oneATick: true, priority } } },
      populate: [
        { species: 'prey', count: 5001 },
        { species: 'hunter', count: 5000 },
      ],
    });
    sandbox.step();
    expect(sandbox.counts()).toEqual({ prey: 1, hunter: 5000 });
    expect(new Set(sandbox.agents('hunter').map(({ energy }) => energy))).toEqual(new Set([20]));
    expectBalanced(sandbox);
  },
);

test('by priority random, each of four grazers gets about a quarter of the contested food', async () => {
  const sandbox = await tiny({
    world: { width: 1, height: 1, edges: 'wall' },
    species: {
      hay: { edible: { energy: 1 } },
      cow: { energy: { start: 1 }, walk: { cost: 0 }, graze: { eats: ['hay'], priority: 'random' } },
    },
    populate: [
      { species: 'cow', count: 4 },
      { species: 'hay', count: 2, every: 1 },
    ],
  });
  sandbox.step(2000);
  // The standard deviation is 27.
  for (const { energy } of sandbox.agents('cow')) expect(Math.abs(energy - 1000)).toBeLessThan(110);
});
