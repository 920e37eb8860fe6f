/** Births and deaths as plain data, for the files that record a run. */

import { geneQuantities } from '../../../components/genetics/gene-quantities.ts';
import { Genes, genesOf } from '../../../components/seams/genes.ts';
import type { Json } from '../../../engine/base/json.ts';
import { NOBODY } from '../../../engine/define/core.ts';
import { Copies } from '../../../engine/define/gene.ts';
import { showing, variableComponent } from '../../../engine/define/variable.ts';
import { BECAME } from '../../../engine/ecs/change-species.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { Observer, World } from '../../../engine/ecs/world.ts';
import type { Sandbox } from '../sandbox.ts';

export interface Birth {
  readonly uid: number;
  readonly tick: number;
  readonly species: string;
  /** By uid, each once. */
  readonly parents: readonly number[];
}

/** A creature as it was at its death, or as it is now. */
export interface LifeState {
  readonly uid: number;
  readonly species: string;
  readonly name: string | undefined;
  readonly generation: number;
  children: number;
  /** By column. */
  readonly genes: readonly (readonly [string, Json])[];
}

export type LifeEvent =
  | ({ readonly is: 'birth' } & Birth)
  | ({ readonly is: 'death'; readonly tick: number; readonly cause: string; readonly divided: boolean } & LifeState)
  | { readonly is: 'change'; readonly uid: number; readonly tick: number; readonly from: string; readonly to: string };

/** A brain has hundreds of weights, and they would make a row of 15 kB. */
const LONGEST_LISTED_BLOCK = 100;

type GeneReader = readonly [column: string, read: (entity: number) => Json];

function geneReaders(world: World, species: Species): GeneReader[] {
  const declared = species.makeup.vars
    .filter(({ isGene }) => isGene)
    .flatMap((gene) => {
      const show = showing(gene);
      const stores = [
        world.columns(variableComponent(gene.name)),
        ...(gene.diploid ? new Copies(world, gene).stores : []),
      ];
      return stores.map(
        (store, nth): GeneReader => [nth ? `${gene.name}.${nth}` : gene.name, (entity) => show(store.value[entity])],
      );
    });
  const blocks = species.makeup.all(Genes).flatMap((block): GeneReader[] => {
    if (block.length <= LONGEST_LISTED_BLOCK) return [[block.name, (entity) => [...genesOf(world, entity, block)]]];
    const summaries = Object.entries(geneQuantities(world, species));
    return summaries.filter(([name]) => name.startsWith(`${block.name}:`)).map(([name, { read }]) => [name, read]);
  });
  return [...declared, ...blocks];
}

/** A world drops its scratch when its plan changes, and so these with it. */
class GeneReaders extends Map<Species, GeneReader[]> {}

function readersOf(world: World, species: Species): GeneReader[] {
  const known = world.scratch(GeneReaders);
  if (!known.has(species)) known.set(species, geneReaders(world, species));
  return known.get(species) as GeneReader[];
}

/** The names that `genes` has in any species of the world as it is now. */
export function geneColumns(world: World): string[] {
  return world.species.flatMap((species) => readersOf(world, species).map(([column]) => column));
}

export function stateOf(world: World, entity: number): LifeState {
  const { identity, lineage } = world;
  const species = world.speciesOf(entity);
  return {
    uid: identity.uid[entity],
    species: species.name,
    name: identity.name.get(entity)?.toString(),
    generation: lineage.generation[entity],
    children: lineage.children[entity],
    genes: readersOf(world, species).map(([column, read]) => [column, read(entity)]),
  };
}

function birthOf(world: World, entity: number, tick: number): Birth {
  const { parent, otherParent } = world.lineage;
  const parents = [...new Set([parent[entity], otherParent[entity]])].filter((uid) => uid > 0);
  return { uid: world.identity.uid[entity], tick, species: world.speciesOf(entity).name, parents };
}

/** The living entities of all species, in birth order. */
export function everyoneAlive(world: World): number[] {
  const { uid } = world.identity;
  return world.species.flatMap((species) => species.living()).sort((a, b) => uid[a] - uid[b]);
}

/** The births of those now alive. Each tick is worked out from an age, which is exact at a pace of 1. */
export function birthsOfTheLiving(world: World): Birth[] {
  return everyoneAlive(world).map((entity) => {
    const ticks = world.ageOf(entity) * world.speciesOf(entity).makeup.pace;
    return birthOf(world, entity, Math.max(0, world.tick - ticks));
  });
}

/** Collects a run's births and deaths, each just once, even if the watchdog takes the run back and runs it again. */
export class LifeEvents implements Observer {
  private readonly sandbox: Sandbox;
  private events: LifeEvent[] = [];
  private world: World | undefined;
  private takenUpTo = -1;
  /** The deaths among `events`, by uid. A rule can still breed with one that died earlier in the tick. */
  private readonly dead = new Map<number, LifeState>();

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
  }

  /** Begins to observe. It gives the births of those that are there already, and any deaths at tick 0. */
  begin(): LifeEvent[] {
    const { sandbox } = this;
    const { world } = sandbox;
    if (world.tick === 0 && world.species.some(({ totals }) => totals.deaths > 0)) sandbox.observeFounding([this]);
    const founding = this.events;
    const known = new Set(founding.map(({ uid }) => uid));
    const others = birthsOfTheLiving(world).filter(({ uid }) => !known.has(uid));
    this.follow(world);
    this.takenUpTo = world.tick;
    sandbox.observe([this]);
    return [...founding, ...others.map((birth): LifeEvent => ({ is: 'birth', ...birth }))];
  }

  /** What has happened since the last call, in order. To be called between ticks. */
  take(): LifeEvent[] {
    this.follow(this.sandbox.world);
    this.takenUpTo = Math.max(this.takenUpTo, this.sandbox.tick);
    this.dead.clear();
    return this.events.splice(0);
  }

  born(world: World, entity: number): void {
    if (!this.isNews(world)) return;
    const birth = birthOf(world, entity, world.tick);
    this.events.push({ is: 'birth', ...birth });
    this.countForDeadParents(birth, 1);
  }

  died(world: World, entity: number, heir: number, cause: string): void {
    if (!this.isNews(world)) return;
    const { tick } = world;
    if (cause === BECAME && heir !== NOBODY) {
      // It has just been announced as born into its new species.
      this.countForDeadParents(this.events.pop() as Birth, -1);
      const [from, to] = [world.speciesOf(entity).name, world.speciesOf(heir).name];
      this.events.push({ is: 'change', uid: world.identity.uid[entity], tick, from, to });
      return;
    }
    const death = { is: 'death', tick, cause, divided: heir !== NOBODY, ...stateOf(world, entity) } as const;
    this.events.push(death);
    this.dead.set(death.uid, death);
  }

  private isNews(world: World): boolean {
    this.follow(world);
    return world.tick > this.takenUpTo;
  }

  private countForDeadParents({ parents }: Birth, children: number): void {
    for (const uid of parents) {
      const parent = this.dead.get(uid);
      if (parent) parent.children += children;
    }
  }

  /** A rewind makes a new world, and undoes what was collected in the old one. */
  private follow(world: World): void {
    if (world === this.world) return;
    this.world = world;
    this.events = [];
    this.dead.clear();
  }
}
