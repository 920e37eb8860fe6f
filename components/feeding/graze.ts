import { Footing, Kills } from '../../engine/define/core.ts';
import type { Makeup } from '../../engine/define/makeup.ts';
import { choice, flag, optional, quantity, speciesList } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Corpse } from '../body/corpse.ts';
import { Energy } from '../body/energy.ts';
import { Solid } from '../body/solid.ts';
import { Diet } from '../seams/diet.ts';
import { Motion } from '../seams/steering.ts';

export const Graze = defineTrait({
  name: 'graze',
  about: 'Eats the food on its tile or, if it does not keep to tiles, all whose centre is inside its body.',
  params: {
    eats: speciesList({ about: 'What it eats: food, or creatures, which die once emptied' }),
    scavenges: speciesList({ default: [], about: 'The species whose corpses it eats' }),
    priority: choice(['oldest', 'youngest', 'strongest', 'random'], {
      default: 'oldest',
      about: 'Which of its species gets contested food; between species it goes by lot',
    }),
    mouthful: optional(quantity({ min: 0, unit: 'energy', about: 'The most that it takes from one item in a tick' })),
    oneATick: flag({ default: false, about: 'It eats from at most one item in a tick' }),
    gain: optional(quantity({ min: 0, unit: 'energy', about: 'Whatever it eats counts as holding exactly this' })),
  },
  columns: {
    /** The last tick in which it reached food, even if it had no room for any. */
    lastMeal: { type: 'f64' },
  },
  needs: [Energy],
  unused: ({ eats, scavenges }, makeup, all) => {
    const eaten = all.filter(({ name }) => eats.includes(name));
    const isKeptOff = (food: Makeup): boolean =>
      food.has(Solid) && (food.params(Solid).blocks?.includes(makeup.name) ?? true);
    const solid =
      makeup.has(Footing) && makeup.has(Motion) && makeup.barriersHold && eaten.length > 0 && eaten.every(isKeptOff);
    return {
      eats: solid && 'it cannot step onto the tile of what is solid',
      scavenges: !all.some((one) => scavenges.includes(one.name) && one.has(Corpse)) && 'none of those leaves a corpse',
    };
  },
  fills: [Diet, Kills],
  offers: ({ eats }) => [
    Diet.with({ species: eats, param: 'graze.eats', suits: 'food' }),
    Kills.with({ cause: 'eaten', reaches: ({ name }) => eats.includes(name) }),
  ],
});
