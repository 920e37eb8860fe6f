/** Works a recipe into the scenario, and says what is wrong with it. */

import { breeds } from '../../../../components/seams/breeding.ts';
import { plainBlocks } from '../../../../components/seams/genes.ts';
import { InputError } from '../../../../engine/base/errors.ts';
import type { JsonRecord } from '../../../../engine/base/json.ts';
import { grouped } from '../../../../engine/base/limits.ts';
import type { Makeup } from '../../../../engine/define/makeup.ts';
import { evolveSettings } from '../../../sandbox/commands/evolving.ts';
import type { Blueprint } from '../../../scenario/compile.ts';
import { canEvolve } from '../../../scenario/controls.ts';
import { additionsText } from '../../../scenario/formats/append.ts';
import { type Problem, ScenarioError } from '../../../scenario/problems.ts';
import { plainProblems } from '../refusals.ts';
import { extended } from './extension.ts';
import { requireNewName } from './new-name.ts';
import { declarationOf, speciesLines, withValues } from './species-text.ts';
import type { Recipe, Review, TraitValues } from './types.ts';

const MOST_FOUNDERS = 10_000;

const makeupOf = ({ plan }: Blueprint, { name }: Recipe): Makeup =>
  plan.species.find((one) => one.name === name) as Makeup;

/** A gene for each marked parameter, and the formula that reads it. */
function evolvingValues(blueprint: Blueprint, recipe: Recipe): TraitValues {
  if (!breeds(makeupOf(blueprint, recipe)))
    throw new InputError('Nothing can evolve until it has a way of breeding. Choose one under Breeding.');
  const values: Record<string, JsonRecord> = {};
  for (const marked of recipe.evolving) {
    const path = `species.${recipe.name}.${marked}`;
    if (!blueprint.parameters.some((control) => control.name === path && canEvolve(control)))
      throw new InputError(`${marked.replace('.', ' ')}: to evolve, it needs a plain value to start from`);
    for (const [setting, value] of Object.entries(evolveSettings(blueprint, path))) {
      const [trait, key] = setting.split('.').slice(2);
      values[trait] = { ...values[trait], [key]: value };
    }
  }
  return values;
}

function sentences(problems: readonly Problem[], { name, traits }: Recipe): string[] {
  const own = problems.map(({ field, message }) => ({ message, field: field?.replace(`species.${name}.`, '') }));
  return [...new Set(own.map((problem) => plainProblems([problem], traits)))];
}

function warningsOf(before: Blueprint, after: Blueprint, recipe: Recipe): string[] {
  const known = new Set(sentences(before.warnings, recipe));
  const makeup = makeupOf(after, recipe);
  const mindIsFixed = breeds(makeup) && plainBlocks(makeup).length > 0 && !('mutation' in recipe.traits);
  return [
    ...sentences(after.warnings, recipe).filter((warning) => !known.has(warning)),
    ...(mindIsFixed ? ['Its mind is inherited, but no new genes arise without Mutation, under Breeding.'] : []),
  ];
}

/** There is a blueprint if there are no problems. */
export async function withSpecies(
  page: string,
  present: Blueprint,
  recipe: Recipe,
): Promise<Review & { blueprint?: Blueprint }> {
  let text = '';
  try {
    requireNewName('species', recipe.name, present.plan.species);
    if (!Number.isInteger(recipe.count) || recipe.count < 1 || recipe.count > MOST_FOUNDERS)
      throw new InputError(`Release a whole number of them, from 1 to ${grouped(MOST_FOUNDERS)}.`);
    const declaration = declarationOf(present, recipe);
    const written = (more: TraitValues): Promise<Blueprint> => {
      const lines = speciesLines(present, recipe, withValues(declaration, more));
      text = additionsText(lines);
      return extended(page, present, lines);
    };
    const plain = await written({});
    const blueprint = recipe.evolving.length > 0 ? await written(evolvingValues(plain, recipe)) : plain;
    return { text, problems: [], warnings: warningsOf(present, plain, recipe), blueprint };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problems = error instanceof ScenarioError ? sentences(error.problems, recipe) : [error.message];
    return { text, problems, warnings: [] };
  }
}
