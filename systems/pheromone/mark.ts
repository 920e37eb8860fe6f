import { Marking, Trail } from '../../components/senses/marking.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

export const mark = defineSystem({
  name: 'mark',
  phase: 'pheromone',
  about: 'Adds scent to the tile just reached, the more weakly the further along the trail it is.',
  trait: Marking,
  perCreature: true,
  run(world, { species, members, params: { scent }, own }): void {
    const { space, body } = world;
    const trail = scent === undefined ? species.makeup.one(Trail) : undefined;
    const scents = (trail?.scents ?? [scent as string]).map((name) => world.scentNamed(name));
    const state = trail?.state(world);
    for (let i = 0; i < members.length; i++) {
      const entity = members[i];
      const { strength, fadeMoves } = own.of(entity);
      const moves = state ? state.moves[entity] : world.ageOf(entity);
      const amount = fadeMoves === 0 ? strength : strength - Math.floor(moves / fadeMoves);
      scents[state ? state.choice[entity] : 0].mark(
        space.columnAt(body.x[entity]),
        space.rowAt(body.y[entity]),
        amount,
      );
    }
  },
});
