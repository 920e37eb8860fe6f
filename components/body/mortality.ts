import { DiesOf } from '../../engine/define/core.ts';
import { fraction } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';

export const CHANCE = 'chance';

export const Mortality = defineTrait({
  name: 'mortality',
  about: 'May die by chance in any tick.',
  params: { chance: fraction({ default: 0.001, about: 'The chance that it dies, at the end of each tick' }) },
  fills: [DiesOf],
  offers: () => [DiesOf.with(CHANCE)],
});
