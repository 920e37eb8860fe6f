import type { World as EcsWorld } from 'bitecs';
import { InputError } from '../../../engine/base/errors.ts';
import type { Component } from '../../../engine/define/trait.ts';
import type { Store } from '../../../engine/ecs/columns.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { Patch } from '../../../engine/space/scent.ts';

/** For use with bitECS's own functions: `query(world, [species.animal, components.walk])`. */
export interface Ecs {
  readonly world: EcsWorld;
  readonly components: Readonly<Record<string, Store>>;
  /** Tags, by name. A scent's entities also have `components.patch`. */
  readonly species: Readonly<Record<string, object>>;
  readonly scents: Readonly<Record<string, object>>;
  /** Components, by name. A field's entities are its patches. A creature's variables are in `components`, as `vars.NAME`. */
  readonly fields: Readonly<Record<string, { readonly values: Float64Array }>>;
  readonly vars: Readonly<Record<string, { readonly value: number }>>;
}

const OUTDATED = 'this bitECS world is from before a rewind; call ecs() again for the present one';

/** One world's handle. Its records are changed in place, so they stay good however they have been taken apart. */
export class EcsHandle {
  readonly ecs: Ecs;
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
    this.ecs = { world: world.ecs, components: {}, species: {}, scents: {}, fields: {}, vars: {} };
    this.refresh();
  }

  /** Brings in what a command has added, and lets bitECS's observers hear of the deaths so far. */
  refresh(): void {
    const { world, ecs } = this;
    world.entities.settle();
    const components: Component[] = [Patch, ...world.species.flatMap((species) => species.components)];
    Object.assign(ecs.components, Object.fromEntries(components.map((one) => [one.name, world.columns(one)])));
    Object.assign(ecs.species, Object.fromEntries(world.species.map(({ name, tag }) => [name, tag])));
    Object.assign(ecs.scents, Object.fromEntries(world.scents.map(({ spec, tag }) => [spec.name, tag])));
    Object.assign(ecs.fields, Object.fromEntries(world.fields.map(({ spec, store }) => [spec.name, store])));
    Object.assign(ecs.vars, Object.fromEntries(world.variables.map(({ spec, store }) => [spec.name, store])));
  }

  /** From now on, a query or a read of a column throws an InputError that says why. */
  outdate(): void {
    const get = (): never => {
      throw new InputError(OUTDATED);
    };
    this.world.entities.outdate(OUTDATED);
    for (const store of Object.values(this.ecs.components))
      for (const column of Object.keys(store)) Object.defineProperty(store, column, { get });
  }
}
