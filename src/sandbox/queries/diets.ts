/** Who eats whom, read from a world and turned back into settings. */
import { Bite } from '../../../components/feeding/bite.ts';
import { Edible } from '../../../components/feeding/edible.ts';
import { Graze } from '../../../components/feeding/graze.ts';
import { Motion } from '../../../components/seams/steering.ts';
import { Feelers } from '../../../components/senses/feelers.ts';
import { InputError } from '../../../engine/base/errors.ts';
import { Reserve } from '../../../engine/define/core.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import type { Plan } from '../../../engine/run/plan.ts';
import type { Settings } from '../../scenario/scenario.ts';

export interface Diets {
  /** Every species that could be eaten: food, and whatever moves and has energy. */
  readonly foods: readonly string[];
  /** For each species that can eat, those of the foods that it does. */
  readonly eaters: Readonly<Record<string, readonly string[]>>;
}

const isCreature = (makeup: Makeup): boolean => makeup.has(Motion) && makeup.has(Reserve);
const grazed = (eater: Makeup): readonly string[] => (eater.has(Graze) ? eater.params(Graze).eats : []);
const bitten = (eater: Makeup): readonly string[] => (eater.has(Bite) ? eater.params(Bite).prey : []);

export function dietsOf({ species }: Plan): Diets {
  const foods = species.filter((makeup) => makeup.has(Edible) || isCreature(makeup)).map(({ name }) => name);
  const eaters = species.filter((makeup) => makeup.has(Graze) || makeup.has(Bite));
  const dietOf = (eater: Makeup): string[] =>
    foods.filter((food) => [...grazed(eater), ...bitten(eater)].includes(food));
  return { foods, eaters: Object.fromEntries(eaters.map((eater) => [eater.name, dietOf(eater)])) };
}

/** A leading slash makes a name mean that very species, and not a nearer one or a tag. */
function listSetting({ name }: Makeup, path: string, before: readonly string[], after: readonly string[]): Settings {
  const names = [...new Set(after)].sort();
  return names.join() === before.join() ? {} : { [`species.${name}.${path}`]: names.map((one) => `/${one}`) };
}

/** The settings that change some of an eater's diet. One that can bite bites creatures, and feels for those it bites. */
function dietChange(eater: Makeup, foods: readonly Makeup[], eats: boolean): Settings {
  const bites = (food: Makeup): boolean => eater.has(Bite) && (isCreature(food) || !eater.has(Graze));
  const changed = (list: readonly string[], adding: readonly Makeup[]): string[] =>
    eats ? [...list, ...adding.map(({ name }) => name)] : list.filter((one) => !foods.some(({ name }) => name === one));
  const felt = eater.has(Feelers) ? eater.params(Feelers).creatures : undefined;
  return {
    ...listSetting(
      eater,
      'graze.eats',
      grazed(eater),
      changed(
        grazed(eater),
        foods.filter((food) => !bites(food)),
      ),
    ),
    ...listSetting(eater, 'bite.prey', bitten(eater), changed(bitten(eater), foods.filter(bites))),
    ...(felt && eats && listSetting(eater, 'feelers.creatures', felt, changed(felt, foods.filter(bites)))),
  };
}

export function dietSettings(plan: Plan, eater: string, food: string, eats: boolean): Settings {
  const { eaters, foods } = dietsOf(plan);
  if (!Object.hasOwn(eaters, eater))
    throw new InputError(`${eater} cannot eat; these can: ${Object.keys(eaters).join(', ')}`);
  if (!foods.includes(food)) throw new InputError(`${food} cannot be eaten; these can: ${foods.join(', ')}`);
  const [eating, eaten] = [eater, food].map((name) => plan.species.find((one) => one.name === name) as Makeup);
  return dietChange(eating, [eaten], eats);
}

/** Newcomers and natives each eat the other's food, and those that can bite bite the other's creatures. Endless
 * food is left out, since whatever breeds on it would fill the world. */
export function introductions({ species }: Plan, prefix: string): Settings {
  const isNew = ({ name }: Makeup): boolean => name.startsWith(prefix);
  const changes = species.map((eater) => {
    const appeals = (food: Makeup): boolean =>
      food.has(Edible) ? eater.has(Graze) && !food.params(Edible).endless : isCreature(food) && eater.has(Bite);
    return dietChange(
      eater,
      species.filter((food) => isNew(food) !== isNew(eater) && appeals(food)),
      true,
    );
  });
  return Object.assign({}, ...changes);
}
