/** Who eats whom, read from the species' seams and turned back into settings. */

import type { DietList, SpeciesRelation } from '../../../components/seams/diet.ts';
import { Diet, Food, SensesCreatures } from '../../../components/seams/diet.ts';
import { Motion } from '../../../components/seams/steering.ts';
import { InputError } from '../../../engine/base/errors.ts';
import { Reserve } from '../../../engine/define/core.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import type { Plan } from '../../../engine/run/plan.ts';
import type { Settings } from '../../scenario/scenario.ts';

export interface Diets {
  /** Every species that could be eaten: food, whatever moves and has energy, and anything that is in a diet. */
  readonly foods: readonly string[];
  /** For each species that can eat, those of the foods that it does. */
  readonly eaters: Readonly<Record<string, readonly string[]>>;
}

const isCreature = (makeup: Makeup): boolean => makeup.has(Motion) && makeup.has(Reserve);
const eatenBy = (eater: Makeup): string[] => eater.all(Diet).flatMap(({ species }) => species);

export function dietsOf({ species }: Plan): Diets {
  const eaten = new Set(species.flatMap(eatenBy));
  const foods = species
    .filter((one) => one.has(Food) || isCreature(one) || eaten.has(one.name))
    .map(({ name }) => name);
  const eaters = species
    .filter((makeup) => makeup.has(Diet))
    .map((eater) => [eater.name, foods.filter((food) => eatenBy(eater).includes(food))]);
  return { foods, eaters: Object.fromEntries(eaters) };
}

/** A leading slash makes a name mean that very species, and not a nearer one or a tag. */
function listSetting({ name }: Makeup, { param, species }: SpeciesRelation, after: readonly string[]): Settings {
  const names = [...new Set(after)].sort();
  if (names.join() === species.join()) return {};
  if (param === undefined) throw new InputError(`that part of the diet of ${name} is fixed by its trait`);
  return { [`species.${name}.${param}`]: names.map((one) => `/${one}`) };
}

/** Of an eater's lists that can be changed, the first that is suited to a food. */
function suitedTo(eater: Makeup, food: Makeup): DietList | undefined {
  return eater.all(Diet).find(({ suits, param }) => param && suits === (isCreature(food) ? 'creatures' : 'food'));
}

/** Each food goes in the list that suits it, or failing that in the first. What is hunted is sensed too. */
function additions(eater: Makeup, foods: readonly Makeup[]): Settings {
  const lists = eater.all(Diet).toSorted((a, b) => +(a.suits !== 'food') - +(b.suits !== 'food'));
  const listFor = (food: Makeup): DietList => suitedTo(eater, food) ?? lists.find(({ param }) => param) ?? lists[0];
  const extended = (list: SpeciesRelation, takes: (food: Makeup) => boolean): Settings =>
    listSetting(eater, list, [...list.species, ...foods.filter(takes).map(({ name }) => name)]);
  const senses = eater.all(SensesCreatures).filter(({ param }) => param);
  return Object.assign(
    {},
    ...lists.map((list) => extended(list, (food) => listFor(food) === list)),
    ...senses.map((list) => extended(list, (food) => listFor(food).suits === 'creatures')),
  );
}

export function dietSettings(plan: Plan, eater: string, food: string, eats: boolean): Settings {
  const { eaters, foods } = dietsOf(plan);
  if (!Object.hasOwn(eaters, eater))
    throw new InputError(`${eater} cannot eat; these can: ${Object.keys(eaters).join(', ')}`);
  if (!foods.includes(food)) throw new InputError(`${food} cannot be eaten; these can: ${foods.join(', ')}`);
  const [eating, eaten] = [eater, food].map((name) => plan.species.find((one) => one.name === name) as Makeup);
  if (eats) return additions(eating, [eaten]);
  const without = (list: DietList): Settings =>
    listSetting(
      eating,
      list,
      list.species.filter((name) => name !== food),
    );
  return Object.assign({}, ...eating.all(Diet).map(without));
}

/** Newcomers and natives each eat the other's food, and those that hunt hunt the other's creatures. Endless food is left
 * out, since whatever breeds on it would fill the world. */
export function introductions({ species }: Plan, prefix: string): Settings {
  const isNew = ({ name }: Makeup): boolean => name.startsWith(prefix);
  const appeals = (food: Makeup): boolean => (food.has(Food) ? !food.one(Reserve)?.endless : isCreature(food));
  const changes = species.map((eater) =>
    additions(
      eater,
      species.filter((food) => isNew(food) !== isNew(eater) && appeals(food) && suitedTo(eater, food)),
    ),
  );
  return Object.assign({}, ...changes);
}
