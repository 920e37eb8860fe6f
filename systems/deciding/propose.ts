import { Belongings } from '../../components/belongings.ts';
import { Gun } from '../../components/gun.ts';
import { Behaviour, type Privilege, type Proposal } from '../../components/proposal.ts';
import { Intent, Mind } from '../../components/steering.ts';
import type { Store } from '../../engine/columns.ts';
import { messageOf } from '../../engine/errors.ts';
import { fold } from '../../engine/hasher.ts';
import { isRecord, type Json, normalised } from '../../engine/json.ts';
import { wrapAngle } from '../../engine/math.ts';
import { defineJointSystem, type Group } from '../../engine/system.ts';
import type { Trait } from '../../engine/trait.ts';
import { Docket, type Launch } from '../arbitration/docket.ts';
import { outlookOf, Perceiver, Scene, Seen } from '../sensing/perception.ts';
import { ScriptSocket } from './script-socket.ts';
import { insist, vetChild, vetList, vetOffer, vetProperties, vetRecord } from './vet.ts';

/** Takes down one tick's proposals: steering goes into the intent, and the rest onto the docket. */
class Clerk implements Privilege {
  private readonly scene: Scene;
  private readonly docket: Docket;
  private readonly intent: Store<typeof Intent.columns>;
  private self!: Perceiver;
  private offersMade = 0;
  private survey: Json | undefined;

  constructor(scene: Scene) {
    this.scene = scene;
    this.docket = Docket.of(scene.world);
    this.intent = scene.world.columns(Intent);
  }

  hear({ species, members }: Group): void {
    const { scene, intent } = this;
    const { makeup } = species;
    const behaviours = makeup.all(Behaviour);
    const outlook = outlookOf(scene.world, species);
    const steers = makeup.fillers(Behaviour).some((trait) => trait.fills?.includes(Mind));
    for (const entity of members) {
      const self = new Perceiver(scene, entity, outlook);
      this.self = self;
      this.offersMade = 0;
      if (steers) {
        intent.target[entity] = self.rotation;
        intent.targetAngle[entity] = self.thrustAngle;
        intent.thrust[entity] = 0;
      }
      for (let i = 0; i < behaviours.length; i++) {
        try {
          const proposal = behaviours[i](self, this);
          insist(isRecord(proposal), 'it must be a mapping');
          if (steers) this.steer(proposal);
          this.file(proposal);
        } catch (error) {
          this.docket.drop(scene.world, entity, 'a proposal', messageOf(error));
        }
      }
    }
  }

  map(): Json {
    const { scene } = this;
    const { body, species } = scene.world;
    const entry = (entity: number): object => {
      const seen = new Seen(scene, entity, body.x[entity], body.y[entity]);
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
        tags: scene.world.speciesOf(entity).makeup.tags,
      };
    };
    this.survey ??= normalised(species.flatMap((one) => one.everyone().map(entry)));
    return this.survey;
  }

  own(trait: Trait, column: string): Json | undefined {
    return (this.scene.world.columns(trait)[column] as Map<number, Json>).get(this.self.entity);
  }

  runScript(): Proposal {
    const { world } = this.scene;
    const { runner } = world.scratch(ScriptSocket);
    insist(runner !== undefined, 'nothing here runs scripts');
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

  private isNumber(value: unknown, what: string): boolean {
    const sound = typeof value === 'number' && Math.abs(value) <= 1e12;
    if (!sound) this.docket.drop(this.scene.world, this.self.entity, what, 'it must be a number from -1e12 to 1e12');
    return sound;
  }

  /** A faulty part is dropped alone, and the rest of the proposal stands. */
  private attempt(what: string, file: () => unknown): void {
    try {
      file();
    } catch (error) {
      this.docket.drop(this.scene.world, this.self.entity, what, messageOf(error));
    }
  }

  private file({ transfer, spawn, fireTorpedo, memory, properties }: Proposal): void {
    if (transfer !== undefined)
      this.attempt('a transfer', () => this.fileOffers(vetList(transfer, 4 * this.self.overlaps.length)));
    if (spawn !== undefined) this.attempt('a spawn', () => this.fileSpawn(vetList(spawn)));
    if (fireTorpedo) this.attempt('a shot', () => this.fileShot());
    if (memory !== undefined) this.attempt('a memory', () => this.fileMemory(memory));
    if (properties !== undefined) {
      this.attempt('properties', () =>
        this.docket.properties.push({ entity: this.self.entity, changes: vetProperties(properties) }),
      );
    }
  }

  private fileOffers(offers: readonly unknown[]): void {
    const { world } = this.scene;
    for (const offer of offers) {
      const key = fold(world.keyOf(this.self.entity), this.offersMade++);
      this.attempt('an offer', () => this.docket.offers.push(vetOffer(world, this.self, offer, key)));
    }
  }

  private fileSpawn(records: readonly unknown[]): void {
    const { world } = this.scene;
    const children = records.map((record) => vetChild(world, world.speciesOf(this.self.entity), record));
    // Several behaviours' children make one spawn, so that the same energy cannot pay twice.
    const earlier = this.docket.spawns.at(-1)?.maker === this.self.entity ? this.docket.spawns.pop()?.children : [];
    const all = [...(earlier ?? []), ...children];
    if (all.length > 0) this.docket.spawns.push({ ...this.launch(), children: all });
  }

  private fileShot(): void {
    insist(this.scene.world.speciesOf(this.self.entity).makeup.has(Gun), 'it does not have the trait gun');
    if (this.docket.shots.at(-1)?.maker !== this.self.entity) this.docket.shots.push({ ...this.launch(), paid: false });
  }

  private fileMemory(memory: unknown): void {
    const { entity } = this.self;
    insist(this.scene.world.speciesOf(entity).makeup.has(Belongings), 'it does not have the trait belongings');
    this.docket.memories.push({ entity, record: vetRecord(memory) });
  }

  private launch(): Launch {
    const { x, y, heading } = this.scene.world.body;
    const maker = this.self.entity;
    return { maker, x: x[maker], y: y[maker], heading: heading[maker] };
  }
}

export const propose = defineJointSystem({
  name: 'propose',
  phase: 'deciding',
  about: 'Each behaviour looks about and makes a proposal. A malformed or dishonest part is dropped and reported.',
  trait: Behaviour,
  run(world, groups): void {
    const clerk = new Clerk(new Scene(world));
    for (const group of groups) clerk.hear(group);
  },
});
