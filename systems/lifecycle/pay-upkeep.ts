import { Energy } from '../../components/energy.ts';
import { Outflow, spend } from '../../engine/ledger.ts';
import { defineSystem } from '../../engine/system.ts';

export const payUpkeep = defineSystem({
  name: 'payUpkeep',
  phase: 'lifecycle',
  about: 'Charges the cost of being alive.',
  trait: Energy,
  only: ({ upkeep }) => upkeep > 0,
  run(world, { members, params }): void {
    for (const entity of members) spend(world, entity, params.upkeep, Outflow.upkeep);
  },
});
