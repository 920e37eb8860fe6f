/** What behaviours perceive. Each field is read from the columns when it is asked for, so an unread one costs nothing. */

import { coloursOf } from '../../components/appearance/colours.ts';
import { Belongings, bondsOf, inventoryOf, memoryOf } from '../../components/body/belongings.ts';
import { Energy } from '../../components/body/energy.ts';
import { isSolid } from '../../components/body/solid.ts';
import { Thrust } from '../../components/motion/thrust.ts';
import { Velocity } from '../../components/motion/velocity.ts';
import type { Rgb, Self, Sighting } from '../../components/seams/proposal.ts';
import { Motion } from '../../components/seams/steering.ts';
import { Vision } from '../../components/senses/vision.ts';
import type { Json, JsonRecord } from '../../engine/base/json.ts';
import { ALIVE } from '../../engine/define/core.ts';
import { isAlive } from '../../engine/ecs/births-and-deaths.ts';
import type { Store } from '../../engine/ecs/columns.ts';
import { carries, hasTrait } from '../../engine/ecs/queries.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { bearing, PI } from '../../engine/math/exact.ts';
import type { Random } from '../../engine/math/random.ts';
import type { Survey } from '../../engine/space/survey.ts';
import { Vicinity } from '../../engine/space/vicinity.ts';
import type { Reach } from './reach.ts';
import { reachOf } from './reach.ts';

/** The world as it stands while everyone decides. Nothing may move, grow or be born while one is in use. */
export class Surroundings {
  readonly world: World;
  readonly vicinity: Vicinity;
  readonly thrust: Store<typeof Thrust.columns>;
  readonly velocity: Store<typeof Velocity.columns>;
  /** By species: 1 if it has a way of moving. */
  private readonly mobile: readonly number[];
  private readonly identity: World['identity'];

  constructor(world: World) {
    this.world = world;
    this.vicinity = new Vicinity(world);
    this.thrust = world.columns(Thrust);
    this.velocity = world.columns(Velocity);
    this.mobile = world.species.map(({ makeup }) => +makeup.has(Motion));
    this.identity = world.identity;
  }

  isMobile(entity: number): boolean {
    return this.mobile[this.identity.species[entity]] === 1 && this.identity.state[entity] === ALIVE;
  }
}

/** Something with no colour of its own is seen as white. */
function rgbOf(own: number): Rgb {
  return own ? [(own >> 16) & 255, (own >> 8) & 255, own & 255] : [255, 255, 255];
}

export class Seen implements Sighting {
  readonly x: number;
  readonly y: number;
  /** Nearly every behaviour asks this of all that it sees, so it is read at once. */
  readonly mobile: boolean;
  /** For the systems. Behaviours are given only the Sighting. */
  readonly entity: number;
  protected readonly surroundings: Surroundings;

  constructor(surroundings: Surroundings, entity: number, x: number, y: number) {
    this.surroundings = surroundings;
    this.entity = entity;
    this.x = x;
    this.y = y;
    this.mobile = surroundings.isMobile(entity);
  }

  get id(): number {
    return this.surroundings.world.identity.uid[this.entity];
  }
  get name(): string | undefined {
    return this.surroundings.world.identity.name.get(this.entity) as string | undefined;
  }
  get vx(): number {
    return this.surroundings.velocity.vx[this.entity];
  }
  get vy(): number {
    return this.surroundings.velocity.vy[this.entity];
  }
  get rotation(): number {
    return this.surroundings.world.body.heading[this.entity];
  }
  get thrustAngle(): number {
    return this.surroundings.thrust.thrustAngle[this.entity];
  }
  get radius(): number {
    return this.surroundings.world.body.radius[this.entity];
  }
  get energy(): number {
    return this.surroundings.world.body.energy[this.entity];
  }
  get steps(): number {
    return this.surroundings.world.ageOf(this.entity);
  }
  get solid(): boolean {
    return isSolid(this.surroundings.world, this.entity);
  }
  get corpse(): boolean {
    return !isAlive(this.surroundings.world, this.entity);
  }
  get trades(): boolean {
    return hasTrait(this.surroundings.world, this.entity, Belongings);
  }
  get feeds(): boolean {
    return hasTrait(this.surroundings.world, this.entity, Energy);
  }
  get justCollided(): boolean {
    return this.surroundings.thrust.justCollided[this.entity] === 1;
  }
  get color(): Rgb {
    return rgbOf(coloursOf(this.surroundings.world, 'body')[this.entity]);
  }
  get eyeColor(): Rgb {
    return rgbOf(coloursOf(this.surroundings.world, 'eye')[this.entity]);
  }
  get coreColor(): Rgb {
    return rgbOf(coloursOf(this.surroundings.world, 'core')[this.entity]);
  }
  get boundTo(): readonly number[] {
    return bondsOf(this.surroundings.world, this.entity);
  }
  get type(): string {
    return this.surroundings.world.speciesOf(this.entity).makeup.localName;
  }

  is(flag: string): boolean {
    return this.surroundings.world.speciesOf(this.entity).makeup.is(flag);
  }
}

/** One species' means of perceiving: none, if it has no vision. */
export interface VisionSettings {
  readonly species: Species;
  readonly range: number;
  /** @internal */
  readonly ahead: Survey;
  /** @internal */
  readonly touching: Survey;
  /** Limits what it overlaps. */
  readonly reach?: Reach;
}

const BLIND = { sees: [], range: 0, neighbourhood: 0, stopsAtWalls: false };

/** It is quickest for the `members`, taken in order. */
export function visionOf(
  { world, vicinity }: Surroundings,
  species: Species,
  members: readonly number[],
  reach = reachOf(world, species),
): VisionSettings {
  const {
    sees,
    range,
    neighbourhood: limit,
    stopsAtWalls = false,
  } = species.makeup.has(Vision) ? species.makeup.params(Vision) : BLIND;
  const among = sees?.map((name) => world.speciesNamed(name)) ?? world.species;
  return {
    species,
    range,
    reach,
    ahead: vicinity.survey(members, { among, range, ownShare: 0, share: 1, limit, aheadOnly: true, stopsAtWalls }),
    touching: vicinity.survey(members, {
      among,
      range: 0,
      ownShare: 1,
      share: 1,
      limit,
      aheadOnly: false,
      stopsAtWalls,
    }),
  };
}

export class Perceiver extends Seen implements Self {
  private readonly vision: VisionSettings;
  private ahead: Seen[] | undefined = undefined;
  private touching: Seen[] | undefined = undefined;

  constructor(surroundings: Surroundings, entity: number, vision: VisionSettings) {
    super(surroundings, entity, 0, 0);
    this.vision = vision;
  }

  get memory(): JsonRecord {
    return memoryOf(this.surroundings.world, this.entity);
  }
  get inventory(): readonly Json[] {
    return inventoryOf(this.surroundings.world, this.entity);
  }
  get random(): Random {
    return this.vision.species.random;
  }

  get sensed(): readonly Seen[] {
    this.ahead ??= this.look(this.vision.ahead);
    return this.ahead;
  }

  get overlaps(): readonly Seen[] {
    if (!this.touching) {
      const [near, { reach }] = [this.look(this.vision.touching), this.vision];
      this.touching = reach ? near.filter(({ entity }) => reach(this.entity, entity)) : near;
    }
    return this.touching;
  }

  /** The one that it overlaps with this id or name. The list is in order of id, so a crowd can be searched by halves. */
  overlapping(id: unknown): Seen | undefined {
    const { overlaps } = this;
    if (typeof id !== 'number') return typeof id === 'string' ? overlaps.find(({ name }) => name === id) : undefined;
    let [low, high] = [0, overlaps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (overlaps[middle].id < id) low = middle + 1;
      else high = middle;
    }
    return overlaps[low]?.id === id ? overlaps[low] : undefined;
  }

  bearing(x: number, y: number): number {
    return x === 0 && y === 0 ? this.random.between(-PI, PI) : bearing(x, y);
  }

  private look(survey: Survey): Seen[] {
    const { surroundings, entity, vision } = this;
    if (!carries(surroundings.world, vision.species, entity, Vision)) return [];
    const seen = new Array<Seen>(survey.of(entity).count);
    for (let n = 0; n < seen.length; n++)
      seen[n] = new Seen(surroundings, survey.entity(n), survey.dx(n), survey.dy(n));
    return seen;
  }
}
