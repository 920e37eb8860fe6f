/** One run of the arena. Both sides are members of the one species, told apart only by a table of their uids. */

import { NOBODY } from '../../../engine/define/core.ts';
import { kill } from '../../../engine/ecs/births-and-deaths.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import { Random } from '../../../engine/math/random.ts';
import type { Placement } from '../../../engine/run/plan.ts';
import { Run } from '../../sandbox/run.ts';
import type { Checkpoint } from '../../sandbox/sandbox.ts';
import { heredityWriter } from './breeding-true.ts';
import { placementFor, replaceMembers } from './placing.ts';
import { shuffled } from './samples.ts';

/** What a side's creatures and all their descendants came to. */
export interface ArenaScores {
  /** Energy taken in from anything but their own side, in the species' own units. */
  readonly intake: number;
  /** Children that outlived the tick of their birth. */
  readonly offspring: number;
  /** Those alive at the end. */
  readonly survivors: number;
}

export interface Terms {
  readonly world: Checkpoint;
  readonly species: string;
  /** For each side, a placement for each creature of its sample. */
  readonly sides: readonly (readonly Placement[])[];
  readonly count: number;
  readonly energy: number;
  readonly ticks: number;
}

/** One that was placed, with its descendants. */
interface Family {
  readonly scores: { -readonly [Name in keyof ArenaScores]: number };
  writeHeredity(child: number): void;
}

export class Bout {
  /** By side. */
  readonly scores = [0, 1].map(() => ({ intake: 0, offspring: 0, survivors: 0 }));
  private readonly run: Run;
  private readonly species: Species;
  private readonly end: number;
  /** By uid, for those that were alive as the tick began. */
  private families: Map<number, Family>;
  private made: number;

  /** The sides take the spots and the places in birth order by turns, and `leader` is the side that begins. */
  constructor(
    { world: { blueprint, snapshot }, species, sides, count, energy, ticks }: Terms,
    seed: number,
    leader: number,
  ) {
    // A scheduled command could remove a side, or reseed and so make every seed's bout the same.
    this.run = new Run({ ...blueprint, schedule: [], varying: undefined, atStart: undefined }, snapshot);
    const { world, scripts } = this.run;
    scripts.muted = true;
    this.run.perform({ verb: 'drive', helm: undefined });
    world.stop = undefined;
    world.reseed(seed);
    this.species = world.speciesNamed(species);
    this.end = world.tick + ticks;
    const drawn = sides.map((placements) => shuffled(placements, new Random(seed, 'arena draw')));
    const order = Array.from({ length: 2 * count }, (_, place) => (place + leader) % 2);
    const placements = order.map((side, place) => drawn[side][Math.floor(place / 2) % drawn[side].length]);
    replaceMembers(world, placementFor(blueprint, species, {}), placements, energy);
    this.families = new Map(
      this.species
        .living()
        .map((entity, place) => [
          world.identity.uid[entity],
          { scores: this.scores[order[place]], writeHeredity: heredityWriter(world, this.species, entity) },
        ]),
    );
    this.made = this.species.made;
    for (const scores of this.scores) scores.survivors = count;
    world.onIntake = (taker, amount, giver) => this.countIntake(taker, amount, giver);
  }

  /** A rule's `stop()` has cut it short. */
  get isStopped(): boolean {
    const { tick, stop } = this.run.world;
    return stop?.tick === tick && tick < this.end;
  }

  get isOver(): boolean {
    return this.run.world.tick >= this.end || this.isStopped || this.families.size === 0;
  }

  get ticksLeft(): number {
    return this.isOver ? 0 : this.end - this.run.world.tick;
  }

  advance(pause: () => boolean): void {
    this.run.advance(this.ticksLeft, () => {
      if (this.species.made !== this.made || this.species.count !== this.families.size) this.takeCensus();
      return this.isOver || pause();
    });
  }

  private countIntake(taker: number, amount: number, giver: number): void {
    const { uid } = this.run.world.identity;
    const scores = this.families.get(uid[taker])?.scores;
    if (scores && (giver === NOBODY || this.families.get(uid[giver])?.scores !== scores)) scores.intake += amount;
  }

  /** Those that a source, a nursery or a rule has added belong to neither side, and are taken out. */
  private takeCensus(): void {
    const { species, run } = this;
    const { world } = run;
    const families = new Map<number, Family>();
    for (const scores of this.scores) scores.survivors = 0;
    for (const entity of [...species.living()]) {
      const uid = world.identity.uid[entity];
      const family = this.families.get(uid) ?? this.admitChild(entity);
      if (family) {
        families.set(uid, family);
        family.scores.survivors++;
      } else kill(world, entity, NOBODY, 'removed');
    }
    // Formulas of a child's genes were worked out before those were written over.
    if (species.made !== this.made) species.own?.updateLifelong();
    this.families = families;
    this.made = species.made;
  }

  /** A child of two parents takes wholly after one of them, by lot. */
  private admitChild(child: number): Family | undefined {
    const { world } = this.run;
    const { parent, otherParent } = world.lineage;
    const parents = [parent[child], otherParent[child]].flatMap((uid) => this.families.get(uid) ?? []);
    if (parents.length === 0) return undefined;
    const family = parents[world.stream('arena parents').below(parents.length)];
    family.writeHeredity(child);
    family.scores.offspring++;
    return family;
  }
}
