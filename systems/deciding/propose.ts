import { Belongings } from '../../components/body/belongings.ts';
import { Behaviour, type Privilege, type Proposal } from '../../components/seams/proposal.ts';
import { Intent, Mind } from '../../components/seams/steering.ts';
import { messageOf } from '../../engine/base/errors.ts';
import { isRecord, type Json, normalised } from '../../engine/base/json.ts';
import type { Trait } from '../../engine/define/trait.ts';
import type { Store } from '../../engine/ecs/columns.ts';
import { forAlike } from '../../engine/ecs/own-params.ts';
import { carries, hasTrait } from '../../engine/ecs/queries.ts';
import type { Species } from '../../engine/ecs/species.ts';
import { wrapAngle } from '../../engine/math/exact.ts';
import { fold } from '../../engine/math/hasher.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { defineJointSystem } from '../../engine/run/define-system.ts';
import { PendingActions } from '../shared/pending-actions.ts';
import { Perceiver, Seen, Surroundings, visionOf } from '../shared/perception.ts';
import type { Reach } from '../shared/reach.ts';
import { reachOf } from '../shared/reach.ts';
import { ScriptRunnerSlot } from '../shared/script-runner.ts';
import { checkChild, checkList, checkOffer, checkProperties, checkRecord, requireThat } from './check-proposal.ts';
import type { Unheeded } from './unheeded.ts';
import { NO_MIND, unheededBy } from './unheeded.ts';

/** Takes down one tick's proposals: steering goes into the intent, and the rest into the pending actions. */
class ProposalCollector implements Privilege {
  private readonly surroundings: Surroundings;
  private readonly pending: PendingActions;
  private readonly intent: Store<typeof Intent.columns>;
  private self!: Perceiver;
  private offersMade = 0;
  private survey: Json | undefined;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
    this.pending = PendingActions.of(surroundings.world);
    this.intent = surroundings.world.columns(Intent);
  }

  collect({ species, members }: Group): void {
    const reach = reachOf(this.surroundings.world, species);
    forAlike(species, members, (alike) => this.collectAlike(species, alike, reach));
  }

  private collectAlike(species: Species, members: readonly number[], reach: Reach | undefined): void {
    const { surroundings, intent } = this;
    const { makeup } = species;
    const { world } = surroundings;
    const behaviours = makeup
      .fillers(Behaviour)
      .flatMap((trait) => makeup.offeredBy(trait, Behaviour).map((propose) => ({ trait, propose })));
    const vision = visionOf(surroundings, species, members, reach);
    const mind = makeup.fillers(Behaviour).find((trait) => trait.fills?.includes(Mind));
    const body = unheededBy(makeup);
    for (const entity of members) {
      const self = new Perceiver(surroundings, entity, vision);
      const steers = mind !== undefined && carries(world, species, entity, mind);
      this.self = self;
      this.offersMade = 0;
      if (steers) {
        intent.target[entity] = self.rotation;
        intent.targetAngle[entity] = self.thrustAngle;
        intent.thrust[entity] = 0;
      }
      for (let i = 0; i < behaviours.length; i++) {
        if (!carries(world, species, entity, behaviours[i].trait)) continue;
        try {
          const proposal = behaviours[i].propose(self, this);
          requireThat(isRecord(proposal), 'it must be a mapping');
          if (steers) this.steer(proposal);
          this.reportUnheeded(proposal, steers ? body : NO_MIND);
          this.record(proposal);
        } catch (error) {
          this.pending.drop(world, entity, 'a proposal', messageOf(error));
        }
      }
    }
  }

  map(): Json {
    const { surroundings } = this;
    const { body, species } = surroundings.world;
    const entry = (entity: number): object => {
      const seen = new Seen(surroundings, entity, body.x[entity], body.y[entity]);
      const { id, name, type, x, y, vx, vy, rotation, radius, energy, mobile, solid, corpse, color } = seen;
      return {
        id,
        name,
        type,
        x,
        y,
        vx,
        vy,
        rotation,
        radius,
        energy,
        mobile,
        solid,
        corpse,
        color,
        tags: surroundings.world.speciesOf(entity).makeup.tags,
      };
    };
    this.survey ??= normalised(species.flatMap((one) => one.everyone().map(entry)));
    return this.survey;
  }

  own(trait: Trait, column: string): Json | undefined {
    return (this.surroundings.world.columns(trait)[column] as Map<number, Json>).get(this.self.entity);
  }

  runScript(): Proposal {
    const { world } = this.surroundings;
    const { runner } = world.scratch(ScriptRunnerSlot);
    requireThat(runner !== undefined, 'nothing here runs scripts');
    return runner.propose(world, this.self);
  }

  private steer({ acceleration, rotation, thrustAngle }: Proposal): void {
    const { intent } = this;
    const { entity } = this.self;
    if (acceleration !== undefined && this.isNumber(acceleration, 'an acceleration'))
      intent.thrust[entity] = acceleration;
    if (rotation !== undefined && this.isNumber(rotation, 'a rotation')) intent.target[entity] = wrapAngle(rotation);
    if (thrustAngle !== undefined && this.isNumber(thrustAngle, 'a thrust angle'))
      intent.targetAngle[entity] = wrapAngle(thrustAngle);
  }

  private reportUnheeded(proposal: Proposal, unheeded: Unheeded): void {
    for (const key in proposal) {
      const why = unheeded.get(key);
      if (why === '' || !proposal[key as keyof Proposal]) continue;
      const { world } = this.surroundings;
      if (why) this.pending.ignore(world, this.self.entity, `the ${key} proposed`, why);
      else this.pending.drop(world, this.self.entity, `the part ${key.slice(0, 40)}`, 'a proposal has no such part');
    }
  }

  private isNumber(value: unknown, what: string): boolean {
    const sound = typeof value === 'number' && Math.abs(value) <= 1e12;
    if (!sound)
      this.pending.drop(this.surroundings.world, this.self.entity, what, 'it must be a number from -1e12 to 1e12');
    return sound;
  }

  /** A faulty part is dropped alone, and the rest of the proposal stands. */
  private attempt(what: string, record: () => unknown): void {
    try {
      record();
    } catch (error) {
      this.pending.drop(this.surroundings.world, this.self.entity, what, messageOf(error));
    }
  }

  private record({ transfer, spawn, fireTorpedo, memory, properties }: Proposal): void {
    if (transfer !== undefined)
      this.attempt('a transfer', () => this.recordOffers(checkList(transfer, 4 * this.self.overlaps.length)));
    if (spawn !== undefined) this.attempt('a spawn', () => this.recordSpawn(checkList(spawn)));
    if (fireTorpedo) this.pending.proposeShot(this.surroundings.world, this.self.entity);
    if (memory !== undefined) this.attempt('a memory', () => this.recordMemory(memory));
    if (properties !== undefined) {
      this.attempt('properties', () =>
        this.pending.properties.push({
          entity: this.self.entity,
          changes: checkProperties(this.surroundings.world, this.self.entity, properties),
        }),
      );
    }
  }

  private recordOffers(offers: readonly unknown[]): void {
    const { world } = this.surroundings;
    for (const offer of offers) {
      const key = fold(world.keyOf(this.self.entity), this.offersMade++);
      this.attempt('an offer', () => this.pending.offers.push(checkOffer(world, this.self, offer, key)));
    }
  }

  private recordSpawn(records: readonly unknown[]): void {
    const { world } = this.surroundings;
    const children = records.map((record) => checkChild(world, this.self.entity, record));
    this.pending.proposeChildren(world, this.self.entity, children);
  }

  private recordMemory(memory: unknown): void {
    const { entity } = this.self;
    requireThat(hasTrait(this.surroundings.world, entity, Belongings), 'it does not have the trait belongings');
    this.pending.memories.push({ entity, record: checkRecord(memory) });
  }
}

export const propose = defineJointSystem({
  name: 'propose',
  phase: 'deciding',
  reads: ['vision'],
  about: 'Each behaviour looks about and makes a proposal. A malformed or dishonest part is dropped and reported.',
  trait: Behaviour,
  runsJobs: true,
  run(world, groups): void {
    const collector = new ProposalCollector(new Surroundings(world));
    for (const group of groups) collector.collect(group);
  },
});
