/** The actions of energy, birth and death. */

import { mayBreed, startWait } from '../../components/breeding/fertility.ts';
import { sexesFit } from '../../components/breeding/sexes.ts';
import { Genes } from '../../components/seams/genes.ts';
import { Footing, NOBODY } from '../../engine/define/core.ts';
import { bear, begin, hasRoom, isAlive } from '../../engine/ecs/births-and-deaths.ts';
import { changeSpecies } from '../../engine/ecs/change-species.ts';
import {
  exchangeRate,
  Inflow,
  Outflow,
  settleAt,
  spend,
  supply,
  supplyToPassOn,
  transfer,
  transferAsFood,
} from '../../engine/ecs/ledger.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { isSelf, type Node, NULL, nodesIn, SELF } from '../../engine/language/program.ts';
import { Fault, type Frame, type Perform } from '../../engine/language/run/frame.ts';
import { locator } from '../../engine/language/run/places.ts';
import { supplyFounder } from '../../engine/run/placement-formulas.ts';
import { isTaken, standingSpot } from '../../engine/run/placer.ts';
import { moveIndexed } from '../../engine/space/lookup.ts';
import { BY_RULE } from '../../engine/state/deaths-by-cause.ts';
import { cross } from '../reproduction/crossover.ts';
import { BirthSpot } from '../shared/birth-spot.ts';
import { die } from '../shared/dying.ts';

/** As for any number in a scenario, so that the ledger's sums stay finite. */
const MOST_ENERGY = 1e12;
/** What a birth costs of a rule's budget. */
const BIRTH_STEPS = 50;

function gaining(sign: number): (frame: Frame, node: Node) => Perform {
  return ({ world }, { at }) =>
    (entity, amount) => {
      if (Math.abs(amount) > MOST_ENERGY) throw new Fault(at, `${amount} is over the limit of 1e12 energy at a time`);
      if (!isAlive(world, entity)) return 0;
      if (sign * amount < 0) {
        spend(world, entity, -sign * amount, Outflow.upkeep);
        return 0;
      }
      supply(world, entity, sign * amount, Inflow.generated);
      const most = world.speciesOf(entity).maxEnergyOf(entity);
      if (world.body.energy[entity] > most) settleAt(world, entity, most, Inflow.generated, Outflow.overflow);
      return 0;
    };
}

/** Moves at most what is there, and says how much that was, all in the giver's units. */
function hand(world: World, giver: number, taker: number, wanted: number, move = transfer): number {
  if (giver === taker || !isAlive(world, giver) || !isAlive(world, taker)) return 0;
  const amount = Math.max(0, Math.min(wanted, world.body.energy[giver]));
  if (world.speciesOf(giver).isEndless(giver)) supplyToPassOn(world, giver, amount);
  move(world, giver, taker, amount);
  return amount;
}

function take({ world }: Frame): Perform {
  return (entity, other, amount) => {
    const rate = exchangeRate(world.speciesOf(other), world.speciesOf(entity));
    return hand(world, other, entity, amount / rate, transferAsFood) * rate;
  };
}

function dying({ world }: Frame, { name: cause = BY_RULE }: Node): Perform {
  return (entity) => {
    if (isAlive(world, entity)) die(world, entity, cause);
    return 0;
  };
}

function kindOf({ world }: Frame, { kinds = [] }: Node): Species {
  return world.speciesNamed(kinds[0]);
}

function spawn(frame: Frame, node: Node): Perform {
  const { world } = frame;
  const [species, locate] = [kindOf(frame, node), locator(world, node.args[0].type)];
  const beginning = { supply: (entity: number): void => supplyFounder(world, entity, species.random, Inflow.sown) };
  return (place) => {
    frame.spend(BIRTH_STEPS, node);
    const wanted = locate(place);
    const [x, y] = standingSpot(world, species, wanted.x, wanted.y);
    const isFree = !world.space.isWallAt(x, y) && !isTaken(world, species, x, y);
    return isFree && hasRoom(world, species) ? begin(world, species, x, y, beginning) : NULL;
  };
}

function breed(frame: Frame, node: Node): Perform {
  const { world } = frame;
  const { body } = world;
  return (parent, partner) => {
    frame.spend(BIRTH_STEPS, node);
    const species = world.speciesOf(parent);
    if (partner !== NOBODY && world.speciesOf(partner) !== species)
      throw new Fault(node.at, `a ${species.name} cannot breed with a ${world.speciesOf(partner).name}`);
    if (!mayBreed(world, parent)) return NULL;
    if (partner !== NOBODY && !(mayBreed(world, partner) && sexesFit(world, parent, partner))) return NULL;
    const spot = new BirthSpot(world, species, species.makeup.one(Footing)?.alone);
    if (!isAlive(world, parent) || !spot.find(body.x[parent], body.y[parent]) || !hasRoom(world, species)) return NULL;
    const child = bear(world, parent, spot.x, spot.y, species, partner);
    if (partner === NOBODY) return child;
    startWait(world, partner);
    for (const block of species.makeup.all(Genes)) cross(world, child, parent, partner, block);
    return child;
  };
}

/** The rule's locals go on standing for the creature, which is now another entity. */
function become(frame: Frame, node: Node): Perform {
  const { world, references } = frame;
  const species = kindOf(frame, node);
  const locals = nodesIn(frame.program.root).filter(
    (one) => one.op === 'local' && one.type.is === 'creature' && !isSelf(one),
  );
  const slots = [...(frame.program.subject === 'creature' ? [SELF] : []), ...locals.map(({ slot }) => slot as number)];
  return (old) => {
    frame.spend(BIRTH_STEPS, node);
    const [x, y] = standingSpot(world, species, world.body.x[old], world.body.y[old]);
    if (!isAlive(world, old) || world.speciesOf(old) === species || isTaken(world, species, x, y, old)) return 0;
    if (species.count >= species.capacity && !hasRoom(world, species)) return 0;
    moveIndexed(world, old, x, y);
    const entity = changeSpecies(world, old, species);
    for (const slot of slots) if (references[slot] === old) references[slot] = entity;
    if (frame.program.together) frame.actions.successors.set(old, entity);
    return 0;
  };
}

export const LIVING = {
  gain: gaining(1),
  pay: gaining(-1),
  give:
    ({ world }: Frame): Perform =>
    (entity, other, amount) =>
      hand(world, entity, other, amount),
  take,
  die: dying,
  spawn,
  breed,
  become,
};
