/** All that a rule can do, beyond assigning. */

import { Motion } from '../../components/seams/steering.ts';
import { isAlive } from '../../engine/ecs/births-and-deaths.ts';
import { hasTrait, switchTrait } from '../../engine/ecs/queries.ts';
import { ANY_MOTION } from '../../engine/language/functions.ts';
import type { Node } from '../../engine/language/program.ts';
import type { Builders, Frame, Perform } from '../../engine/language/run/frame.ts';
import { locator } from '../../engine/language/run/places.ts';
import { action } from '../../engine/language/run/runner.ts';
import { PendingActions } from '../shared/pending-actions.ts';
import { LIVING } from './living.ts';
import { MOVING } from './moving.ts';

function switching(on: boolean): (frame: Frame, node: Node) => Perform {
  return ({ world }, { name }) => {
    const bySpecies = world.species.map(
      ({ makeup: { traits } }) =>
        traits.find((trait) => trait.name === name) ??
        traits.find(({ fills }) => name === ANY_MOTION && fills?.includes(Motion)),
    );
    return (entity) => {
      const trait = bySpecies[world.identity.species[entity]];
      if (trait && isAlive(world, entity) && hasTrait(world, entity, trait) !== on)
        switchTrait(world, entity, trait, on);
      return 0;
    };
  };
}

function mark({ world }: Frame, { name, args }: Node): Perform {
  const [{ space }, scent, locate] = [world, world.scentNamed(name as string), locator(world, args[0].type)];
  return (place, strength) => {
    const { x, y } = locate(place);
    if (!space.isWallAt(x, y)) scent.mark(space.columnAt(x), space.rowAt(y), Math.round(strength));
    return 0;
  };
}

function stop({ world }: Frame, { name: reason = '' }: Node): Perform {
  return () => {
    if (world.stop?.tick !== world.tick) world.stop = { tick: world.tick, reason };
    return 0;
  };
}

function proposing(what: 'proposeChild' | 'proposeShot'): (frame: Frame) => Perform {
  return ({ world }) =>
    (entity) => {
      if (isAlive(world, entity)) PendingActions.of(world)[what](world, entity);
      return 0;
    };
}

const ALL = {
  ...MOVING,
  ...LIVING,
  proposeChild: proposing('proposeChild'),
  proposeShot: proposing('proposeShot'),
  enable: switching(true),
  disable: switching(false),
  mark,
  stop,
};

export const ACTIONS: Builders['values'] = Object.fromEntries(
  Object.entries(ALL).map(([name, prepare]) => [name, action(prepare)]),
);
