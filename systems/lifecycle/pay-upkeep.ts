import { Energy } from '../../components/body/energy.ts';
import { Inflow, Outflow, settleAt, spend, supply } from '../../engine/ecs/ledger.ts';
import { clamp } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

export const payUpkeep = defineSystem({
  name: 'payUpkeep',
  phase: 'lifecycle',
  reads: ['energy.upkeep', 'energy.income', 'energy.max', 'energy.dies'],
  about: 'Charges the cost of being alive, and pays any income. What never dies has its debts written off.',
  trait: Energy,
  perCreature: true,
  only: ({ upkeep, income, dies }) => upkeep > 0 || income > 0 || dies === 'never',
  run(world, { members, params: { dies }, own }): void {
    const { energy } = world.body;
    const least = dies === 'never' ? 0 : Number.NEGATIVE_INFINITY;
    for (let i = 0; i < members.length; i++) {
      const entity = members[i];
      const { upkeep, income, max = Number.POSITIVE_INFINITY } = own.of(entity);
      if (upkeep > 0) spend(world, entity, upkeep, Outflow.upkeep);
      if (income > 0) supply(world, entity, income, Inflow.generated);
      const kept = clamp(energy[entity], least, max);
      if (kept !== energy[entity]) settleAt(world, entity, kept, Inflow.writtenOff, Outflow.overflow);
    }
  },
});
