import { fraction } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { codeOf, variableComponent } from '../../engine/define/variable.ts';
import type { World } from '../../engine/ecs/world.ts';

/** The variable that holds each member's sex, and its choices. */
export const SEX = 'sex';
export const SEXES = ['female', 'male'] as const;

const [SEX_COMPONENT, FEMALE] = [variableComponent(SEX), codeOf(SEXES[0])];

/** For a member of a species that has sexes. */
export function isFemale(world: World, entity: number): boolean {
  return world.columns(SEX_COMPONENT).value[entity] === FEMALE;
}

/** Whether the sexes of two of one species, if it has any, let them have a child. */
export function sexesFit(world: World, one: number, other: number): boolean {
  return !world.speciesOf(one).makeup.has(Sexes) || isFemale(world, one) !== isFemale(world, other);
}

export const Sexes = defineTrait({
  name: 'sexes',
  about:
    'Is female or male, as its variable `sex` says. Two parents must be one of each, and the female bears the child.',
  birthOnly: true,
  params: { female: fraction({ default: 0.5, about: 'The chance of being born or placed female' }) },
  measure(world, species) {
    const females = species.living().reduce((count, entity) => count + +isFemale(world, entity), 0);
    return { females, males: species.count - females };
  },
});
