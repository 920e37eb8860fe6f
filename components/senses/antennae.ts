import { TileUse } from '../../engine/define/core.ts';
import { flag, optional, scentList, speciesList } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Readings, Sense } from '../seams/senses.ts';

export const ANTENNAE = 'antennae';

/** The readings come channel by channel, and each channel has one for each of these tiles. */
export const Spot = { here: 0, left: 1, ahead: 2, right: 3 } as const;
export const SPOTS = 4;
/** These read 0 or 1. A channel for each scent follows, reading its strength over 256. */
export const Channel = { wall: 0, food: 1, home: 2, firstScent: 3 } as const;

export const Antennae = defineTrait({
  name: 'antennae',
  about: 'Senses obstacles, food, home and scents, on its own tile and on the three in front of it.',
  params: {
    scents: scentList({ default: [], timing: 'restart', about: 'The scents that it can smell' }),
    smells: flag({ default: true, about: 'When off, every scent reads as 0' }),
    food: optional(speciesList({ about: 'What reads as food; what it grazes on if left out' })),
    home: speciesList({ default: [], about: 'What reads as home' }),
  },
  uses: [Readings],
  fills: [Sense, TileUse],
  offers: ({ scents }) => [Sense.with({ name: ANTENNAE, length: (Channel.firstScent + scents.length) * SPOTS })],
});
