import { listScenarios, loadScenario } from 'ecotone';
import { expect, test } from 'vitest';
import { Random } from '../../engine/math/random.ts';
import { describePlan } from '../../engine/state/hash.ts';
import { compile } from '../../src/scenario/compile.ts';
import { mergeSettings, tuned } from '../../src/scenario/settings.ts';

/** All that compiling gives, or its problems. */
function outcomeOf(compiling) {
  try {
    const blueprint = compiling();
    const { plan, schedule, regions, warnings, knobs, parameters, defaults, view, lesson } = blueprint;
    const looks = plan.species.map((makeup) => makeup.traits.map((trait) => makeup.params(trait)));
    const actions = schedule.map(({ at, action }) => [at, action]);
    const rest = [looks, actions, regions, warnings, knobs, parameters, defaults, view, lesson];
    return { blueprint, text: describePlan(plan) + JSON.stringify([rest, [...blueprint.scriptScopes]]) };
  } catch (error) {
    return { text: error.message };
  }
}

function anotherValue({ value, kind, choices, whole, step }, random) {
  if (random.whole(0, 9) === 0) return null;
  if (kind === 'flag') return !value;
  if (choices) return choices[random.whole(0, choices.length - 1)];
  const changed = (typeof value === 'number' ? value || 1 : 1) * [0, 0.5, 1.5, 30][random.whole(0, 3)];
  return whole || step === 1 ? Math.round(changed) : changed;
}

test.each(listScenarios().map(({ id }) => id))(
  'any series of settings of %s gives what compiling afresh does',
  async (id) => {
    const [scenario, random] = [await loadScenario(id), new Random(1, id)];
    let blueprint = compile(scenario);
    for (let turn = 0; turn < 20; turn++) {
      const controls = (turn % 2 === 0 && blueprint.knobs.length > 0 ? blueprint.knobs : blueprint.parameters).filter(
        ({ kind }) => ['number', 'flag', 'choice'].includes(kind),
      );
      const control = controls[random.whole(0, controls.length - 1)];
      const settings = mergeSettings(blueprint, blueprint.settings, { [control.name]: anotherValue(control, random) });
      const again = outcomeOf(() => blueprint.withSettings(settings));
      expect(again.text, JSON.stringify(settings)).toBe(outcomeOf(() => compile(scenario, { settings })).text);
      blueprint = again.blueprint ?? blueprint;
    }
  },
);

test('moving one number leaves the other species and sources as they are', async () => {
  const before = compile(await loadScenario('ecotone'));
  for (const name of ['jungle/plantEnergy', 'species.jungle/plant.edible.energy']) {
    const { species, sources } = tuned(before, { [name]: 33 }).plan;
    const redone = species.filter((makeup) => !before.plan.species.includes(makeup));
    expect(redone.map(({ name }) => name)).toEqual(['jungle/plant']);
    const kept = sources.filter(({ overrides }, i) => overrides === before.plan.sources[i].overrides);
    expect(kept).toEqual(sources.filter((source) => source.species !== 'jungle/plant'));
  }
});
