import { Regrow } from '../../components/feeding/regrow.ts';
import { Inflow, supply } from '../../engine/ecs/ledger.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

export const regrow = defineSystem({
  name: 'regrow',
  phase: 'growth',
  about: 'What has been bare for long enough is whole again.',
  trait: Regrow,
  perCreature: true,
  run(world, { species, members, own }): void {
    const { energy } = world.body;
    const { bareFor } = world.columns(Regrow);
    for (const plant of members) {
      if (energy[plant] > 0 || ++bareFor[plant] < own.of(plant).after) continue;
      bareFor[plant] = 0;
      supply(world, plant, species.startEnergyOf(plant), Inflow.sown);
    }
  },
});
