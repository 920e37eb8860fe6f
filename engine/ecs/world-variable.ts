import { addEntity, removeEntity } from 'bitecs';
import type { Variable } from '../define/variable.ts';
import type { World } from './world.ts';

/** One variable of the world: a bitECS component, with one entity that carries it. */
export class WorldVariable {
  spec: Variable;
  readonly store = { value: 0 };
  /** It has been given its starting value, or a saved one. */
  started = false;
  private readonly world: World;
  private readonly entity: number;

  constructor(world: World, spec: Variable) {
    this.world = world;
    this.spec = spec;
    this.entity = addEntity(world.entities.own, this.store);
    world.storage.admit(this.entity);
  }

  /** For when the world no longer has this variable. */
  discard(): void {
    removeEntity(this.world.entities.own, this.entity);
  }
}
