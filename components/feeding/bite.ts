import { Kills } from '../../engine/define/core.ts';
import { choice, fraction, quantity, speciesList } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Energy } from '../body/energy.ts';
import { Diet } from '../seams/diet.ts';

export const Bite = defineTrait({
  name: 'bite',
  about: 'Takes energy from creatures whose centres are inside its body, and swallows weak ones whole.',
  params: {
    prey: speciesList({ about: 'What it attacks' }),
    victims: choice(['younger', 'smaller', 'anyone'], {
      default: 'younger',
      about: 'Which of those it may attack; being younger is asked only of its own species',
    }),
    fraction: fraction({ default: 0.2, about: "A bite, as a share of the attacker's own energy" }),
    swallowBelow: quantity({ default: 2, min: 0, unit: 'energy', about: 'A victim with less than this is swallowed' }),
  },
  needs: [Energy],
  fills: [Diet, Kills],
  offers: ({ prey }) => [
    Diet.with({ species: prey, param: 'bite.prey', suits: 'creatures' }),
    Kills.with({ cause: 'eaten', reaches: ({ name }) => prey.includes(name) }),
  ],
});
