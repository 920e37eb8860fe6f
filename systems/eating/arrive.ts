import { Graze } from '../../components/feeding/graze.ts';
import { Forager, Mode } from '../../components/minds/forager.ts';
import { Antennae } from '../../components/senses/antennae.ts';
import { PI, wrapAngle } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { anyOnTile, tileGrids } from '../../engine/space/lookup.ts';

export const arrive = defineSystem({
  name: 'arrive',
  phase: 'eating',
  reads: ['antennae.home', 'forager.turnAround', 'forager.hungerLevel'],
  about: 'A forager that has reached food starts for home, and one that has reached home delivers and sets out again.',
  trait: Forager,
  perCreature: true,
  run(world, { species, members, own }): void {
    const { x, y, heading, energy } = world.body;
    const { mode, sinceSource, delivered } = world.columns(Forager);
    const { lastMeal } = world.columns(Graze);
    const home = tileGrids(world, species.makeup.params(Antennae).home);
    const { space, tick } = world;
    for (let i = 0; i < members.length; i++) {
      const ant = members[i];
      const { turnAround, hungerLevel } = own.of(ant);
      const aboutTurn = turnAround ? PI : 0;
      sinceSource[ant]++;
      delivered[ant] = 0;
      if (lastMeal[ant] === tick) {
        sinceSource[ant] = 0;
        if (mode[ant] !== Mode.return) heading[ant] = wrapAngle(heading[ant] + aboutTurn);
        mode[ant] = Mode.return;
      }
      if (!anyOnTile(home, space.tileAt(x[ant], y[ant]))) continue;
      sinceSource[ant] = 0;
      if (mode[ant] === Mode.return) {
        delivered[ant] = 1;
        species.totals.deliveries = (species.totals.deliveries ?? 0) + 1;
        heading[ant] = wrapAngle(heading[ant] + aboutTurn);
      }
      mode[ant] = energy[ant] >= hungerLevel ? Mode.explore : Mode.hungry;
    }
  },
});
