import { DiesOf } from '../../engine/define/core.ts';
import { quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Energy, neverReaches } from '../body/energy.ts';
import { Breeding } from '../seams/breeding.ts';

export const Division = defineTrait({
  name: 'division',
  about: 'Is replaced by two daughters, each with the starting energy. The rest of its energy is lost.',
  params: {
    above: quantity({ default: 200, min: 0, unit: 'energy', about: 'It divides once it has more than this' }),
    offset: quantity({
      length: 1,
      default: 0,
      min: 0,
      max: 10_000,
      about: 'The daughters appear this far off along both axes, on opposite sides',
    }),
  },
  needs: [Energy],
  unused: ({ above }, makeup) => ({ trait: neverReaches(makeup, above, true) }),
  fills: [Breeding, DiesOf],
  offers: () => [DiesOf.with('division')],
  reads: ['energy.start'],
  check({ above }, makeup): string | undefined {
    const { start } = makeup.params(Energy);
    return start > above
      ? `daughters would start with ${start} and so divide at once, as the bar is ${above}`
      : undefined;
  },
});
