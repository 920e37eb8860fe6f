import type { Json } from '../../engine/base/json.ts';
import { Copies } from '../../engine/define/gene.ts';
import { defineTrait, type Quantity } from '../../engine/define/trait.ts';
import { ranking, showing, type Variable, variableComponent } from '../../engine/define/variable.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { geneMeasures } from './gene-measures.ts';

const plainOf = ({ makeup }: Species): Variable[] => makeup.vars.filter(({ isGene }) => !isGene);
const genesOf = ({ makeup }: Species): Variable[] => makeup.vars.filter(({ isGene }) => isGene);

function valuesOf(world: World, entity: number, variables: readonly Variable[]): Json {
  return Object.fromEntries(
    variables.map((one) => [one.name, showing(one)(world.columns(variableComponent(one.name)).value[entity])]),
  );
}

function quantitiesOf(world: World, variables: readonly Variable[]): Record<string, Quantity> {
  return Object.fromEntries(
    variables.map((variable): [string, Quantity] => {
      const { name, kind, min, max, choices } = variable;
      const [{ value }, rank] = [world.columns(variableComponent(name)), ranking(variable)];
      const labels = kind === 'switch' ? ['false', 'true'] : choices;
      const [low, high] = labels ? [0, labels.length - 1] : [min, max];
      const range = low === undefined || high === undefined ? undefined : ([low, high] as const);
      return [name, { read: (entity) => rank(value[entity]), range, labels }];
    }),
  );
}

/** What is declared under this and the next is in their species' `vars`, each with a component of its own. */
export const Vars = defineTrait({
  name: 'vars',
  about: 'Has variables of its own, each declared here by name. A child begins again at their starts.',
  birthOnly: true,
  params: {},
  report: (world, entity, species) => ({ vars: valuesOf(world, entity, plainOf(species)) }),
  quantities: (world, species) => quantitiesOf(world, plainOf(species)),
});

export const DeclaredGenes = defineTrait({
  name: 'genes',
  about: 'Has values that its children inherit, each declared here by name, with its own mutation.',
  birthOnly: true,
  params: {},
  report(world, entity, species): Record<string, Json> {
    const pairs = genesOf(species)
      .filter(({ diploid }) => diploid)
      .map((gene) => [gene.name, new Copies(world, gene).stores.map(({ value }) => showing(gene)(value[entity]))]);
    const genes = valuesOf(world, entity, genesOf(species));
    return pairs.length > 0 ? { genes, copies: Object.fromEntries(pairs) } : { genes };
  },
  quantities: (world, species) => quantitiesOf(world, genesOf(species)),
  measure: (world, species) => geneMeasures(world, genesOf(species), species.living()),
});
