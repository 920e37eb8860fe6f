/** bitECS decides who is processed, and tells the truth to whoever asks it. */
import {
  addComponent,
  addEntity,
  getAllEntities,
  hasComponent,
  Not,
  query,
  removeComponent,
  removeEntity,
} from 'bitecs';
import {
  bear,
  defaultRegistry,
  defineSystem,
  defineTrait,
  Energy,
  extendRegistry,
  InputError,
  kill,
  Laboratory,
  loadScenario,
  readLink,
  Sandbox,
} from 'ecotone';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtIn, expectBalanced, named, RIGHT, tiny } from '../support/worlds.ts';

async function withAdded(added, document) {
  const registry = extendRegistry(defaultRegistry, added);
  return Sandbox.create(await loadScenario({ format: 1, ...document }, { registry }));
}

const pair = (species, more = {}) =>
  tiny({
    ...more,
    species: { it: species, ...more.species },
    populate: [
      { species: 'it', name: 'off', at: [5.5, 5.5], heading: RIGHT },
      { species: 'it', name: 'on', at: [5.5, 15.5], heading: RIGHT },
      ...(more.populate ?? []),
    ],
  });
const walkers = () => pair({ energy: { start: 100 }, walk: {} });
const entityOf = ({ world, components }, uid) =>
  query(world, [components.body]).find((entity) => components.identity.uid[entity] === uid);

describe('a query', () => {
  test('inside a system of any phase finds exactly the living, and changes nothing', async () => {
    const seen = [];
    const systems = ['sensing', 'eating', 'reproduction', 'lifecycle'].map((phase) => ({
      name: `census-${phase}`,
      phase,
      about: 'Counts.',
      bind(world) {
        const { ecs } = world;
        return () => {
          const found = world.species.map(({ tag }) => query(ecs, [tag]).length);
          seen.push([found, getAllEntities(ecs).length]);
          expect(seen.at(-1)).toEqual([world.species.map(({ count }) => count), world.entityCount]);
        };
      },
    }));
    const [watched, plain] = [await withAdded({ systems }, { include: ['jungle'] }), await builtIn('jungle')];
    for (const sandbox of [watched, plain]) sandbox.step(700);
    expect(seen).toHaveLength(4 * 700);
    expect(plain.measure()['animal.deaths']).toBeGreaterThan(20);
    expect(watched.hash()).toBe(plain.hash());
  });

  test('between a death and a birth in one system is true, and the newborn still waits its turn', async () => {
    const run = async (asks) => {
      const Churn = defineTrait({ name: 'churn', about: '', params: {}, columns: { turns: { type: 'u32' } } });
      const churn = defineSystem({
        name: 'churn',
        phase: 'eating',
        about: 'Each of the first three kills a younger one, and has a child of each species.',
        trait: Churn,
        run(world, { species, members }) {
          for (const entity of members) world.columns(Churn).turns[entity]++;
          for (let i = 0; i < 3; i++) {
            kill(world, members[3 + i]);
            if (asks) expect(query(world.ecs, [species.tag])).toHaveLength(species.count);
            for (const kind of world.species) bear(world, members[i], 1, 1, kind);
            if (asks) expect(query(world.ecs, [world.body])).toHaveLength(world.entityCount);
          }
        },
      });
      const document = { species: { a: { churn: {} }, b: {} }, populate: [{ species: 'a', count: 8 }] };
      const sandbox = await withAdded({ traits: [Churn], systems: [churn] }, document);
      sandbox.step(20);
      for (const { turns, age } of sandbox.agents('a')) expect(turns).toBe(age);
      return sandbox.hash();
    };
    expect(await run(true)).toBe(await run(false));
  });

  test('does not find a newborn with a component that somebody gave to the dead one whose entity it has', async () => {
    const sandbox = await tiny({
      species: { fly: { energy: { start: 2, upkeep: 1 } } },
      populate: [{ species: 'fly', count: 5, every: 1 }],
    });
    sandbox.step();
    const { world, species, components } = sandbox.ecs();
    const Ringed = {};
    for (const entity of query(world, [species.fly])) addComponent(world, entity, Ringed);
    const own = addEntity(world, components.energy);
    sandbox.step(10);
    expect(query(world, [Ringed])).toHaveLength(0);
    expect([...query(world, [components.energy, Not(species.fly)])]).toEqual([own]);
    expect(query(world, [species.fly])).toHaveLength(sandbox.counts().fly);
  });
});

describe("bitECS's own functions", () => {
  test('removeComponent stops a walker, and addComponent starts it again', async () => {
    const sandbox = await walkers();
    const ecs = sandbox.ecs();
    removeComponent(ecs.world, entityOf(ecs, 1), ecs.components.walk);
    sandbox.step(3);
    expect(sandbox.agents()).toMatchObject([
      { x: 5.5, energy: 100, traitsOff: ['walk'] },
      { x: 8.5, energy: 97 },
    ]);
    addComponent(ecs.world, entityOf(ecs, 1), ecs.components.walk);
    sandbox.step(3);
    expect(sandbox.agents().map(({ x, traitsOff }) => [x, traitsOff])).toEqual([
      [8.5, undefined],
      [11.5, undefined],
    ]);
  });

  test('removeComponent in a system takes effect in the same tick, and is no command', async () => {
    const Tire = defineTrait({ name: 'tire', about: '', params: {}, needs: [Energy] });
    const walk = defaultRegistry.traits.find(({ name }) => name === 'walk');
    const tire = defineSystem({
      name: 'tire',
      phase: 'deciding',
      about: '',
      trait: Tire,
      run(world, { members }) {
        for (const one of members)
          if (world.body.energy[one] < 96) removeComponent(world.ecs, one, world.columns(walk));
      },
    });
    const document = {
      species: { it: { energy: {}, walk: {}, tire: {} } },
      populate: [{ species: 'it', tile: [0, 0], heading: RIGHT }],
    };
    const sandbox = await withAdded({ traits: [Tire], systems: [tire] }, document);
    sandbox.step(20);
    expect([sandbox.agents()[0].x, sandbox.log]).toEqual([5.5, []]);
  });

  test('what they do between ticks is logged, so that a link replays it', async () => {
    const sandbox = await builtIn('jungle');
    sandbox.step(100);
    const ecs = sandbox.ecs();
    const [first, second] = sandbox.uids('animal');
    removeComponent(ecs.world, entityOf(ecs, first), ecs.components.walk, ecs.components.budding);
    removeEntity(ecs.world, entityOf(ecs, second));
    expect(sandbox.uids('animal')).not.toContain(second);
    expect(sandbox.log).toEqual([
      { at: 100, switch: { uid: first, trait: 'walk', on: false } },
      { at: 100, switch: { uid: first, trait: 'budding', on: false } },
      { at: 100, remove: { uid: second } },
    ]);
    sandbox.step(200);
    expectBalanced(sandbox);
    const replay = await readLink(sandbox.link(), defaultRegistry);
    const again = await Sandbox.create(replay.scenario, replay);
    new Laboratory(again, { ahead: replay }).seek(replay.tick);
    expect(again.hash()).toBe(sandbox.hash());
  });

  test("adding a component that is not among the species' traits is reported", async () => {
    const sandbox = await pair({ energy: {} }, { species: { other: { energy: {}, walk: {} } } });
    const ecs = sandbox.ecs();
    addComponent(ecs.world, entityOf(ecs, 1), ecs.components.walk);
    expect(sandbox.takeNotices()).toMatchObject([{ message: expect.stringContaining('it has no trait walk') }]);
  });

  test('a trait whose column is called "component" attaches all the same', async () => {
    const Odd = defineTrait({ name: 'odd', about: '', params: {}, columns: { component: { type: 'u8' } } });
    const sandbox = await withAdded({ traits: [Odd] }, { species: { it: { odd: {} } }, populate: [{ species: 'it' }] });
    expect(query(sandbox.ecs().world, [sandbox.ecs().components.odd])).toHaveLength(1);
  });
});

describe('a handle', () => {
  test('stays good through setTrait and addWorld, and creatures keep their entities', async () => {
    const sandbox = await builtIn('jungle');
    sandbox.step(300);
    const { world, components, species } = sandbox.ecs();
    const before = query(world, [species.animal]).map((entity) => [entity, components.identity.uid[entity]]);
    sandbox.setTrait('animal', 'genePool');
    sandbox.addWorld(await loadScenario('cells'), { as: 'a', in: { tiles: [5, 5, 30, 20] } });
    expect(before.map(([entity]) => [entity, components.identity.uid[entity]])).toEqual(before);
    expect(before.every(([entity]) => hasComponent(world, entity, components.genePool))).toBe(true);
    sandbox.step(100);
    expect(query(world, [components.turnGenes])).toHaveLength(0);
    expect(query(world, [species.animal, components.genePool])).toHaveLength(sandbox.counts().animal);
    expect(query(world, [species['a/cell'], components.brain])).toHaveLength(sandbox.counts()['a/cell']);
    expect(sandbox.counts()['a/cell']).toBeGreaterThan(0);
  });

  test('says so once a rewind has outdated it, and a new one is good', async () => {
    const sandbox = await walkers();
    const [checkpoint, { world, components }] = [sandbox.checkpoint(), sandbox.ecs()];
    sandbox.step(5);
    sandbox.rewind(checkpoint);
    for (const use of [() => query(world, [components.walk]), () => components.body.x])
      expect(use).toThrow(/before a rewind; call ecs\(\) again/);
    expect(sandbox.ecs().components.body.x[entityOf(sandbox.ecs(), 1)]).toBe(5.5);
  });
});

describe('switching a trait off for one creature', () => {
  const life = { energy: { start: 100 } };
  const still = { ...life, walk: { cost: 0 } };
  const unmoving = { systems: { walk: false } };
  const hay = { hay: { edible: {} } };
  const beside = (species) => [5.5, 15.5].map((y) => ({ species, at: [5.5, y] }));
  const CASES = [
    ['energy', { energy: { start: 100, upkeep: 1 } }, {}, 'energy', 100],
    ['wander', { wander: {}, fly: {} }, {}, 'heading', RIGHT],
    ['wander', { ...life, wander: {}, swim: {} }, {}, 'x', 5.5],
    ['fly', { fly: {} }, {}, 'x', 5.5],
    [
      'graze',
      { ...still, graze: { eats: 'hay' } },
      { ...unmoving, species: hay, populate: beside('hay') },
      'energy',
      100,
    ],
    ['budding', { ...life, budding: { at: 60 } }, {}, 'children', 0],
    ['mating', { ...still, mating: {} }, { ...unmoving, populate: beside('it') }, 'children', 0],
    ['flocking', { flocking: { sight: 3 }, fly: { speed: 0 } }, { populate: beside('it') }, 'heading', RIGHT],
    ['feelers', { feelers: { count: 1 } }, {}, 'readings', { feelers: [0] }],
    ['zigzag', { ...life, thrust: {}, belongings: {}, zigzag: {} }, {}, 'memory', {}],
  ];

  test.each(CASES)(
    '%s no longer acts for it, and still does for the other',
    async (trait, species, more, field, idle) => {
      const sandbox = await pair(species, more);
      sandbox.switchTrait(1, trait, false);
      sandbox.step(3);
      expect(named(sandbox, 'off')[field]).toEqual(idle);
      expect(named(sandbox, 'on')[field]).not.toEqual(idle);
    },
  );

  test('food is not eaten, a core does not block, and a starved one leaves no corpse', async () => {
    const sandbox = await tiny({
      species: {
        cow: { ...still, graze: { eats: 'hay' } },
        ...hay,
        rock: { solid: {} },
        mayfly: { energy: { start: 1, upkeep: 1 }, corpse: {} },
      },
      populate: [
        { species: 'cow', tile: [0, 0], heading: RIGHT },
        { species: 'hay', tile: [1, 0] },
        { species: 'rock', tile: [2, 0] },
        { species: 'mayfly', count: 2 },
      ],
    });
    for (const [uid, trait] of [
      [2, 'edible'],
      [3, 'solid'],
      [4, 'corpse'],
    ])
      sandbox.switchTrait(uid, trait, false);
    sandbox.step(3);
    expect(sandbox.agents('cow')).toMatchObject([{ x: 3.5, energy: 100 }]);
    expect(sandbox.agents('mayfly').map(({ uid }) => uid)).toEqual([5]);
  });

  test('its children, and whoever takes over its entity, have all their traits', async () => {
    const sandbox = await pair({ ...still, budding: { at: 60 } });
    sandbox.switchTrait(1, 'walk', false);
    sandbox.step();
    sandbox.apply({ remove: { uid: 1 } });
    sandbox.apply({ place: { species: 'it', count: 3 } });
    sandbox.step();
    sandbox.apply({ place: { species: 'it', count: 3 } });
    expect(sandbox.agents().filter(({ traitsOff }) => traitsOff)).toEqual([]);
    expect(query(sandbox.ecs().world, [sandbox.ecs().components.walk])).toHaveLength(sandbox.counts().it);
  });

  test('is in the hash only while it is off, and is offered by the inspector', async () => {
    const sandbox = await walkers();
    const before = sandbox.hash();
    sandbox.switchTrait(1, 'walk', false);
    expect(sandbox.hash()).not.toBe(before);
    expect(sandbox.inspect(1)).toMatchObject({
      mobile: false,
      traits: [
        { name: 'energy', on: true },
        { name: 'walk', on: false },
      ],
    });
    sandbox.switchTrait(1, 'walk', true);
    expect(sandbox.hash()).toBe(before);
  });

  test('can be scheduled, and outlasts a change to its species', async () => {
    const sandbox = await pair(still, { schedule: [{ at: 2, switch: { uid: 1, trait: 'walk', on: false } }] });
    sandbox.step(4);
    sandbox.setTrait('it', 'budding');
    sandbox.step(4);
    expect(sandbox.agents().map(({ x }) => x)).toEqual([7.5, 13.5]);
  });

  test('is refused for a trait that its species lacks', async () => {
    const sandbox = await walkers();
    expect(() => sandbox.switchTrait(1, 'wlak', false)).toThrow(
      new InputError('it has no trait called "wlak" to switch. Did you mean "walk"?'),
    );
    expect(sandbox.log).toEqual([]);
  });

  test('any traits, in any family, are saved and restored exactly, and the ledger balances', async () => {
    const turn = fc.tuple(fc.nat(9999), fc.nat(99), fc.boolean());
    const keepsStep = async (turns) => {
      const straight = await builtIn('ecotone');
      let restored = await builtIn('ecotone');
      for (const [who, which, on] of turns) {
        const { name, traits } = straight.species[who % straight.species.length];
        const uids = straight.uids(name).filter((_, i) => i < 20 && i % 2 === which % 2);
        for (const sandbox of [straight, restored])
          for (const uid of uids) sandbox.switchTrait(uid, traits[which % traits.length], on && uid % 2 === 0);
        restored = await Sandbox.restore(restored.save());
        for (const sandbox of [straight, restored]) sandbox.step(6);
        expect(restored.hash()).toBe(straight.hash());
      }
      expect(straight.agents().some(({ traitsOff }) => traitsOff)).toBe(true);
      expectBalanced(straight);
    };
    const turns = fc.array(turn, { minLength: 12, maxLength: 12 });
    await fc.assert(fc.asyncProperty(turns, keepsStep), { seed: 1, numRuns: 3, endOnFailure: true });
  });
});
