import { InputError } from '../../engine/base/errors.ts';
import { isRecord, type Json, type JsonRecord, sameJson } from '../../engine/base/json.ts';
import { wholeNumber } from '../../engine/define/params.ts';
import type { Registry } from '../../engine/define/registry.ts';
import type { Trait } from '../../engine/define/trait.ts';
import type { Notice, Observer } from '../../engine/ecs/world.ts';
import { MOST_THREADS } from '../../engine/kernels/job-board.ts';
import { capture, outline, type Snapshot } from '../../engine/state/snapshot.ts';
import { defaultRegistry } from '../../systems/schedule.ts';
import type { Command, GuestFields } from '../scenario/command-types.ts';
import { type Blueprint, compile } from '../scenario/compile.ts';
import { toPlain } from '../scenario/formats/plain.ts';
import { packState, unpackState } from '../scenario/formats/state.ts';
import { escapeKnobs } from '../scenario/knob-reader.ts';
import { type Replay, writeLink } from '../scenario/link.ts';
import { linkedName } from '../scenario/linked-built-ins.ts';
import { noIncludes, readScenario } from '../scenario/load.ts';
import { ScenarioError, show } from '../scenario/problems.ts';
import type { LogEntry, RunRecord } from '../scenario/run-record.ts';
import type { Scenario, Settings } from '../scenario/scenario.ts';
import { FORMAT } from '../scenario/scenario.ts';
import { usesScript } from '../scenario/script-fields.ts';
import { SEED } from '../scenario/sections/commands.ts';
import { matchingScale } from '../scenario/sections/scopes.ts';
import { isTraitPath } from '../scenario/sections/switches.ts';
import { checkSchedule, fromTheStart, lastEdited, mergeSettings } from '../scenario/settings.ts';
import { packScenario, withDefaults } from '../scenario/write.ts';
import { argument, requireKnown, requireScenario } from './arguments.ts';
import { evolveSettings, stopEvolvingSettings } from './commands/evolving.ts';
import { traitSettings } from './commands/trait-settings.ts';
import { dietSettings, introductions } from './queries/diets.ts';
import { type Ecs, EcsHandle } from './queries/ecs-handle.ts';
import { type LessonProgress, progressOf } from './queries/lesson.ts';
import { Run, type Stopwatch } from './run.ts';
import { loadEngine } from './scripts/engine.ts';
import type { ScriptLine } from './scripts/scripts.ts';
import { type Setup, settingsAfter, setupAfter, writtenScenario } from './setup.ts';
import { SandboxView } from './view.ts';

export interface SandboxOptions {
  /** 1 if left out. For a save it is a logged reseeding. */
  readonly seed?: number;
  /** Values for knobs and parameter paths. For a save they are a logged command. */
  readonly set?: Settings;
  /** Lowers the limit on entities. */
  readonly entityLimit?: number;
  /** The most threads that a large world may use in Node, 1 if left out. The hash is the same on any number. */
  readonly threads?: number;
}

const THREADS = wholeNumber({ min: 1, max: MOST_THREADS, about: '' });
const TICKS = wholeNumber({ min: 0, about: '' });

function resume(scenario: Scenario, record: RunRecord, entityLimit: number | undefined): Run {
  const blueprint = compile(lastEdited(scenario, record.log), record);
  try {
    return new Run(blueprint, unpackState(record.state), entityLimit);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new ScenarioError([{ file: scenario.origins.get(scenario.document)?.file, message: error.message }]);
  }
}

/** A moment of a run, which `rewind` goes back to. */
export interface Checkpoint {
  readonly blueprint: Blueprint;
  readonly snapshot: Snapshot;
  readonly log: readonly LogEntry[];
}

/** What a run began from. With the log, it replays the run. */
type Start = Pick<RunRecord, 'seed' | 'set'> & { readonly scenario: Scenario };

/** One run of one scenario. Only `step`, commands and `rewind` change it; everything else only looks. */
export class Sandbox extends SandboxView {
  private readonly start: Start;
  private commands: LogEntry[];
  private handle: EcsHandle | undefined;

  private constructor(run: Run, start: Start, log: readonly LogEntry[], threads: number | undefined) {
    super(run);
    run.world.kernels.threads = threads;
    this.start = start;
    this.commands = [...log];
    this.logOutsideEdits();
  }

  /** Starts a scenario at tick 0, or takes up a save where it left off. */
  static async create(scenario: Scenario, options: SandboxOptions = {}): Promise<Sandbox> {
    const seed = argument('seed', SEED, options.seed ?? 1);
    const set = toPlain(options.set ?? {}) as Settings;
    if (!isRecord(set)) throw new InputError(`set: expected names with their values, but found ${show(set)}`);
    const threads = options.threads === undefined ? undefined : argument('threads', THREADS, options.threads);
    const { run } = requireScenario(scenario);
    if (usesScript(scenario, set)) await loadEngine();
    if (!run) {
      const blueprint = checkSchedule(compile(scenario, { settings: set }));
      return new Sandbox(new Run(blueprint, seed, options.entityLimit), { scenario, seed, set }, [], threads);
    }
    const start = { scenario: { ...scenario, run: undefined }, seed: run.seed, set: run.set };
    const sandbox = new Sandbox(resume(scenario, run, options.entityLimit), start, run.log, threads);
    if (options.seed !== undefined) sandbox.apply({ reseed: seed });
    if (Object.keys(set).length > 0) sandbox.apply({ set });
    return sandbox;
  }

  /** Takes up what `save` gave. A save that uses added traits needs the registry that has them. */
  static async restore(bytes: Uint8Array, options: { registry?: Registry; threads?: number } = {}): Promise<Sandbox> {
    const scenario = await readScenario(
      { name: 'the save', content: bytes },
      options.registry ?? defaultRegistry,
      noIncludes,
    );
    if (!scenario.run) throw new InputError('this is a scenario and not a save; start it with Sandbox.create');
    return Sandbox.create(scenario, { threads: options.threads });
  }

  /** Every command so far, with the tick after which it was applied. */
  get log(): readonly LogEntry[] {
    return structuredClone(this.commands);
  }

  /** The commands from the nth on, which unlike `log` are not copies and must not be changed. */
  commandsFrom(index: number): readonly LogEntry[] {
    return this.commands.slice(index);
  }

  /** The values that the user has given, at the start and since. Unlike `settings` it leaves out the scheduled ones. */
  get chosen(): Settings {
    return settingsAfter(this.run.blueprint, this.start.set, this.commands);
  }

  /** The goal and the score so far, if the scenario is a lesson. */
  get lesson(): LessonProgress | undefined {
    const { world, blueprint } = this.run;
    return blueprint.lesson && progressOf(world, blueprint.lesson);
  }

  /** `until` is asked after each tick, and ends the step if it holds. Throws a LimitError at the end of a tick in which
   * there was no room for a birth, and a ScriptError or a RuleError at the end of one in which a script or a rule
   * failed. A rule's `stop` ends it early, and sets `stopped`. With `quiet`,
   * scripts' console lines are thrown away. */
  step(ticks = 1, { until, quiet = false }: { until?: () => boolean; quiet?: boolean } = {}): void {
    this.run.scripts.muted = quiet;
    try {
      this.run.advance(argument('ticks', TICKS, ticks), until);
    } finally {
      this.run.scripts.muted = false;
      this.handle?.refresh();
    }
  }

  /** Sets a knob or a parameter path from the next tick on. Throws a RestartError if that takes a restart. */
  set(name: string, value: Json): void {
    if (value === undefined) throw new InputError(`${name}: expected a value`);
    this.apply({ set: { [name]: value } });
  }

  /** Applies a command and logs it. One that is refused changes nothing. */
  apply(command: Command): void {
    const plain = toPlain(command) as Command;
    this.run.perform(this.run.blueprint.readCommand(plain));
    this.commands.push({ at: this.tick, ...plain });
    this.handle?.refresh();
    this.run.throwIfStopped();
  }

  /**
   * Places a scenario in a region of the running world. `entry` has the fields of a named include, but for `from`. Unless `mingle` is
   * false, a second command then sets newcomers and natives to eat each other's food.
   */
  addWorld(scenario: Scenario, entry: GuestFields & { as: string }, { mingle = true } = {}): void {
    if (requireScenario(scenario).run) throw new InputError('a save cannot be added to a world; only a scenario can');
    const guest = compile(scenario);
    const scale = matchingScale(this.tiles.tileSize, guest.plan.space.tileSize);
    this.apply({ add: { scale, confined: true, ...entry, scenario: withDefaults(guest).document } });
    const set = mingle ? introductions(this.run.blueprint.plan, `${entry.as}/`) : {};
    if (Object.keys(set).length > 0) this.apply({ set });
  }

  /** A logged command that makes one species eat another, or stop. */
  setDiet(eater: string, food: string, eats: boolean): void {
    this.apply({ set: dietSettings(this.run.blueprint.plan, eater, food, eats) });
  }

  /** A logged command that gives a living species a trait, in place of any that it cannot go with, or takes one away. */
  setTrait(species: string, trait: string, params: JsonRecord | false = {}): void {
    const { makeup } = this.speciesNamed(species);
    const { traits } = this.run.blueprint.scenario.registry;
    requireKnown('trait', trait, params ? traits : makeup.traits);
    const given = traits.find(({ name }) => name === trait) as Trait;
    this.apply({ set: params ? traitSettings(makeup, given, params) : { [`species.${species}.${trait}`]: false } });
  }

  /** A logged command that makes a trait's number or switch a gene, which starts at its present value. With `on` false
   * it takes that back. */
  letEvolve(path: string, on = true): void {
    this.apply({ set: (on ? evolveSettings : stopEvolvingSettings)(this.run.blueprint, path) });
  }

  /** A logged command that switches one of its species' traits off, or on again, for one creature. */
  switchTrait(uid: number, trait: string, on: boolean): void {
    this.apply({ switch: { uid, trait, on } });
  }

  /** A logged command that runs a rule's statements once, for the world or for one creature. */
  execute(statements: string, uid?: number): void {
    this.apply({
      execute: { do: statements, ...(uid !== undefined && { for: `/${this.creature(uid).species.name}`, uid }) },
    });
  }

  /** A logged command that goes on with another version of the scenario, with the settings given here and those that
   * its schedule has made so far. Throws
   * a RestartError if the running world cannot take it. */
  edit(scenario: Scenario, set: Settings = {}): void {
    if (requireScenario(scenario).run) throw new InputError('a save cannot take the place of a running scenario');
    const next = compile(scenario, { settings: set });
    const [{ chosen }, names] = [this, new Set([...next.knobs, ...next.parameters].map(({ name }) => name))];
    const isHeld = ([name, value]: [string, Json]): boolean =>
      !sameJson(chosen[name], value) &&
      !Object.hasOwn(set, name) &&
      (names.has(name) ||
        next.plan.species.some(
          (one) => name.startsWith(`species.${one.name}.`) && isTraitPath(scenario.registry, name),
        ));
    const held = Object.fromEntries(Object.entries(this.run.blueprint.settings).filter(isHeld));
    this.apply({ edit: { scenario: withDefaults(next).document, source: scenario.source, set, held } });
  }

  /** A new run from tick 0, with the seed, values and worlds that the user has given, and any changes given here. */
  restarted({ seed = this.seed, set = {} }: SandboxOptions = {}): Promise<Sandbox> {
    const { blueprint, world } = this.run;
    const settings = mergeSettings(blueprint, this.chosen, set);
    return Sandbox.create(fromTheStart(blueprint), {
      seed,
      set: settings,
      entityLimit: world.entityLimit,
      threads: world.kernels.threads,
    });
  }

  checkpoint(): Checkpoint {
    return { blueprint: this.run.blueprint, snapshot: capture(this.run.world), log: [...this.commands] };
  }

  /** The run as it was at tick 0, before any command. */
  beginning(): Checkpoint {
    const { blueprint, world } = new Run(this.origin(), this.start.seed, this.run.world.entityLimit);
    return { blueprint, snapshot: capture(world), log: [] };
  }

  /** Goes to one of this run's checkpoints. The log goes with it. */
  rewind({ blueprint, snapshot, log }: Checkpoint): void {
    const { world, stopwatch, scripts } = this.run;
    this.run = new Run(blueprint, snapshot, world.entityLimit, scripts);
    scripts.forgetTick();
    this.run.world.observers = world.observers;
    this.run.world.kernels.threads = world.kernels.threads;
    this.run.stopwatch = stopwatch;
    this.commands = [...log];
    this.logOutsideEdits();
    this.handle?.outdate();
    this.handle = undefined;
  }

  /** Has these told of every birth and death, in place of any given before. */
  observe(observers: readonly Observer[]): void {
    this.run.world.observers = observers;
  }

  /** @internal Tells them what happened as the world was founded, by founding a copy. */
  observeFounding(observers: readonly Observer[]): void {
    new Run(this.origin(), this.start.seed, this.run.world.entityLimit, undefined, observers);
  }

  /** Has every system's work pass through a stopwatch, or no longer. */
  time(stopwatch: Stopwatch | undefined): void {
    this.run.stopwatch = stopwatch;
  }

  /** Hands over what has come up since the last call, such as founders that found no free spot. */
  takeNotices(): Notice[] {
    return this.run.world.notices.splice(0);
  }

  /** Readies the script engine. `create` does so for a scenario or a save that has scripts; call this before a command
   * brings the first one into a running world. */
  enableScripts(): Promise<void> {
    return loadEngine();
  }

  /** A logged command that makes a script a species' mind, once the engine is ready. `name` is for messages. */
  async giveScript(species: string, script: { source: string; name?: string }): Promise<void> {
    await loadEngine();
    this.setScript(species, script);
  }

  /** The same, for when `enableScripts` has been awaited. */
  setScript(species: string, { source, name }: { source: string; name?: string }): void {
    const script = { source: escapeKnobs(source), ...(name !== undefined && { name: escapeKnobs(name) }) };
    this.setTrait(species, 'script', script);
  }

  /** Hands over what scripts have written with `console.log` since the last call. */
  takeLogs(): ScriptLine[] {
    return this.run.scripts.takeLines();
  }

  /** The run so far as a save, for `Sandbox.create` or `writeScenario`. */
  toScenario(): Scenario {
    const { blueprint, world } = this.run;
    const { seed, set } = this.start;
    const [{ added }, state] = [withDefaults(blueprint), packState(outline(world))];
    const run = {
      format: FORMAT,
      seed,
      set,
      log: this.log,
      tick: world.tick,
      settings: blueprint.settings,
      added,
      state,
    };
    return { ...this.pinned(), run };
  }

  /** The scenario with the user's settings, walls and added worlds written into its text, and no run. With `asRunning`
   * the worlds keep the ticks at which they were added, so that the result can be given to `edit`. */
  async exported({ asRunning = false } = {}): Promise<Scenario & { source: string }> {
    return writtenScenario(this.setup(), { asRunning });
  }

  /** @internal What its own commands have made of the scenario, or what others would from the same start. */
  setup(commands?: readonly LogEntry[]): Setup {
    if (commands) return setupAfter(this.start, commands);
    return { blueprint: this.run.blueprint, settings: this.chosen, commands: [...this.commands], tick: this.tick };
  }

  /** All that it takes to run again to this very state. */
  replay(): Replay {
    const { seed, set } = this.start;
    return { scenario: this.pinned(), seed, set, log: this.log, tick: this.tick, hash: this.hash() };
  }

  /** The replay as a fragment, with its #, to put after the page's address. Throws an InputError if it is too long. */
  link(): string {
    const { scenario } = this.start;
    // Settings can bring in defaults that the built-in alone does not have, and it would then not be known.
    return writeLink({ ...this.replay(), ...(linkedName(scenario) && { scenario }) });
  }

  /** The bytes of a .msgpack save. */
  save(): Uint8Array {
    return packScenario(this.toScenario());
  }

  /**
   * The bitECS world, which stays good until a rewind. Taking a trait's component from a creature, giving it back, and
   * removing a creature are logged as commands. Its columns are only for reading.
   */
  ecs(): Ecs {
    this.handle ??= new EcsHandle(this.run.world);
    this.handle.refresh();
    return this.handle.ecs;
  }

  private logOutsideEdits(): void {
    this.run.onOutsideEdit = (command) => this.commands.push({ at: this.tick, ...command });
  }

  private origin(): Blueprint {
    return compile(this.start.scenario, { settings: this.start.set });
  }

  /** The scenario that the run began from, with its defaults written out. */
  private pinned(): Scenario {
    const { source, registry } = this.start.scenario;
    return { document: withDefaults(this.origin()).document, source, registry, origins: new Map() };
  }
}
