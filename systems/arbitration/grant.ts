import { Gun } from '../../components/behaviours/gun.ts';
import { mayBreed } from '../../components/breeding/fertility.ts';
import { isCrowded, Spawning } from '../../components/breeding/spawning.ts';
import { Launches } from '../../components/seams/proposal.ts';
import { paramsFor } from '../../engine/ecs/own-params.ts';
import { defineJointSystem } from '../../engine/run/define-system.ts';
import { isStillThere, PendingActions } from '../shared/pending-actions.ts';

export const grant = defineJointSystem({
  name: 'grant',
  phase: 'arbitration',
  reads: ['spawning', 'gun.energy', 'gun.cost'],
  about: 'Spawns and shots are granted or refused, by the energy that their makers have after trading.',
  trait: Launches,
  run(world): void {
    const pending = PendingActions.of(world);
    const { energy } = world.body;
    pending.granted = true;
    pending.spawns = pending.spawns.filter(({ maker, children }) => {
      if (!isStillThere(world, maker)) return false;
      const spawning = paramsFor(world, maker, Spawning);
      return (
        energy[maker] > spawning.childEnergy * (1 + children.length) &&
        mayBreed(world, maker) &&
        !isCrowded(world, world.speciesOf(maker), spawning)
      );
    });
    pending.shots = pending.shots.filter((shot) => {
      if (!isStillThere(world, shot.maker)) return false;
      const gun = paramsFor(world, shot.maker, Gun);
      shot.paid = energy[shot.maker] > gun.cost;
      return energy[shot.maker] > gun.energy;
    });
  },
});
