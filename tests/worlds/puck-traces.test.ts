/** Runs recorded from the original Pucks, replayed as scenarios. */
import { expect, test } from 'vitest';
import { pucks } from '../support/pucks.ts';
import { reference } from '../support/statistics.ts';

const { situations } = reference('pucks-traces');
const STILL = ['generic', 'stone', 'vent', 'zapper', 'nursery', 'chest', 'gate'];

function placement({ id, type, position, velocity, rotation, proposal: _proposal, item, ...rest }) {
  const motion = STILL.includes(type) ? {} : { velocity };
  return {
    species: type,
    name: id,
    at: position,
    heading: rotation,
    ...motion,
    ...(item && { inventory: [item] }),
    ...rest,
  };
}

/** A puck with a proposal gets a species of its own, whose fixed mind replaces its type's behaviour. */
function build({ pucks: setups, settings }) {
  const species = {};
  const populate = setups.map((setup) => {
    if (!setup.proposal) return placement(setup);
    const spawn = setup.proposal.spawn?.map(placement);
    const own = setup.type === 'nursery' ? { nursery: false } : spawn && { spawning: { kinds: ['active'] } };
    species[`${setup.id}Kind`] = { extend: setup.type, fixed: { proposal: { ...setup.proposal, spawn } }, ...own };
    return { ...placement(setup), species: `${setup.id}Kind` };
  });
  return pucks(populate, species, settings);
}

function asTraced(sandbox) {
  const agents = sandbox.agents().filter(({ species }) => species !== 'stone');
  const idOf = ({ name, species, parent, age }) => (parent ? `${name ?? species}@${sandbox.tick - age}` : name);
  const ids = new Map(agents.map((agent) => [agent.uid, idOf(agent)]));
  const traced = (agent) => ({
    position: [agent.x, agent.y],
    velocity: [agent.vx ?? 0, agent.vy ?? 0],
    rotation: agent.heading,
    thrustAngle: agent.thrustAngle ?? 0,
    energy: agent.energy,
    inventory: agent.inventory.toSorted(),
    memory: agent.memory,
    boundTo: agent.boundTo.map((uid) => ids.get(uid)).sort(),
    justCollided: agent.justCollided ?? false,
    corpse: agent.corpse ?? false,
    solid: agent.solid,
  });
  return Object.fromEntries(agents.map((agent) => [idOf(agent), traced(agent)]));
}

const OMITTED = { inventory: [], memory: {}, boundTo: [], justCollided: false, corpse: false, solid: true };

/** The paths at which two values differ by more than 1e-6, with angles taken modulo a turn. */
function differences(found, expected, path) {
  if (typeof found === 'number' && typeof expected === 'number') {
    const gap = /rotation|thrustAngle/.test(path) ? 2 * Math.sin((found - expected) / 2) : found - expected;
    return Math.abs(gap) <= 1e-6 ? [] : [`${path}: expected ${expected}, found ${found}`];
  }
  if (typeof found !== 'object' || typeof expected !== 'object') {
    return found === expected ? [] : [`${path}: expected ${JSON.stringify(expected)}, found ${JSON.stringify(found)}`];
  }
  const keys = new Set([...Object.keys(found), ...Object.keys(expected)]);
  return [...keys].flatMap((key) => differences(found[key], expected[key], `${path}.${key}`));
}

async function replay(situation) {
  const sandbox = await build(situation);
  const offsets = (list) => Object.fromEntries(list.map(({ name, x, y }) => [name, [x, y]]));
  return situation.frames.flatMap(({ step, pucks: listed }) => {
    sandbox.step(step - 1 - sandbox.tick);
    const perceived = sandbox.agents(undefined, { sensed: true });
    sandbox.step();
    let found = asTraced(sandbox);
    if (Object.values(listed).some(({ sensed }) => sensed)) {
      const observers = perceived.filter(({ name }) => name in listed);
      found = Object.fromEntries(
        observers.map(({ name, sensed, overlaps }) => [
          name,
          { ...found[name], sensed: offsets(sensed), overlaps: offsets(overlaps) },
        ]),
      );
    }
    const expected = Object.fromEntries(Object.entries(listed).map(([id, puck]) => [id, { ...OMITTED, ...puck }]));
    return differences(found, expected, `step ${step}`);
  });
}

test('there are 14 situations', () => {
  expect(situations.length).toBe(14);
});

test.each(situations)('$name: $about', async (situation) => {
  expect((await replay(situation)).slice(0, 12)).toEqual([]);
});

test('a replay fails when a rule is broken: here, with a thousandth more acceleration', async () => {
  const thrust = situations.find(({ name }) => name === 'thrust');
  expect(await replay({ ...thrust, settings: { ...thrust.settings, maxAcceleration: 1.001 } })).not.toEqual([]);
});
