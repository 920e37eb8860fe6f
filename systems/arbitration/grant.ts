import { Gun } from '../../components/gun.ts';
import { Behaviour } from '../../components/proposal.ts';
import { isCrowded, Spawning } from '../../components/spawning.ts';
import { defineJointSystem } from '../../engine/system.ts';
import { Docket } from './docket.ts';

export const grant = defineJointSystem({
  name: 'grant',
  phase: 'arbitration',
  about: 'Spawns and shots are granted or refused, by the energy that their makers have after trading.',
  trait: Behaviour,
  run(world): void {
    const docket = Docket.of(world);
    const { energy } = world.body;
    docket.granted = true;
    docket.spawns = docket.spawns.filter(({ maker, children }) => {
      const species = world.speciesOf(maker);
      return (
        energy[maker] > species.makeup.params(Spawning).childEnergy * (1 + children.length) &&
        !isCrowded(world, species)
      );
    });
    docket.shots = docket.shots.filter((shot) => {
      const gun = world.speciesOf(shot.maker).makeup.params(Gun);
      shot.paid = energy[shot.maker] > gun.cost;
      return energy[shot.maker] > gun.energy;
    });
  },
});
