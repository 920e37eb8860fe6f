import { DiesOf } from '../../engine/define/core.ts';
import { quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';

export const OLD_AGE = 'age';

export const Lifespan = defineTrait({
  name: 'lifespan',
  about: 'Dies of old age.',
  params: {
    ticks: quantity({
      default: 1000,
      min: 1,
      unit: 'ticks',
      about: 'It dies at the end of the tick in which it reaches this age',
    }),
  },
  fills: [DiesOf],
  offers: () => [DiesOf.with(OLD_AGE)],
});
