import { defineTrait, type Quantity } from '../../engine/define/trait.ts';
import { ranking, showing, variableComponent } from '../../engine/define/variable.ts';

/** What is declared under it is in its species' `vars`, each with a component of its own. */
export const Vars = defineTrait({
  name: 'vars',
  about: 'Has variables of its own, each declared here by name. A child begins again at their starts.',
  birthOnly: true,
  params: {},
  report: (world, entity, { makeup }) => ({
    vars: Object.fromEntries(
      makeup.vars.map((one) => [one.name, showing(one)(world.columns(variableComponent(one.name)).value[entity])]),
    ),
  }),
  quantities: (world, { makeup }) =>
    Object.fromEntries(
      makeup.vars.map((variable): [string, Quantity] => {
        const { name, kind, min, max, choices } = variable;
        const [{ value }, rank] = [world.columns(variableComponent(name)), ranking(variable)];
        const labels = kind === 'switch' ? ['false', 'true'] : choices;
        const [low, high] = labels ? [0, labels.length - 1] : [min, max];
        const range = low === undefined || high === undefined ? undefined : ([low, high] as const);
        return [name, { read: (entity) => rank(value[entity]), range, labels }];
      }),
    ),
});
