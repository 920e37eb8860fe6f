import { Gun } from '../../components/behaviours/gun.ts';
import { isCrowded, Spawning } from '../../components/breeding/spawning.ts';
import { Behaviour } from '../../components/seams/proposal.ts';
import { defineJointSystem } from '../../engine/run/define-system.ts';
import { PendingActions } from '../shared/pending-actions.ts';

export const grant = defineJointSystem({
  name: 'grant',
  phase: 'arbitration',
  about: 'Spawns and shots are granted or refused, by the energy that their makers have after trading.',
  trait: Behaviour,
  run(world): void {
    const pending = PendingActions.of(world);
    const { energy } = world.body;
    pending.granted = true;
    pending.spawns = pending.spawns.filter(({ maker, children }) => {
      const species = world.speciesOf(maker);
      return (
        energy[maker] > species.makeup.params(Spawning).childEnergy * (1 + children.length) &&
        !isCrowded(world, species)
      );
    });
    pending.shots = pending.shots.filter((shot) => {
      const gun = world.speciesOf(shot.maker).makeup.params(Gun);
      shot.paid = energy[shot.maker] > gun.cost;
      return energy[shot.maker] > gun.energy;
    });
  },
});
