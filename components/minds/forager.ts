import { flag, fraction, optional, quantity, scentName } from '../../engine/define/params.ts';
import { defineTrait, type Overlay } from '../../engine/define/trait.ts';
import { cos, sin } from '../../engine/math/exact.ts';
import { Graze } from '../feeding/graze.ts';
import { Mind, Motion } from '../seams/steering.ts';
import { Antennae } from '../senses/antennae.ts';
import { Trail, type TrailChoice } from '../senses/marking.ts';

export const Mode = { explore: 0, hungry: 1, return: 2 } as const;

const load: Overlay = {
  about: 'A crumb in the jaws of each one that is carrying food home',
  draw(world, _species, entities, pen): void {
    const { x, y, heading, radius } = world.body;
    const { mode } = world.columns(Forager);
    for (const entity of entities) {
      if (mode[entity] !== Mode.return) continue;
      pen.drawFor?.(entity);
      const [ahead, size] = [1.5 * radius[entity], Math.max(0.6 * radius[entity], 1.6 / pen.scale)];
      pen.shape(
        'disc',
        x[entity] + ahead * sin(heading[entity]),
        y[entity] - ahead * cos(heading[entity]),
        size,
        0,
        0xc8f560,
        1,
      );
    }
  },
};

const trailState: TrailChoice['state'] = (world) => {
  const { mode, sinceSource } = world.columns(Forager);
  return { choice: mode, moves: sinceSource };
};

export const Forager = defineTrait({
  name: 'forager',
  about:
    'Shuttles between home and food. It explores away from the home scent, follows the food scent when hungry, and returns along the home scent.',
  params: {
    homeScent: scentName({ about: 'Leads home; laid while exploring' }),
    foodScent: scentName({ about: 'Leads to food; laid while returning' }),
    hungryLays: optional(scentName({ about: 'Laid while hungry; the home scent if left out' })),
    hungerLevel: quantity({ default: 50, min: 0, unit: 'energy', about: 'With less than this it is hungry' }),
    strayChance: fraction({ default: 0.02, about: 'The chance of not looking ahead' }),
    turnChance: fraction({ default: 0.1, about: 'The chance of veering when nothing guides it' }),
    turnAround: flag({ default: true, about: 'Reverses on reaching food, and on bringing it home' }),
  },
  columns: {
    mode: { type: 'u8', shown: Object.keys(Mode) },
    /** Moves since it last stood on home or food. */
    sinceSource: { type: 'u32' },
    /** It has brought food home in this tick. */
    delivered: { type: 'u8', shown: 'flag' },
  },
  needs: [Antennae, Graze, Motion],
  fills: [Mind, Trail],
  offers: ({ homeScent, foodScent, hungryLays = homeScent }) => [
    Trail.with({ scents: [homeScent, hungryLays, foodScent], state: trailState }),
  ],
  check({ homeScent, foodScent }, makeup): string | undefined {
    const unsmelt = [homeScent, foodScent].find((scent) => !makeup.params(Antennae).scents.includes(scent));
    return unsmelt && `its antennae must list the scent ${unsmelt}`;
  },
  measure: (_world, { totals }) => ({ deliveries: totals.deliveries ?? 0 }),
  overlays: { load },
});
