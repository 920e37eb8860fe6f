import { conventionSwitch } from '../../engine/define/conventions.ts';
import { fraction, wholeNumber } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Inflow, Outflow, settleAt } from '../../engine/ecs/ledger.ts';
import { OutlastsEating } from '../seams/diet.ts';
import { Edible } from './edible.ts';

export const Regrow = defineTrait({
  name: 'regrow',
  about: 'Is not gone when eaten, but bare, and in time is whole again. A look coloured by energy shows which.',
  params: {
    after: wholeNumber({
      default: 10,
      min: 1,
      max: 100_000,
      unit: 'ticks',
      about: 'From being eaten bare to being whole',
    }),
    grown: fraction({
      default: 1,
      timing: 'founders',
      about: 'The share that start whole; the rest start part of the way there',
    }),
    outlastsBites: conventionSwitch('neverDies', 'A biter too leaves it bare, and does not swallow it'),
  },
  columns: { bareFor: { type: 'u32' } },
  needs: [Edible],
  fills: [OutlastsEating],
  offers: ({ outlastsBites }) => [OutlastsEating.with({ bites: outlastsBites })],
  unused: (_params, makeup) => ({ after: makeup.params(Edible).endless && 'it is endless, and so never bare' }),
  born(world, entity, { makeup, random }): void {
    const { after, grown } = makeup.params(Regrow);
    if (random.chance(grown)) return;
    settleAt(world, entity, 0, Inflow.placed, Outflow.death);
    world.columns(Regrow).bareFor[entity] = random.below(after);
  },
  measure: ({ body }, species) => ({ grown: species.living().filter((entity) => body.energy[entity] > 0).length }),
});
