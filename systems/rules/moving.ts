/** The actions that turn and move a creature. */

import { askBody, Intent, Mind, Motion } from '../../components/seams/steering.ts';
import { Footing } from '../../engine/define/core.ts';
import { isAlive } from '../../engine/ecs/births-and-deaths.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Node } from '../../engine/language/program.ts';
import type { Frame, Perform } from '../../engine/language/run/frame.ts';
import { locator } from '../../engine/language/run/places.ts';
import { clamp, Direction, wrapAngle } from '../../engine/math/exact.ts';
import { isTaken } from '../../engine/run/placer.ts';
import { moveIndexed } from '../../engine/space/lookup.ts';
import { zonesOf } from '../shared/fences.ts';
import { endOfMove, MOST_STRIDES } from '../shared/glide.ts';
import { Passage } from '../shared/passage.ts';

const LARGEST = 1e12;

/** By species: whether it has something. */
function whichHave({ species }: World, need: typeof Mind | typeof Motion | typeof Footing): boolean[] {
  return species.map(({ makeup }) => makeup.has(need));
}

/** Its mind's wish turns with it, or its body would turn it straight back. */
function turning(isAbsolute: boolean): (frame: Frame) => Perform {
  return ({ world }) => {
    const [{ body, identity }, intent, hasMind] = [world, world.columns(Intent), whichHave(world, Mind)];
    return (entity, angle) => {
      body.heading[entity] = wrapAngle(isAbsolute ? angle : body.heading[entity] + angle) + 0;
      if (hasMind[identity.species[entity]])
        intent.target[entity] = wrapAngle(isAbsolute ? angle : intent.target[entity] + angle) + 0;
      return 0;
    };
  };
}

/** Moves a creature to a point, or to the centre of that tile if it keeps to tiles and can have it. */
function mover(world: World): (entity: number, species: Species, x: number, y: number) => number {
  const { space } = world;
  const keepsToTiles = whichHave(world, Footing);
  return (entity, species, x, y) => {
    if (!keepsToTiles[species.index]) moveIndexed(world, entity, x, y);
    else if (!isTaken(world, species, x, y, entity))
      moveIndexed(world, entity, space.centreX(space.columnAt(x)), space.centreY(space.rowAt(y)));
    return 0;
  };
}

function forward(frame: Frame, node: Node): Perform {
  const { world } = frame;
  const { body, space } = world;
  const [move, direction] = [mover(world), new Direction()];
  const passages = frame.once({ reads: new Set(['life']) }, (): (Passage | undefined)[] => []);
  return (entity, distance) => {
    if (!isAlive(world, entity)) return 0;
    const [species, known] = [world.speciesOf(entity), passages()];
    known[species.index] ??= new Passage(world, species);
    const passage = known[species.index] as Passage;
    const reach = clamp(distance * frame.program.scope.scale, -LARGEST, LARGEST);
    const { x, y } = direction.aim(body.heading[entity]);
    if (passage.clear)
      return move(entity, species, space.keepX(body.x[entity] + reach * x), space.keepY(body.y[entity] + reach * y));
    frame.spend(20 * Math.min(MOST_STRIDES, Math.abs(reach) / space.tileSize), node);
    const end = endOfMove(world, passage, entity, reach * x, reach * y);
    return move(entity, species, space.keepX(end.x), space.keepY(end.y));
  };
}

/** It jumps over walls, but not into one, nor over a border that is closed to it. */
function moveTo({ world }: Frame, { args }: Node): Perform {
  const { body, space } = world;
  const [move, locate] = [mover(world), locator(world, args[1].type)];
  return (entity, place) => {
    const [species, { x, y }] = [world.speciesOf(entity), locate(place | 0)];
    const zones = zonesOf(world, species);
    const isFenced =
      zones !== undefined && zones[space.tileAt(x, y)] !== zones[space.tileAt(body.x[entity], body.y[entity])];
    return isAlive(world, entity) && !isFenced && !space.isWallAt(x, y) ? move(entity, species, x, y) : 0;
  };
}

function steer({ world, program }: Frame): Perform {
  const [{ identity }, intent, hasMotion] = [world, world.columns(Intent), whichHave(world, Motion)];
  return (entity, heading, thrust) => {
    if (!hasMotion[identity.species[entity]] || world.helm?.uid === identity.uid[entity]) return 0;
    askBody(intent, entity, heading, thrust * program.scope.scale);
    return 0;
  };
}

export const MOVING = { turn: turning(false), face: turning(true), forward, moveTo, steer };
