import { scentName, wholeNumber } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Mind, Motion } from '../seams/steering.ts';
import { Antennae } from '../senses/antennae.ts';

export const Tracking = defineTrait({
  name: 'tracking',
  about: 'A reflex that overrules its mind: when it smells a scent ahead, it heads for where that is strongest.',
  params: {
    scent: scentName({ about: 'What it follows' }),
    from: wholeNumber({ default: 1, min: 1, max: 255, about: 'The least strength that it heeds' }),
  },
  needs: [Antennae, Mind, Motion],
  unused: (_params, makeup) => ({ trait: !makeup.params(Antennae).smells && 'its antennae do not smell' }),
  check: ({ scent }, makeup) =>
    makeup.params(Antennae).scents.includes(scent) ? undefined : `its antennae must list the scent ${scent}`,
});
