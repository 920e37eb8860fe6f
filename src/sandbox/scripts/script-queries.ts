/** Answers what a script asks about the creatures that it has met in this tick. */
import { Sense } from '../../../components/seams/senses.ts';
import { Motion } from '../../../components/seams/steering.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { Perceiver, type Seen } from '../../../systems/shared/perception.ts';
import type { AuthoredValues } from './authored-values.ts';
import { DETAILS, HEAD, ROW, ROWS } from './guest.ts';
import { abridged, jsonOf, recalled } from './memory.ts';

export class ScriptQueries {
  /** The guest knows each by its place in this list. */
  private readonly met: Seen[] = [];
  private readonly world: World;
  private readonly numbers: Float64Array;
  private readonly authored: AuthoredValues;

  constructor(world: World, numbers: Float64Array, authored: AuthoredValues) {
    this.world = world;
    this.numbers = numbers;
    this.authored = authored;
  }

  introduce(creature: Perceiver): void {
    this.numbers[0] = this.met.length;
    this.describe(creature, HEAD);
  }

  /** Writes as much of a creature's `sensed` or `overlaps` as there are rows for. */
  look(): undefined {
    const { numbers, met } = this;
    const creature = met[numbers[0]];
    const list = creature instanceof Perceiver ? (numbers[1] ? creature.overlaps : creature.sensed) : [];
    const part = list.slice(numbers[2], numbers[2] + ROWS);
    numbers[0] = list.length;
    numbers[1] = met.length;
    numbers[2] = part.length;
    for (let i = 0; i < part.length; i++) this.describe(part[i], HEAD + i * ROW);
  }

  /** As JSON. Memory, inventory and readings are told only of a creature whose turn it has been. */
  detail(what: string): string | undefined {
    const { world } = this;
    const one = this.met[this.numbers[0]];
    if (!one) return undefined;
    const species = world.speciesOf(one.entity);
    const { makeup } = species;
    if (what === 'kind') return jsonOf([makeup.localName, ...makeup.tags]);
    const visible = DETAILS.find((key) => key === what);
    if (visible) return jsonOf(one[visible]);
    if (what === 'vars') return jsonOf(this.authored.varsOf(one.entity));
    if (what === 'fields') return jsonOf(this.authored.fieldsNear(one.entity, 0, 0));
    if (!(one instanceof Perceiver)) return undefined;
    if (what === 'shared') return jsonOf(this.authored.shared());
    if (what === 'fieldsAt') return jsonOf(this.authored.fieldsNear(one.entity, this.numbers[1], this.numbers[2]));
    if (what === 'memory') return jsonOf(abridged(recalled(world, one.entity)));
    if (what === 'inventory') return jsonOf(one.inventory);
    if (what === 'limits') return jsonOf(makeup.one(Motion) ?? { maxTurn: 0, maxThrust: 0 });
    if (what !== 'readings') return jsonOf(recalled(world, one.entity)[what.slice('memory.'.length)]);
    const row = world.identity.row[one.entity];
    return jsonOf(Object.fromEntries(makeup.all(Sense).map(({ name }) => [name, [...species.block(name).row(row)]])));
  }

  /** The order is the one that the guest's Sighting reads. */
  private describe(one: Seen, at: number): void {
    const { numbers } = this;
    this.met.push(one);
    numbers[at] = one.id;
    numbers[at + 1] = one.x;
    numbers[at + 2] = one.y;
    numbers[at + 3] = one.vx;
    numbers[at + 4] = one.vy;
    numbers[at + 5] = one.rotation;
    numbers[at + 6] = one.radius;
    numbers[at + 7] = one.energy;
    numbers[at + 8] = one.steps;
    numbers[at + 9] = +one.mobile;
    numbers[at + 10] =
      +one.solid | (+one.corpse << 1) | (+one.justCollided << 2) | (+one.trades << 3) | (+one.feeds << 4);
    numbers[at + 11] = this.world.identity.species[one.entity];
  }
}
