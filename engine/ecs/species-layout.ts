import { set } from 'bitecs';
import { LIMITS } from '../base/limits.ts';
import { CORE } from '../define/core.ts';
import type { Makeup } from '../define/makeup.ts';
import type { Component } from '../define/trait.ts';
import type { BlockSpec } from './block.ts';
import { Block } from './block.ts';
import type { Column, Storage } from './columns.ts';

function blockSpecs(makeup: Makeup): BlockSpec[] {
  return makeup.components.flatMap((component) => component.blocks?.(makeup) ?? []);
}

/** The most members for whose blocks there is memory. */
export function capacityOf(makeup: Makeup): number {
  const bytesEach = blockSpecs(makeup).reduce((sum, { length }) => sum + length * Float64Array.BYTES_PER_ELEMENT, 0);
  return Math.floor(LIMITS.blockBytes / bytesEach);
}

/** The components, columns and blocks that each member of a species has. It is replaced when the traits change. */
export class SpeciesLayout {
  /** bitECS's list of components, for those members that share one. */
  readonly componentList = new Set<object>();
  readonly components: readonly Component[];
  /** The species' tag and those components, as bitECS knows them. */
  readonly ecsComponents: readonly object[];
  /** The same, as `addComponent` takes them. Given bare, one with a column called "component" would be misread. */
  readonly additions: readonly object[];
  /** Those of them that are the tag and the traits, which are all that the engine's own queries ask about. */
  readonly traitAdditions: readonly object[];
  /** The columns of its traits, without the core's. */
  readonly traitColumns: readonly Column[];
  /** Those of its components that set starting values. */
  readonly withBornHooks: readonly Component[];
  readonly blocks = new Map<string, Block>();
  readonly capacity: number;
  /** How many rows of the blocks have been given out. An entity keeps its row from one life to the next. */
  rows: number;

  /** Of the layout `before`, it takes over the rows, and the blocks that keep their size. */
  constructor(storage: Storage, tag: object, makeup: Makeup, before?: SpeciesLayout) {
    this.components = [...CORE, ...makeup.components];
    this.ecsComponents = [tag, ...this.components.map((component) => storage.store(component))];
    this.additions = this.ecsComponents.map((component) => set(component, undefined));
    this.traitAdditions = [tag, ...makeup.traits.map((trait) => storage.store(trait))].map((component) =>
      set(component, undefined),
    );
    this.traitColumns = makeup.components.flatMap((component) => storage.columnsOf(component));
    this.withBornHooks = makeup.components.filter(({ born }) => born);
    this.capacity = capacityOf(makeup);
    this.rows = before?.rows ?? 0;
    for (const { name, length } of blockSpecs(makeup)) {
      const old = before?.blocks.get(name);
      const block = old?.length === length ? old : new Block(length, storage.allocator);
      if (block !== old && this.rows > 0) block.reset(this.rows - 1);
      this.blocks.set(name, block);
    }
    for (const [name, old] of before?.blocks ?? []) if (this.blocks.get(name) !== old) old.discard();
  }
}
