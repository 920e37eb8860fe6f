/** The commands that reach into the world and leave its plan as it is. */

import { Intent, Motion } from '../../../components/seams/steering.ts';
import { InputError } from '../../../engine/base/errors.ts';
import { Footing, NOBODY } from '../../../engine/define/core.ts';
import { storable } from '../../../engine/define/variable.ts';
import { isAlive, kill } from '../../../engine/ecs/births-and-deaths.ts';
import { switchTrait } from '../../../engine/ecs/queries.ts';
import type { Helm, World } from '../../../engine/ecs/world.ts';
import { isTaken, standingSpot } from '../../../engine/run/placer.ts';
import type { RuleSpec } from '../../../engine/run/plan.ts';
import { editTerrain, placeNow } from '../../../engine/run/tick.ts';
import { Area } from '../../../engine/space/area.ts';
import { byUid } from '../../../engine/space/lookup.ts';
import { openTiles } from '../../../engine/space/open-tiles.ts';
import { ruleRunner } from '../../../systems/rules/rule-systems.ts';
import { show, suggest } from '../../scenario/problems.ts';
import type { Action } from '../../scenario/sections/commands.ts';

export function requireEntity(world: World, uid: number): number {
  const entity = byUid(world, uid);
  if (entity === NOBODY) throw new InputError(`nothing in the world has the uid ${uid}; it may have died`);
  return entity;
}

function move(world: World, entity: number, to: readonly number[]): void {
  const { space, body } = world;
  const species = world.speciesOf(entity);
  const [x, y] = standingSpot(world, species, to[0], to[1]);
  if (space.isWallAt(x, y)) throw new InputError('nothing can be moved into a wall');
  if (isTaken(world, species, x, y, entity))
    throw new InputError(
      `that tile has ${species.makeup.one(Footing)?.alone ? `a ${species.name}${species.makeup.one(Footing)?.isKeptOff ? ', or another of its layer,' : ''}` : 'something solid on it'} already`,
    );
  body.x[entity] = x;
  body.y[entity] = y;
  species.markMoved();
}

function startDriving(world: World, helm: Helm | undefined): void {
  const entity = helm ? requireEntity(world, helm.uid) : NOBODY;
  if (helm && !(world.speciesOf(entity).makeup.has(Motion) && isAlive(world, entity)))
    throw new InputError(`that ${world.speciesOf(entity).name} cannot move, so it cannot be driven`);
  // One with no mind of its own would otherwise thrust for ever.
  const last = world.helm ? byUid(world, world.helm.uid) : NOBODY;
  if (last !== NOBODY) world.columns(Intent).thrust[last] = 0;
  world.helm = helm;
}

function switchOne(world: World, entity: number, name: string, on: boolean): void {
  const { traits, name: species } = world.speciesOf(entity).makeup;
  const trait = traits.find((one) => one.name === name);
  if (!trait) {
    const advice = suggest(
      name,
      traits.map((one) => one.name),
    );
    throw new InputError(`${species} has no trait called ${show(name)} to switch. ${advice}`);
  }
  if (!on && (trait.birthOnly || trait.cosmetic))
    world.notify(`Switching ${name} off for one ${species} changes nothing.`);
  switchTrait(world, entity, trait, on);
}

function execute(world: World, rule: RuleSpec, uid: number | undefined): void {
  const entity = uid === undefined ? undefined : requireEntity(world, uid);
  if (entity !== undefined && !(isAlive(world, entity) && rule.kinds?.includes(world.speciesOf(entity).name)))
    throw new InputError(`uid ${uid} is no living ${rule.kinds?.join(' or ')}`);
  ruleRunner(world, rule, true)(entity);
  for (const species of world.species) {
    species.lists.admitNewborns();
    species.own?.updateLifelong();
  }
}

/** If it throws, nothing has changed. */
export function applyToWorld(world: World, action: Exclude<Action, { verb: 'set' | 'add' | 'edit' }>): void {
  const { space, body, identity } = world;
  switch (action.verb) {
    case 'place':
      placeNow(world, action.placement, world.stream(`commands ${action.placement.species}`));
      break;
    case 'remove': {
      const area = new Area(action.area, space);
      for (const entity of action.species.flatMap((name) => world.speciesNamed(name).roster())) {
        if (area.contains(body.x[entity], body.y[entity])) kill(world, entity, NOBODY, 'removed');
      }
      break;
    }
    case 'removeOne':
      kill(world, requireEntity(world, action.uid), NOBODY, 'removed');
      break;
    case 'scent': {
      const scent = world.scentNamed(action.name);
      for (const tile of new Area(action.area, space).tiles) {
        const [column, row] = [tile % space.columns, Math.floor(tile / space.columns)];
        if (action.strength === 0 || space.isOpen(column, row)) scent.paint(column, row, action.strength);
      }
      break;
    }
    case 'field': {
      const field = world.fieldNamed(action.name);
      const open = openTiles(world, field.spec.start.scope);
      for (const tile of new Area(action.area, space).tiles)
        if (open.has(tile)) field.store.values[tile] = storable(field.spec, action.value);
      field.edits++;
      break;
    }
    case 'execute':
      execute(world, action.rule, action.uid);
      break;
    case 'move':
      move(world, requireEntity(world, action.uid), action.to);
      break;
    case 'name':
      if (action.as) identity.name.set(requireEntity(world, action.uid), action.as);
      else identity.name.delete(requireEntity(world, action.uid));
      break;
    case 'switch':
      switchOne(world, requireEntity(world, action.uid), action.trait, action.on);
      break;
    case 'drive':
      startDriving(world, action.helm);
      break;
    case 'reseed':
      world.reseed(action.seed);
      break;
    default:
      editTerrain(world, { area: action.area, wall: action.verb === 'wall' });
  }
}
