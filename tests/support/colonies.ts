import { query } from 'bitecs';
import { loadScenario, Sandbox } from 'ecotone';
import { miss, seeds } from './statistics.ts';

/** The meadow's size and home with no inner walls, and one pile at this distance. */
export function lone(distance) {
  const [home, pile] = [{ tiles: [80, 60, 1, 1] }, { disc: [80 + distance, 60, 5] }];
  return {
    format: 1,
    knobs: { refill: 1000 },
    include: [{ scenario: 'ants', species: 'all' }],
    world: { width: 160, height: 120, edges: 'wall' },
    populate: [
      { species: 'nest', in: home },
      { species: 'ant', count: '$maxAnts', in: home },
      { species: 'food', in: pile, fill: true },
      { species: 'food', in: pile, fill: true, topUp: true, every: '$refill' },
    ],
  };
}

export async function colonies(scenario, set, runs, ticks, observe = () => ({})) {
  const loaded = await loadScenario(scenario);
  const results = [];
  for (const seed of seeds(runs)) {
    const sandbox = await Sandbox.create(loaded, { seed, set });
    while (sandbox.tick < ticks && sandbox.counts().ant > 0) sandbox.step(10);
    const { 'ant.count': ants, 'ant.deliveries': deliveries, 'ant.births': births } = sandbox.measure();
    results.push({ alive: +(ants > 0), ants, deliveries, births, lastTick: sandbox.tick, ...observe(sandbox) });
  }
  return results;
}

/** `figures` are [mean, sd] over n runs of a plain one-ant-at-a-time program of the same rules. */
export function missedBy(results, n, figures) {
  return Object.entries(figures).flatMap(([name, [mean, sd]]) =>
    miss(
      name,
      results.map((result) => result[name]),
      { mean, sd, n },
    ),
  );
}

/** For each seed, the share of the last 1,000 ticks' deliveries whose ant last crossed column 31 on the short side. */
export async function bridgeShares(set, runs, ticks) {
  const scenario = await loadScenario('ants-bridge');
  const shares = [];
  for (const seed of seeds(runs)) {
    const below = seed % 2 === 0;
    const sandbox = await Sandbox.create(scenario, { seed, set: { ...set, shortSide: below ? 'below' : 'above' } });
    const { world, species, components } = sandbox.ecs();
    const { body, identity, forager } = components;
    const cameShort = new Map();
    let [short, all] = [0, 0];
    while (sandbox.tick < ticks) {
      sandbox.step();
      for (const ant of query(world, [species.ant])) {
        if (Math.floor(body.x[ant]) === 31) cameShort.set(identity.uid[ant], body.y[ant] > 30.5 === below);
        if (!forager.delivered[ant] || sandbox.tick <= ticks - 1000) continue;
        all++;
        short += +cameShort.get(identity.uid[ant]);
      }
    }
    shares.push(all === 0 ? null : short / all);
  }
  return shares;
}
