import { Reserve } from '../../engine/define/core.ts';
import { flag, quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Inflow, Outflow, settleAt } from '../../engine/ecs/ledger.ts';
import { Food } from '../seams/diet.ts';

export const Edible = defineTrait({
  name: 'edible',
  about: 'Is food: it holds energy until that is eaten, and is then gone.',
  params: {
    energy: quantity({ default: 10, min: 0, unit: 'energy', about: 'Energy in one; a change revalues those standing' }),
    endless: flag({ default: false, about: 'Whatever is eaten is put back at once' }),
  },
  fills: [Reserve, Food],
  offers: ({ energy, endless }) => [Reserve.with({ start: energy, max: Number.POSITIVE_INFINITY, endless })],
  retune(world, species, before, after): void {
    if (before.energy === after.energy) return;
    for (const item of species.roster()) {
      const shareLeft = before.energy === 0 ? 1 : world.body.energy[item] / before.energy;
      settleAt(world, item, shareLeft * after.energy, Inflow.revaluedUp, Outflow.revaluedDown);
    }
  },
});
