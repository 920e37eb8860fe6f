import {
  $internal,
  addComponent,
  addEntity,
  createEntityIndex,
  createWorld,
  type World as EcsWorld,
  entityExists,
  getEntityComponents,
  hasComponent,
  type InternalWorld,
  observe,
  onAdd,
  onRemove,
  removeComponent,
  removeEntity,
  set,
} from 'bitecs';
import { InputError } from '../base/errors.ts';
import { GONE } from '../define/core.ts';
import type { Makeup } from '../define/makeup.ts';
import type { Trait } from '../define/trait.ts';
import { clearEntity } from './columns.ts';
import { SharedComponentLists } from './component-lists.ts';
import { holdBack, useNext } from './entity-numbers.ts';
import type { Species } from './species.ts';
import { SpeciesLayout } from './species-layout.ts';
import type { World } from './world.ts';

/** Is told of what is done to creatures with bitECS's own functions. */
export interface EditListener {
  switched(entity: number, trait: Trait, on: boolean): void;
  /** It is called as the removal begins, and must kill the creature. */
  removed(entity: number): void;
}

/**
 * A world's entities as bitECS holds them. Telling bitECS of every death and birth would halve the speed of a busy
 * world, so the dead stay in it, for their species' next births, until somebody asks it something. Until then it
 * is also told only of their tags and traits, and not of the components that those lean on.
 */
export class Entities {
  private readonly index = createEntityIndex();
  /** For the engine alone: it may hold the dead. */
  readonly own: EcsWorld = createWorld(this.index);
  /** Creatures may have been held on to or edited, so each keeps its entity for life and reused ones are checked. */
  shown = false;
  private readonly componentLists = new SharedComponentLists(this.own);
  private readonly world: World;
  private readonly listener: EditListener;
  private readonly watched = new Set<Trait>();
  /** By species: what stops the watching of it as a whole. */
  private readonly watchedWhole = new Map<Species, () => void>();
  /** Once shown: those that have died since the last `settle`. Some may have been reused. */
  private readonly dead: number[] = [];
  /** The engine itself is adding or removing components, which is no edit. */
  private rearranging = false;
  private outdatedBy: string | undefined = undefined;
  /** Every bitECS function begins by reading this key, so none can see the dead. */
  private readonly settling: EcsWorld = Object.defineProperty({}, $internal, {
    get: () => {
      if (this.outdatedBy) throw new InputError(this.outdatedBy);
      this.settle();
      return (this.own as InternalWorld)[$internal];
    },
  });

  constructor(world: World, listener: EditListener) {
    this.world = world;
    this.listener = listener;
  }

  /** The bitECS world for anybody's use. It holds exactly what is in the world, whenever it is asked. */
  show(): EcsWorld {
    if (this.shown) return this.settling;
    this.shown = true;
    const { own, world } = this;
    this.componentLists.separate();
    for (const stop of this.watchedWhole.values()) stop();
    for (const species of world.species) this.watch(species);
    for (const { lists, layout } of world.species)
      for (const list of [lists.members, lists.newborns, lists.corpses, lists.dormant])
        for (const entity of list) {
          this.releaseIfDead(entity);
          if (entityExists(own, entity)) for (const addition of layout.additions) addComponent(own, entity, addition);
        }
    observe(own, onRemove(world.identity), (entity) => {
      if (this.rearranging || !this.speciesOf(entity) || !hasComponent(own, entity, world.identity)) return;
      this.listener.removed(entity);
      this.settle();
    });
    return this.settling;
  }

  /** From now on, whoever uses the shown world is told this instead. */
  outdate(reason: string): void {
    this.outdatedBy = reason;
  }

  /** Keeps a species' `missingTraits` in step with bitECS. Until the world is shown nobody can take a component away,
   * so one query over all its traits does, where one for each would slow every birth. */
  watch(species: Species): void {
    const { traits } = species.makeup;
    if (this.shown) this.watchEach(traits);
    else if (traits.length > 0) {
      const whole = onAdd(species.tag, ...traits.map((trait) => this.world.columns(trait)));
      const stop = observe(this.own, whole, () => {
        species.missingTraits -= traits.length;
      });
      this.watchedWhole.set(species, stop);
    }
  }

  private watchEach(traits: readonly Trait[]): void {
    for (const trait of traits.filter((one) => !this.watched.has(one))) {
      const store = this.world.columns(trait);
      this.watched.add(trait);
      observe(this.own, onAdd(store), (entity) => this.noteChange(entity, trait, true));
      observe(this.own, onRemove(store), (entity) => this.noteChange(entity, trait, false));
    }
  }

  /** An entity with all of a species' components: a dead one of its own if there is one. */
  take(species: Species): number {
    const dormant = species.lists.dormant.pop();
    if (dormant === undefined) return this.addFresh(species);
    if (this.shown && !this.isIntact(dormant, species)) this.addAgain(dormant, species);
    return dormant;
  }

  noteDeath(entity: number): void {
    if (this.shown && this.dead.push(entity) > this.world.storage.capacity) this.settle();
  }

  /** Takes the dead out of bitECS, if anybody may be looking. */
  settle(): void {
    while (this.dead.length > 0 && !this.rearranging) this.releaseIfDead(this.dead.pop() as number);
  }

  /** Gives a species' entities the components of a makeup with other traits, in place. */
  changeTraits(species: Species, makeup: Makeup): void {
    const { own, world } = this;
    const { lists, layout } = species;
    this.settle();
    species.tidy();
    if (this.shown) this.watchEach(makeup.traits);
    else this.watchedWhole.get(species)?.();
    const entities = [...species.everyone(), ...lists.dormant.filter((entity) => entityExists(own, entity))];
    const [old, fresh] = [species.makeup, makeup].map(({ components }) => components);
    const lost = old.filter((component) => !fresh.includes(component));
    const gained = fresh.filter((component) => !old.includes(component));
    const columns = [...lost, ...gained].flatMap((component) => world.storage.columnsOf(component));
    this.rearrange(() => {
      for (const entity of entities) {
        removeComponent(own, entity, ...[...lost, ...gained].map((component) => world.columns(component)));
        clearEntity(columns, entity);
      }
      if (this.shown) species.missingTraits += entities.length * (makeup.traits.length - species.makeup.traits.length);
      species.adopt(makeup);
      species.layout = new SpeciesLayout(world.storage, species.tag, makeup, layout);
      for (const addition of gained.map((component) => set(world.columns(component), undefined)))
        for (const entity of entities) addComponent(own, entity, addition);
    });
    this.watch(species);
  }

  /** Runs work that adds or removes components on the engine's own account. */
  rearrange(work: () => void): void {
    const { rearranging } = this;
    this.rearranging = true;
    try {
      work();
    } finally {
      this.rearranging = rearranging;
    }
  }

  private addFresh(species: Species): number {
    const entity = addEntity(this.own);
    const { storage, identity } = this.world;
    if (!this.shown) this.componentLists.set(entity, species.layout.componentList);
    storage.admit(entity);
    identity.species[entity] = species.index;
    identity.row[entity] = species.layout.rows++;
    this.addComponents(entity, species);
    return entity;
  }

  private addAgain(entity: number, species: Species): void {
    this.releaseIfDead(entity);
    useNext(this.index, entity);
    this.addComponents(addEntity(this.own), species);
  }

  private addComponents(entity: number, species: Species): void {
    const { additions, traitAdditions } = species.layout;
    species.missingTraits += species.makeup.traits.length;
    this.rearrange(() => {
      for (const addition of this.shown ? additions : traitAdditions) addComponent(this.own, entity, addition);
    });
  }

  private isIntact(dormant: number, { layout, missingTraits }: Species): boolean {
    if (missingTraits > 0 || !entityExists(this.own, dormant)) return false;
    return getEntityComponents(this.own, dormant).length === layout.ecsComponents.length;
  }

  private releaseIfDead(entity: number): void {
    if (this.world.identity.state[entity] !== GONE || !entityExists(this.own, entity)) return;
    const species = this.world.speciesOf(entity);
    const carried = species.makeup.traits.filter((trait) => hasComponent(this.own, entity, this.world.columns(trait)));
    species.missingTraits -= species.makeup.traits.length - carried.length;
    this.rearrange(() => removeEntity(this.own, entity));
    holdBack(this.index, entity);
  }

  /** Nothing, for an entity that is no creature. Anybody may add entities to a world that has been shown. */
  private speciesOf(entity: number): Species | undefined {
    const species: Species | undefined = this.world.speciesOf(entity);
    return !this.shown || (species && hasComponent(this.own, entity, species.tag)) ? species : undefined;
  }

  private noteChange(entity: number, trait: Trait, added: boolean): void {
    const species = this.speciesOf(entity);
    if (!species) return;
    if (!species.makeup.has(trait)) {
      if (added)
        this.world.notify(`${species.name} has no trait ${trait.name}, so adding that component does nothing.`);
      return;
    }
    // While a whole entity is being removed, it still has its components.
    if (!added && hasComponent(this.own, entity, this.world.columns(trait))) return;
    species.missingTraits += added ? -1 : 1;
    if (!this.rearranging) this.listener.switched(entity, trait, added);
  }
}
