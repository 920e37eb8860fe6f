import { InputError, LimitError } from '../../engine/base/errors.ts';
import { canonicalJson, type JsonRecord } from '../../engine/base/json.ts';
import { addedShapes } from '../../engine/define/registry.ts';
import type { System } from '../../engine/define/system.ts';
import { type Observer, World } from '../../engine/ecs/world.ts';
import { adoptPlan } from '../../engine/run/adopt-plan.ts';
import { bindOwnValues } from '../../engine/run/start-values.ts';
import { bindSchedule, found, placeNow, runTick, type Schedule } from '../../engine/run/tick.ts';
import { describePlan, hashWorld } from '../../engine/state/hash.ts';
import { load } from '../../engine/state/load.ts';
import { NamedValues } from '../../engine/state/named-values.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { withRules } from '../../systems/rules/rule-systems.ts';
import { ScriptRunnerSlot } from '../../systems/shared/script-runner.ts';
import type { Command, Edit } from '../scenario/command-types.ts';
import { type Blueprint, compile } from '../scenario/compile.ts';
import type { Problem } from '../scenario/problems.ts';
import { formatProblem } from '../scenario/problems.ts';
import type { Action } from '../scenario/sections/commands.ts';
import type { Scheduled } from '../scenario/sections/schedule.ts';
import { blueprintAt, edited, newFounders, tuned } from '../scenario/settings.ts';
import { relayTerrain } from './commands/terrain-edits.ts';
import { applyToWorld } from './commands/world-commands.ts';
import { Scripts } from './scripts/scripts.ts';

/** Runs a system's work for one tick, so that a host can time it. */
export type Stopwatch = (system: string, run: () => void) => void;

/** A world with the blueprint that it follows. It runs ticks, and carries out commands and the scenario's schedule. */
export class Run {
  readonly world: World;
  blueprint: Blueprint;
  stopwatch: Stopwatch | undefined;
  /** Is told of what has been done between ticks with bitECS's own functions, as the command that would do the same. */
  onOutsideEdit: ((command: Command) => void) | undefined;
  readonly scripts: Scripts;
  /** A tick or a command is under way, and what it does will be done again in a replay. */
  private busy = false;
  private systems: Schedule = [];
  private readonly clashes = new Set<string>();
  private knobsRefused = false;
  private planText: string | undefined;

  /** `start` is a seed to found the world from, or a state to take up. */
  constructor(
    given: Blueprint,
    start: number | Snapshot,
    entityLimit?: number,
    scripts = new Scripts(),
    observers: readonly Observer[] = [],
  ) {
    const tick = typeof start === 'number' ? 0 : start.tick;
    const { blueprint } = blueprintAt(given, tick);
    scripts.admit(blueprint.plan, tick);
    this.scripts = scripts;
    const world = new World(blueprint.plan, typeof start === 'number' ? start : start.seed);
    world.entityLimit = Math.min(entityLimit ?? world.entityLimit, world.entityLimit);
    world.observers = observers;
    world.shapes = addedShapes(blueprint.scenario.registry);
    world.onEdit = ({ uid, switched }) => {
      if (this.busy) return;
      this.onOutsideEdit?.(
        switched ? { switch: { uid, trait: switched.trait.name, on: switched.on } } : { remove: { uid } },
      );
    };
    this.world = world;
    this.blueprint = blueprint;
    bindOwnValues(world);
    if (typeof start === 'number') found(world);
    else load(world, start);
    this.bind();
    if (typeof start === 'number') {
      this.performScheduled();
      this.reportClashes();
      this.reportWarnings([]);
    }
    if (world.fault) throw new InputError(world.fault.message);
    if (this.world.limitReached) throw new InputError(`the founders are over ${this.world.limitReached}`);
  }

  /** The systems in use, in tick order, with those that are switched off. */
  get systemsInUse(): System[] {
    return this.systems.map(({ system }) => system);
  }

  /** `until` is asked after each tick. */
  advance(ticks: number, until?: () => boolean): void {
    const end = this.world.tick + ticks;
    let stopped = false;
    this.scripts.requireReady();
    while (this.world.tick < end && !stopped) {
      if (this.blueprint.varying) this.followKnobs();
      const { world, blueprint } = this;
      const due = blueprint.schedule.find(({ at }) => at > world.tick)?.at;
      const systems = this.running();
      const last = blueprint.varying ? world.tick + 1 : Math.min(end, due ?? end);
      while (world.tick < last && !world.limitReached && !world.fault && !this.scripts.fault && !stopped) {
        this.busy = true;
        runTick(world, systems);
        this.busy = false;
        if (world.tick === due) this.performScheduled();
        stopped = (until?.() ?? false) || world.stop?.tick === world.tick;
      }
      this.scripts.stopIfFaulty();
      this.throwIfStopped();
    }
  }

  /** If it throws, nothing has changed. */
  perform(action: Action): void {
    const { busy } = this;
    this.busy = true;
    try {
      this.carryOut(action);
    } finally {
      this.busy = busy;
    }
  }

  /** Throws what has come up in the last tick or command and must stop the run. It can then go on. */
  throwIfStopped(): void {
    const { limitReached, fault, tick } = this.world;
    this.world.limitReached = this.world.fault = undefined;
    if (limitReached) throw new LimitError(`The run stopped at tick ${tick}: it reached ${limitReached}.`);
    if (fault) throw fault;
  }

  hash(): string {
    const pending = this.blueprint.schedule
      .filter(({ at }) => at > this.world.tick)
      .map(({ at, action }) => [at, action]);
    this.planText ??= describePlan(this.blueprint.plan);
    // What a pending `set` brings about can turn on knobs that have no effect yet.
    const setsLater = this.blueprint.schedule.some(({ at, action }) => at > this.world.tick && action.verb === 'set');
    const knobs = setsLater ? Object.fromEntries(this.blueprint.knobs.map(({ name, value }) => [name, value])) : {};
    const ofScripts = [...this.blueprint.scriptScopes.values()].flatMap(({ namedKnobs }) =>
      Object.keys(namedKnobs).length > 0 ? [namedKnobs] : [],
    );
    const formulas = this.atStart.varying?.formulas ?? [];
    return hashWorld(this.world, this.planText + canonicalJson([pending, knobs, ...ofScripts, ...formulas]));
  }

  /** What changes are compared with, so that time passing does not count as one. */
  private get atStart(): Blueprint {
    return this.blueprint.atStart ?? this.blueprint;
  }

  /** Gives the knobs that are formulas their values for the coming tick. */
  private followKnobs(): void {
    const { blueprint, refusal } = blueprintAt(this.blueprint, this.world.tick + 1);
    if (refusal && !this.knobsRefused)
      this.world.notify(
        `The knobs' formulas give values that cannot be used, so those of tick 0 stand for now: ${refusal}`,
      );
    this.knobsRefused = refusal !== undefined;
    if (blueprint === this.blueprint) return;
    this.busy = true;
    this.follow(blueprint);
    this.busy = false;
  }

  private carryOut(action: Action): void {
    if (action.verb === 'set') this.adopt(tuned(this.atStart, action.settings));
    else if (action.verb === 'add') this.add(action.entry);
    else if (action.verb === 'edit') this.edit(action.edit);
    else applyToWorld(this.world, action);
    if (action.verb === 'drive') this.bind();
  }

  private reportWarnings(known: readonly Problem[]): void {
    const said = new Set(known.map(({ message }) => message));
    for (const warning of this.blueprint.warnings)
      if (!said.has(warning.message)) this.world.notify(`${formatProblem(warning)}.`);
  }

  private reportClashes(): void {
    const { world } = this;
    for (const clash of world.species.flatMap((species) => new NamedValues(world, species).clashes())) {
      if (!this.clashes.has(clash)) world.notify(clash);
      this.clashes.add(clash);
    }
  }

  private running(): Schedule {
    const { stopwatch, systems } = this;
    const { off } = this.blueprint.plan;
    const on = off.length === 0 ? systems : systems.filter(({ system }) => !off.includes(system.name));
    return stopwatch ? on.map(({ system, run }) => ({ system, run: () => stopwatch(system.name, run) })) : on;
  }

  private add(entry: JsonRecord): void {
    const { scenario, settings, added } = this.blueprint;
    const prefix = `${entry.as}/`;
    this.adopt(compile(scenario, { settings, added: [...added, { ...entry, from: this.world.tick }] }));
    found(this.world, prefix);
    this.performScheduled(prefix);
  }

  private edit(edit: Edit): void {
    const { plan } = this.blueprint;
    this.adopt(edited(this.atStart, edit, this.world.tick));
    relayTerrain(this.world, plan);
    for (const source of newFounders(plan, this.blueprint, this.world.tick))
      placeNow(this.world, source, this.world.stream(`source ${source.id}`));
  }

  private adopt(blueprint: Blueprint): void {
    const { warnings } = this.blueprint;
    this.follow(blueprintAt(blueprint, this.world.tick).blueprint);
    this.reportWarnings(warnings);
  }

  private follow(blueprint: Blueprint): void {
    this.scripts.admit(blueprint.plan, this.world.tick);
    if (adoptPlan(this.world, blueprint.plan)) this.reportClashes();
    this.blueprint = blueprint;
    this.planText = undefined;
    this.bind();
  }

  private bind(): void {
    this.world.scratch(ScriptRunnerSlot).runner = this.scripts;
    this.scripts.scopes = this.blueprint.scriptScopes;
    this.systems = bindSchedule(this.world, withRules(this.blueprint.scenario.registry.systems, this.blueprint.plan));
  }

  private performScheduled(prefix = ''): void {
    const done = new Set<string>();
    const due = (): Scheduled | undefined =>
      this.blueprint.schedule.find(
        ({ at, field }) => at === this.world.tick && field.prefix.startsWith(prefix) && !done.has(field.path.join()),
      );
    // Looked up afresh each time, as one command may set a knob that the next one uses.
    for (let next = due(); next; next = due()) {
      done.add(next.field.path.join());
      try {
        this.perform(next.action);
      } catch (error) {
        // Settings were tried at load, so it is for a creature that is gone, or the user's own changes are in its way.
        if (!(error instanceof InputError)) throw error;
        this.world.notify(`A scheduled command was skipped: ${error.message}`);
      }
    }
  }
}
