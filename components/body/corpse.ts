import { quantity, wholeNumber } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { isAlive } from '../../engine/ecs/births-and-deaths.ts';
import { Energy } from './energy.ts';
import { Lifespan } from './lifespan.ts';
import { Mortality } from './mortality.ts';

export const Corpse = defineTrait({
  name: 'corpse',
  about:
    'When it starves, or dies of age or by chance, it stays a while, grey and still. Others can sense it, and pass through it.',
  params: {
    lasts: wholeNumber({
      default: 31,
      min: 1,
      max: 100_000,
      unit: 'ticks',
      about: 'How long after its death it is removed',
    }),
    flesh: quantity({ default: 0, min: 0, unit: 'energy', about: 'What its body is worth to a scavenger' }),
  },
  columns: { ticksDead: { type: 'u32', shown: 'never' } },
  needs: [Energy],
  unused: (_params, makeup) => ({
    trait:
      makeup.params(Energy).dies === 'never' && !makeup.has(Lifespan) && !makeup.has(Mortality) && 'it never starves',
  }),
  report: (world, entity) => ({ corpse: !isAlive(world, entity) }),
});
