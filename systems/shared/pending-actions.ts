/** The parts of this tick's proposals that are waiting for a later phase. None of it outlives the tick. */

import { Gun } from '../../components/behaviours/gun.ts';
import { Spawning } from '../../components/breeding/spawning.ts';
import type { Bid, Offer, Proposal } from '../../components/seams/proposal.ts';
import type { JsonRecord } from '../../engine/base/json.ts';
import type { Override, Trait } from '../../engine/define/trait.ts';
import { isAlive } from '../../engine/ecs/births-and-deaths.ts';
import { hasTrait } from '../../engine/ecs/queries.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { cos, sin } from '../../engine/math/exact.ts';

export interface CheckedOffer {
  readonly self: number;
  readonly other: number;
  readonly uids: readonly [self: number, other: number];
  readonly bid: Bid;
  readonly ask: Offer['ask'];
  /** Stands for the offer when lots are drawn. */
  readonly key: number;
}

export interface Child {
  readonly species: Species;
  readonly offset: readonly [x: number, y: number];
  readonly overrides: readonly (readonly [Override, unknown])[];
}

/** A spawn or a shot, with where its maker stood and faced before moving. */
export interface Launch {
  readonly maker: number;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

function launchOf({ body: { x, y, heading } }: World, maker: number): Launch {
  return { maker, x: x[maker], y: y[maker], heading: heading[maker] };
}

/** A proposer may have been eaten since, and its entity given to a newborn, whose age is 0. */
export function isStillThere(world: World, proposer: number): boolean {
  return isAlive(world, proposer) && world.ageOf(proposer) > 0;
}

export class PendingActions {
  offers: CheckedOffer[] = [];
  spawns: (Launch & { readonly children: readonly Child[] })[] = [];
  shots: (Launch & { paid: boolean })[] = [];
  /** In the order in which they are merged: own proposals, and then promises paid. */
  memories: { readonly entity: number; readonly record: JsonRecord }[] = [];
  properties: { readonly entity: number; readonly changes: NonNullable<Proposal['properties']> }[] = [];
  /** By entity, its partners in this tick. */
  readonly bonds = new Map<number, number[]>();
  /** Spawns and shots are only asked for until arbitration has been through them. */
  granted = false;
  private tick = 0;
  private readonly proposedChildren = new Map<number, Child[]>();
  private readonly shooters = new Set<number>();
  private readonly reported = new Set<string>();

  static of(world: World): PendingActions {
    const pending = world.scratch(PendingActions);
    if (pending.tick !== world.tick) pending.clear(world.tick);
    return pending;
  }

  private clear(tick: number): void {
    this.tick = tick;
    this.granted = false;
    for (const list of [this.offers, this.spawns, this.shots, this.memories, this.properties]) list.length = 0;
    for (const table of [this.bonds, this.proposedChildren, this.shooters]) table.clear();
  }

  /** Several proposals of children make one spawn, so that the same energy cannot pay twice. */
  proposeChildren(world: World, maker: number, children: readonly Child[]): void {
    if (children.length === 0) return;
    const earlier = this.proposedChildren.get(maker);
    earlier?.push(...children);
    if (earlier) return;
    const all = [...children];
    this.proposedChildren.set(maker, all);
    this.spawns.push({ ...launchOf(world, maker), children: all });
  }

  /** One of its own species, just behind it. */
  proposeChild(world: World, maker: number): void {
    if (!this.allows(world, maker, Spawning, 'a spawn')) return;
    const [heading, gap] = [world.body.heading[maker], 2 * world.body.radius[maker]];
    const offset = [-gap * sin(heading), gap * cos(heading)] as const;
    this.proposeChildren(world, maker, [{ species: world.speciesOf(maker), offset, overrides: [] }]);
  }

  /** A creature fires once in a tick at most. */
  proposeShot(world: World, maker: number): void {
    if (!this.allows(world, maker, Gun, 'a shot') || this.shooters.has(maker)) return;
    this.shooters.add(maker);
    this.shots.push({ ...launchOf(world, maker), paid: false });
  }

  private allows(world: World, maker: number, trait: Trait, what: string): boolean {
    const why = this.granted
      ? 'it must be proposed before the phase of arbitration'
      : !hasTrait(world, maker, trait) && `it does not have the trait ${trait.name}`;
    if (why) this.drop(world, maker, what, why);
    return !why;
  }

  /** Every dropped part is counted, but each kind of fault is told only once for a species. */
  drop(world: World, entity: number, what: string, why: string): void {
    const { totals } = world.speciesOf(entity);
    totals.dropped = (totals.dropped ?? 0) + 1;
    this.tell(world, entity, `Dropped ${what}`, why);
  }

  /** For a sound part that this creature's body has no use for. One mind may serve many bodies, so that is not counted. */
  ignore(world: World, entity: number, what: string, why: string): void {
    this.tell(world, entity, `Ignored ${what}`, why);
  }

  private tell(world: World, entity: number, what: string, why: string): void {
    const { name } = world.speciesOf(entity);
    const kind = `${name} ${what} ${why}`;
    if (this.reported.has(kind) || this.reported.size >= 1000) return;
    this.reported.add(kind);
    world.notify(`${what} by ${name} ${world.identity.name.get(entity) ?? world.identity.uid[entity]}: ${why}.`);
  }
}
