/** One sandbox's scripts: it admits them, gives each species its turn, and keeps their faults and console lines. */

import { Script } from '../../../components/behaviours/script.ts';
import type { Proposal } from '../../../components/seams/proposal.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { Random } from '../../../engine/math/random.ts';
import type { Plan } from '../../../engine/run/plan.ts';
import type { Perceiver } from '../../../systems/shared/perception.ts';
import { type Problem, ScenarioError } from '../../scenario/problems.ts';
import type { ScriptScope } from '../../scenario/script-scopes.ts';
import { AuthoredValues } from './authored-values.ts';
import { currentWatcher, requireEngine } from './engine.ts';
import { LONGEST_LINE } from './guest.ts';
import type { MachineUser, Program } from './interpreter.ts';
import { Fault, ScriptError } from './script-error.ts';
import { ScriptText } from './script-text.ts';
import { ScriptTurn } from './script-turn.ts';

export interface ScriptLine {
  readonly tick: number;
  readonly species: string;
  /** Absent for a line from a script's top level, and for the note of how many lines were left out. */
  readonly uid?: number;
  readonly text: string;
}

/** Between two calls of `takeLines`. */
const MOST_LINES = 1000;
const MOST_ADVICE = 5;

function scriptName(makeup: Makeup): string {
  return makeup.params(Script).name ?? `the script of ${makeup.name}`;
}

/** Throws a Fault. A program depends on its source alone, so the top level's Math.random has a stream of its own. */
function programOf(makeup: Makeup): Program {
  const interpreter = requireEngine();
  const { source } = makeup.params(Script);
  return interpreter.program(source, () => {
    const [random, watcher] = [new Random(0, 'script'), currentWatcher()];
    const text = new ScriptText(source);
    const lines = text.assignmentsToSelf.slice(0, MOST_ADVICE).map(({ line, message }) => `Line ${line}: ${message}`);
    const services: MachineUser['services'] = {
      random(): undefined {
        interpreter.numbers[0] = random.fraction();
      },
      look: () => undefined,
      detail: () => undefined,
      log(line): undefined {
        if (lines.length < MOST_LINES) lines.push(line.slice(0, LONGEST_LINE));
      },
    };
    const compile = (): Program => ({
      image: interpreter.compile({ services, image: interpreter.blank, returning: false }, text.marked),
      lines,
    });
    watcher?.before(scriptName(makeup), makeup.name);
    try {
      return watcher?.around ? watcher.around(compile) : compile();
    } catch (error) {
      const { bracket } = text;
      if (!(error instanceof Fault && error.kind === 'error' && bracket)) throw error;
      throw new Fault('error', `${error.message}. ${bracket}`, error.line);
    } finally {
      watcher?.after(scriptName(makeup), makeup.name);
    }
  });
}

export class Scripts {
  /** The first of this tick. */
  fault: ScriptError | undefined;
  /** Console lines are thrown away, as when ticks are run for a second time. */
  muted = false;
  /** @internal By species, from the blueprint in force. */
  scopes: ReadonlyMap<string, ScriptScope> = new Map();
  private turn: ScriptTurn | undefined;
  private sources = new Map<string, string>();
  private readonly lines: ScriptLine[] = [];
  private unkept = 0;

  /** Throws a ScenarioError if a script cannot start. Its problems have the script as their file, and a line in it. */
  admit(plan: Plan, tick: number): void {
    const scripted = plan.species.filter((makeup) => makeup.has(Script));
    const problems: Problem[] = [];
    const lines: ScriptLine[] = [];
    for (const makeup of scripted) {
      if (this.sources.get(makeup.name) === makeup.params(Script).source) continue;
      try {
        lines.push(...programOf(makeup).lines.map((text) => ({ tick, species: makeup.name, text })));
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        const place = error.line === undefined ? {} : { line: error.line, column: 1 };
        // One with a name of its own is known by that.
        const field = makeup.params(Script).name ? undefined : `species.${makeup.name}.script.source`;
        problems.push({ file: scriptName(makeup), ...place, field, message: error.message });
        if (error.kind === 'time') break;
      }
    }
    if (problems.length > 0) throw new ScenarioError(problems);
    this.sources = new Map(scripted.map((makeup) => [makeup.name, makeup.params(Script).source]));
    for (const line of lines) this.keep(line);
  }

  propose(world: World, creature: Perceiver): Proposal {
    const species = world.speciesOf(creature.entity);
    const { makeup } = species;
    if (this.turn?.species !== species || !this.turn.isCurrent) {
      const { image } = programOf(makeup);
      this.turn = new ScriptTurn(world, species, requireEngine(), image, {
        authored: new AuthoredValues(world, species, this.scopes.get(species.name) as ScriptScope),
        log: ({ id }, text) => this.keep({ tick: world.tick, species: species.name, uid: id, text }),
        runPredicate: (turn, asker, work) => {
          currentWatcher()?.before(scriptName(makeup), makeup.name);
          const accepted = this.attempt(turn, asker, work);
          currentWatcher()?.after(scriptName(makeup), makeup.name);
          return accepted;
        },
      });
      currentWatcher()?.before(scriptName(makeup), makeup.name);
    }
    const { turn } = this;
    const proposal = this.attempt(turn, creature, () => turn.propose(creature));
    if (creature.entity === turn.last) currentWatcher()?.after(scriptName(makeup), makeup.name);
    return proposal ?? {};
  }

  requireReady(): void {
    if (this.sources.size > 0) requireEngine();
  }

  stopIfFaulty(): void {
    const { fault } = this;
    this.fault = undefined;
    if (fault) throw fault;
  }

  /** For when the tick that was under way is given up. */
  forgetTick(): void {
    this.fault = undefined;
    this.turn = undefined;
    this.muted = false;
  }

  takeLines(): ScriptLine[] {
    const lines = this.lines.splice(0);
    const { tick, species } = lines.at(-1) ?? { tick: 0, species: '' };
    if (this.unkept > 0) lines.push({ tick, species, text: `(${this.unkept} more lines were left out)` });
    this.unkept = 0;
    return lines;
  }

  private keep(line: ScriptLine): void {
    if (this.muted) return;
    if (this.lines.length < MOST_LINES) this.lines.push({ ...line, text: line.text.slice(0, LONGEST_LINE) });
    else this.unkept++;
  }

  private attempt<T>(turn: ScriptTurn, creature: Perceiver, work: () => T): T | undefined {
    if (turn.failed) return undefined;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const { species, world } = turn;
      const who = { species: species.name, uid: creature.id, creature: creature.name };
      turn.failed = true;
      this.fault ??= new ScriptError({ script: scriptName(species.makeup), ...who, tick: world.tick }, error);
      return undefined;
    }
  }
}
