import type { Json } from '../../../engine/base/json.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { NamedValues } from '../../../engine/state/named-values.ts';
import { Perceiver, type Seen, Surroundings, visionOf } from '../../../systems/shared/perception.ts';

/** A copy of one entity's state. Traits add fields of their own. */
export interface Agent {
  readonly uid: number;
  readonly species: string;
  /** In world units. */
  readonly x: number;
  readonly y: number;
  /** Radians clockwise from up. */
  readonly heading: number;
  readonly radius: number;
  readonly energy: number;
  readonly age: number;
  /** By uid; 0 means none. */
  readonly parent: number;
  readonly generation: number;
  readonly children: number;
  /** `traitsOff` is among these while any trait is switched off for it. */
  readonly [field: string]: Json;
}

export interface AgentOptions {
  /** Adds `sensed` and `overlaps`: what each one's vision shows it as things now stand, and so in the next tick. */
  readonly sensed?: boolean;
}

function sighting({ id, name, type, x, y }: Seen): Json {
  return { uid: id, type, x, y, ...(name !== undefined && { name }) };
}

/** What each member's vision shows it as things now stand. */
export function sightingsOf(world: World, species: Species): (entity: number) => Record<'sensed' | 'overlaps', Json> {
  const surroundings = new Surroundings(world);
  const vision = visionOf(surroundings, species, []);
  return (entity) => {
    const self = new Perceiver(surroundings, entity, vision);
    return { sensed: self.sensed.map(sighting), overlaps: self.overlaps.map(sighting) };
  };
}

/** In birth order, one at a time. The world must not change meanwhile. */
export function* eachAgent(world: World, chosen: readonly Species[], { sensed }: AgentOptions): Generator<Agent> {
  const { uid } = world.identity;
  const readers = new Map(
    chosen.map((species) => [
      species,
      { values: new NamedValues(world, species), sightings: sensed ? sightingsOf(world, species) : undefined },
    ]),
  );
  const entities = chosen.flatMap((species) => species.roster());
  if (chosen.length > 1) entities.sort((a, b) => uid[a] - uid[b]);
  for (const entity of entities) {
    const reader = readers.get(world.speciesOf(entity));
    yield Object.assign(reader?.values.fields(entity) as Agent, reader?.sightings?.(entity));
  }
}
