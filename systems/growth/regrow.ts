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
    for (let i = 0; i < members.length; i++) {
      const plant = members[i];
      // Which are bare cannot be predicted, so they are counted without a branch.
      const isBare = +(energy[plant] <= 0);
      bareFor[plant] += isBare;
      if (bareFor[plant] < own.of(plant).after || isBare === 0) continue;
      bareFor[plant] = 0;
      supply(world, plant, species.startEnergyOf(plant), Inflow.sown);
    }
  },
});
