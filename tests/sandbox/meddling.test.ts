import { InputError, loadScenario, Sandbox } from 'ecotone';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtIn, expectBalanced } from '../support/worlds.ts';

const GUESTS = ['jungle', 'savanna', 'cells', 'ants', 'pucks-dev-21', 'pucks-ai-6', 'flock'];
const pick = (list, n) => list[n % list.length];
const tiles = (a, b) => ({ tiles: [a % 60, b % 40, 10 + (b % 20), 10 + (a % 20)] });

const movers = (sandbox) => sandbox.species.filter(({ mobile }) => mobile);
const anyCreature = (sandbox, n) =>
  pick(
    movers(sandbox).flatMap(({ name }) => sandbox.uids(name)),
    n,
  );

/** Things that a user might do to a running world, each decided by two numbers. */
const DEEDS = [
  (sandbox, a, b, guests) =>
    sandbox.addWorld(pick(guests, a), {
      as: `w${sandbox.log.length}`,
      in: tiles(a, b),
      border: pick(['open', 'wall'], b),
      pace: 1 + (b % 2),
    }),
  (sandbox, a, b) =>
    sandbox.setDiet(pick(Object.keys(sandbox.diets().eaters), a), pick(sandbox.diets().foods, b), a % 4 > 0),
  (sandbox, a, b) => sandbox.apply({ [pick(['wall', 'open'], a)]: tiles(a, b) }),
  (sandbox, a, b) => sandbox.apply({ place: { species: pick(sandbox.species, a).name, count: 5, in: tiles(a, b) } }),
  (sandbox, a, b) => sandbox.apply({ remove: { species: [`/${pick(sandbox.species, a).name}`], in: tiles(b, a) } }),
  (sandbox, a, b) => {
    const { name, value } = pick(
      sandbox.parameters.filter(({ kind, value }) => kind === 'number' && value > 0),
      a,
    );
    sandbox.set(name, value * pick([0.5, 2], b));
  },
  (sandbox, a, b) =>
    sandbox.apply({ scent: { name: pick(sandbox.scents, a), strength: pick([0, 255], b), in: tiles(a, b) } }),
  (sandbox, a, b) => sandbox.apply({ move: { uid: anyCreature(sandbox, a), to: [a % 100, b % 100] } }),
  (sandbox, a, b) => sandbox.apply({ drive: { uid: anyCreature(sandbox, a), heading: b, thrust: 1 } }),
  (sandbox, a) => sandbox.apply({ remove: { uid: anyCreature(sandbox, a) } }),
  (sandbox, a) => sandbox.set(`systems.${pick(sandbox.systems, a)}`, false),
  (sandbox, a, b) =>
    sandbox.setTrait(
      pick(movers(sandbox), a).name,
      pick(['wander', 'turnGenes', 'feelers', 'swim', 'walk', 'budding'], b),
    ),
  (sandbox, a, b) => sandbox.setTrait(pick(sandbox.species, a).name, pick(pick(sandbox.species, a).traits, b), false),
];

test('however a mixed world is meddled with, a copy that is saved and restored at every turn keeps step with it', async () => {
  const guests = await Promise.all(GUESTS.map((id) => loadScenario(id)));
  const turn = fc.tuple(fc.constantFrom(...DEEDS), fc.nat(9999), fc.nat(9999));
  const keepsStep = async (id, turns) => {
    const straight = await builtIn(id);
    let restored = await builtIn(id);
    for (const [deed, a, b] of turns) {
      for (const sandbox of [straight, restored]) {
        try {
          deed(sandbox, a, b, guests);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }
      restored = await Sandbox.restore(restored.save());
      restored.ecs();
      for (const sandbox of [straight, restored]) sandbox.step(12);
      expect(restored.hash()).toBe(straight.hash());
    }
    expectBalanced(straight);
  };
  const turns = fc.array(turn, { minLength: 9, maxLength: 9 });
  await fc.assert(fc.asyncProperty(fc.constantFrom('ecotone', 'ants'), turns, keepsStep), {
    seed: 1,
    numRuns: 6,
    endOnFailure: true,
  });
});
