import type { World as EcsWorld } from 'bitecs';
import type { Component } from '../../../engine/define/trait.ts';
import type { Store } from '../../../engine/ecs/columns.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { Patch } from '../../../engine/space/scent.ts';

/** For reading with bitECS's own functions: `query(world, [species.animal, components.walk])`. */
export interface Ecs {
  readonly world: EcsWorld;
  readonly components: Readonly<Record<string, Store>>;
  /** Tags, by name. A scent's entities also have `components.patch`. */
  readonly species: Readonly<Record<string, object>>;
  readonly scents: Readonly<Record<string, object>>;
}

export function ecsOf(world: World): Ecs {
  const components: Component[] = [Patch, ...world.species.flatMap((species) => species.components)];
  return {
    world: world.ecs,
    components: Object.fromEntries(components.map((component) => [component.name, world.columns(component)])),
    scents: Object.fromEntries(world.scents.map(({ spec, tag }) => [spec.name, tag])),
    species: Object.fromEntries(world.species.map(({ name, tag }) => [name, tag])),
  };
}
