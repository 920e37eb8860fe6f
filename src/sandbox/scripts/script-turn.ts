/** One species' script for one tick. It starts from the script's image, so nothing comes down from an earlier tick. */

import { Script } from '../../../components/behaviours/script.ts';
import { Belongings } from '../../../components/body/belongings.ts';
import type { Bid, Proposal } from '../../../components/seams/proposal.ts';
import { messageOf } from '../../../engine/base/errors.ts';
import { isRecord, normalised } from '../../../engine/base/json.ts';
import { grouped, LIMITS } from '../../../engine/base/limits.ts';
import { matching } from '../../../engine/ecs/queries.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import type { Perceiver } from '../../../systems/shared/perception.ts';
import { show, suggest } from '../../scenario/problems.ts';
import type { AuthoredValues } from './authored-values.ts';
import { OTHER_PARTS, RETURN_SLOT, STEERING } from './guest.ts';
import type { Interpreter, MachineUser } from './interpreter.ts';
import type { Image } from './machine.ts';
import { recalled, requireRoom } from './memory.ts';
import { Fault } from './script-error.ts';
import { ScriptQueries } from './script-queries.ts';
import { ScriptText } from './script-text.ts';

export interface TurnHost {
  readonly authored: AuthoredValues;
  log(creature: Perceiver, text: string): void;
  /** Runs a predicate ask, and gives nothing if it fails. */
  runPredicate(turn: ScriptTurn, creature: Perceiver, work: () => boolean): boolean | undefined;
}

function readParts(text: string): Record<string, unknown> {
  const most = LIMITS.scriptMemoryCharacters;
  if (text.length > most) throw new Fault('memory', `its proposal is over the limit of ${grouped(most)} characters`);
  let parts: unknown;
  try {
    parts = JSON.parse(text);
  } catch {
    // The script has tampered with how its values are written out.
  }
  if (!isRecord(parts)) throw new Fault('proposal', 'its proposal cannot be read');
  const unknown = Object.keys(parts).find((key) => !OTHER_PARTS.some((part) => part === key));
  if (unknown === undefined) return parts;
  throw new Fault(
    'proposal',
    `a proposal has no part called ${show(unknown)}. ${suggest(unknown, [...STEERING, ...OTHER_PARTS])}`,
    undefined,
    unknown,
  );
}

export class ScriptTurn implements MachineUser {
  readonly world: World;
  readonly species: Species;
  /** The creature whose proposal ends the turn. */
  readonly last: number | undefined;
  readonly services: MachineUser['services'];
  image: Image;
  /** After a fault the rest of the species proposes nothing in this tick, and its predicates refuse. */
  failed = false;
  private hasPredicates = false;
  private creature!: Perceiver;
  private readonly tick: number;
  private readonly interpreter: Interpreter;
  private readonly host: TurnHost;
  private readonly queries: ScriptQueries;
  private readonly budget: number;

  constructor(world: World, species: Species, interpreter: Interpreter, image: Image, host: TurnHost) {
    const { numbers } = interpreter;
    this.world = world;
    this.tick = world.tick;
    this.species = species;
    this.last = matching(world, species, species.members, [Script]).at(-1);
    this.interpreter = interpreter;
    this.host = host;
    this.image = image;
    this.budget = species.makeup.params(Script).budget;
    this.queries = new ScriptQueries(world, numbers, host.authored);
    this.services = {
      random(): undefined {
        numbers[0] = species.random.fraction();
      },
      look: () => this.queries.look(),
      detail: (what) => this.queries.detail(what),
      log: (text) => void host.log(this.creature, text),
    };
  }

  get isCurrent(): boolean {
    return this.world.tick === this.tick;
  }

  get returning(): boolean {
    return this.hasPredicates && !this.failed && this.isCurrent;
  }

  /** Throws a Fault. */
  propose(creature: Perceiver): Proposal {
    try {
      return this.readProposal(creature);
    } catch (error) {
      throw error instanceof Fault && error.line === undefined ? this.located(error) : error;
    }
  }

  /** A fault that came after `propose` had returned is in what it returned. */
  private located(fault: Fault): Fault {
    const returned = this.interpreter.numbers[RETURN_SLOT];
    if (returned < 0) return fault;
    const text = new ScriptText(this.species.makeup.params(Script).source);
    const [assignment] = returned === 0 && fault.key === undefined ? text.assignmentsToSelf : [];
    if (assignment) return new Fault(fault.kind, `${fault.message}. ${assignment.message}`, assignment.line);
    return new Fault(fault.kind, fault.message, text.lineOfProposal(returned, fault.key));
  }

  private readProposal(creature: Perceiver): Proposal {
    const { interpreter } = this;
    const { numbers } = interpreter;
    this.creature = creature;
    interpreter.occupy(this);
    this.queries.introduce(creature);
    numbers[RETURN_SLOT] = -1;
    const text = interpreter.call('turn', this.budget);
    const proposal = text === undefined ? {} : readParts(text);
    for (let i = 0; i < STEERING.length; i++) if (!Number.isNaN(numbers[i])) proposal[STEERING[i]] = numbers[i];
    if (Array.isArray(proposal.transfer)) for (const offer of proposal.transfer) this.takeOffer(creature, offer);
    if (proposal.memory !== undefined) this.takeMemory(creature, proposal);
    return proposal;
  }

  private takeOffer(creature: Perceiver, offer: unknown): void {
    if (!isRecord(offer)) return;
    const { ask, bid } = offer;
    if (isRecord(bid)) {
      const other = creature.overlapping(offer.other);
      requireRoom(this.world, creature.entity, bid.promise);
      if (other) requireRoom(this.world, other.entity, bid.memory);
    }
    if (!Array.isArray(ask) || ask[0] !== 'predicate') return;
    this.hasPredicates = true;
    offer.ask = (mine: Bid, theirs: Bid) =>
      this.host.runPredicate(this, creature, () => {
        this.creature = creature;
        this.interpreter.occupy(this);
        this.interpreter.numbers[0] = Number(ask[1]);
        return this.interpreter.call('ask', this.budget, JSON.stringify([mine, theirs])) !== undefined;
      });
  }

  private takeMemory({ entity }: Perceiver, proposal: Record<string, unknown>): void {
    const { world } = this;
    const { memory } = proposal;
    if (!isRecord(memory))
      throw new Fault('proposal', `memory must be an object, but it is ${show(memory)}`, undefined, 'memory');
    requireRoom(world, entity, memory);
    if (this.species.makeup.has(Belongings)) return;
    try {
      world.columns(Script).memory.set(entity, normalised({ ...recalled(world, entity), ...memory }));
    } catch (error) {
      throw new Fault('proposal', `its memory cannot be kept: ${messageOf(error)}`);
    }
    proposal.memory = undefined;
  }
}
