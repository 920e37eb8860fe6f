import { InputError } from '../../engine/errors.ts';
import { isRecord, type Json, type JsonRecord } from '../../engine/json.ts';
import { type LedgerReport, reportLedger } from '../../engine/ledger.ts';
import { releaseDormant } from '../../engine/life.ts';
import { wholeNumber } from '../../engine/params.ts';
import type { Registry } from '../../engine/registry.ts';
import { capture } from '../../engine/snapshot.ts';
import type { Notice } from '../../engine/world.ts';
import { defaultRegistry } from '../../systems/schedule.ts';
import { compile } from '../scenario/compile.ts';
import type { Control } from '../scenario/controls.ts';
import { toPlain } from '../scenario/formats/plain.ts';
import { packState, unpackState } from '../scenario/formats/state.ts';
import { noIncludes, readScenario } from '../scenario/load.ts';
import { ScenarioError, show } from '../scenario/problems.ts';
import type { LogEntry, RunRecord } from '../scenario/run-record.ts';
import type { Scenario, Settings } from '../scenario/scenario.ts';
import { type Command, SEED } from '../scenario/sections/commands.ts';
import type { Presentation } from '../scenario/sections/view.ts';
import { checkSchedule, fromTheStart } from '../scenario/settings.ts';
import { packScenario, withDefaults } from '../scenario/write.ts';
import { type Agent, type AgentOptions, listAgents } from './agents.ts';
import { argument, requireKnown, requireScenario } from './arguments.ts';
import { type Ecs, ecsOf } from './ecs.ts';
import { type Measures, measureWorld } from './measures.ts';
import { drawFrame, type Frame, type FrameRequest } from './picture/frame.ts';
import { type LegendEntry, legendOf, type Toggle, togglesOf } from './picture/looks.ts';
import { drawText } from './picture/text.ts';
import { type Diets, dietSettings, dietsOf, introductions } from './relations.ts';
import { Run } from './run.ts';

export interface SandboxOptions {
  /** 1 if left out. For a save it is a logged reseeding. */
  readonly seed?: number;
  /** Values for knobs and parameter paths. For a save they are a logged command. */
  readonly set?: Settings;
  /** Lowers the limit on entities. */
  readonly entityLimit?: number;
}

const TICKS = wholeNumber({ min: 0, about: '' });

function resume(scenario: Scenario, record: RunRecord, entityLimit: number | undefined): Run {
  const blueprint = compile(scenario, record);
  try {
    return new Run(blueprint, unpackState(record.state), entityLimit);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new ScenarioError([{ file: scenario.origins.get(scenario.document)?.file, message: error.message }]);
  }
}

/** One run of one scenario. Only `step` and commands change it; everything else only looks. */
export class Sandbox {
  private readonly run: Run;
  private readonly start: Pick<RunRecord, 'seed' | 'set'>;
  private readonly commands: LogEntry[];
  private ecsShown = false;

  private constructor(run: Run, start: Pick<RunRecord, 'seed' | 'set'>, log: readonly LogEntry[]) {
    this.run = run;
    this.start = { seed: start.seed, set: start.set };
    this.commands = [...log];
  }

  /** Starts a scenario at tick 0, or takes up a save where it left off. */
  static async create(scenario: Scenario, options: SandboxOptions = {}): Promise<Sandbox> {
    const seed = argument('seed', SEED, options.seed ?? 1);
    const set = toPlain(options.set ?? {}) as Settings;
    if (!isRecord(set)) throw new InputError(`set: expected names with their values, but found ${show(set)}`);
    const { run } = requireScenario(scenario);
    if (!run) {
      const blueprint = checkSchedule(compile(scenario, { settings: set }));
      return new Sandbox(new Run(blueprint, seed, options.entityLimit), { seed, set }, []);
    }
    const sandbox = new Sandbox(resume(scenario, run, options.entityLimit), run, run.log);
    if (options.seed !== undefined) sandbox.apply({ reseed: seed });
    if (Object.keys(set).length > 0) sandbox.apply({ set });
    return sandbox;
  }

  /** Takes up what `save` gave. A save that uses added traits needs the registry that has them. */
  static async restore(bytes: Uint8Array, options: { registry?: Registry } = {}): Promise<Sandbox> {
    const scenario = await readScenario(
      { name: 'the save', content: bytes },
      options.registry ?? defaultRegistry,
      noIncludes,
    );
    if (!scenario.run) throw new InputError('this is a scenario and not a save; start it with Sandbox.create');
    return Sandbox.create(scenario);
  }

  get tick(): number {
    return this.run.world.tick;
  }

  /** The latest seed, if the run has been reseeded. */
  get seed(): number {
    return this.run.world.seed;
  }

  get presentation(): Presentation {
    const { name, about, view } = this.run.blueprint;
    return { name, about, view };
  }

  /** Every command so far, with the tick after which it was applied. */
  get log(): readonly LogEntry[] {
    return structuredClone(this.commands);
  }

  /** The values that differ from the file's, as `set` takes them. */
  get settings(): Settings {
    return structuredClone(this.run.blueprint.settings);
  }

  get knobs(): readonly Control[] {
    return this.run.blueprint.knobs;
  }

  get parameters(): readonly Control[] {
    return this.run.blueprint.parameters;
  }

  /** In name order, with the pace and worth that their includes leave them. */
  get species(): { name: string; tags: readonly string[]; pace: number; worth: number }[] {
    return this.run.world.plan.species.map(({ name, tags, pace, worth }) => ({ name, tags, pace, worth }));
  }

  get tiles(): { columns: number; rows: number; tileSize: number } {
    const { columns, rows, tileSize } = this.run.world.space;
    return { columns, rows, tileSize };
  }

  /** The systems that this world uses, in tick order. */
  get systems(): readonly string[] {
    return this.run.systemNames;
  }

  /** Throws a LimitError at the end of a tick in which there was no room for a birth. */
  step(ticks = 1): void {
    try {
      this.run.advance(argument('ticks', TICKS, ticks));
    } finally {
      if (this.ecsShown) releaseDormant(this.run.world);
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
    if (this.ecsShown) releaseDormant(this.run.world);
    this.run.stopIfFull();
  }

  /**
   * Places a scenario in a region of the running world. `entry` has the fields of a named include, but for `from`. Unless `mingle` is
   * false, a second command then sets newcomers and natives to eat each other's food.
   */
  addWorld(scenario: Scenario, entry: JsonRecord & { as: string }, { mingle = true } = {}): void {
    if (requireScenario(scenario).run) throw new InputError('a save cannot be added to a world; only a scenario can');
    const guest = compile(scenario);
    // A tile is about the size of a creature in any world, so matching tiles matches creatures.
    const scale = this.tiles.tileSize / guest.plan.space.tileSize;
    this.apply({ add: { scale, ...entry, scenario: withDefaults(guest).document } });
    const set = mingle ? introductions(this.run.blueprint.plan, `${entry.as}/`) : {};
    if (Object.keys(set).length > 0) this.apply({ set });
  }

  diets(): Diets {
    return dietsOf(this.run.blueprint.plan);
  }

  /** A logged command that makes one species eat another, or stop. */
  setDiet(eater: string, food: string, eats: boolean): void {
    this.apply({ set: dietSettings(this.run.blueprint.plan, eater, food, eats) });
  }

  /** A new run from tick 0, with the seed, values and worlds that the user has given, and any changes given here. */
  restarted({ seed = this.seed, set = {} }: SandboxOptions = {}): Promise<Sandbox> {
    const changes = [...this.commands.flatMap((entry) => ('set' in entry ? [entry.set] : [])), set];
    const { scenario, settings } = fromTheStart(this.run.blueprint, [this.start.set, ...changes]);
    return Sandbox.create(scenario, { seed, set: settings, entityLimit: this.run.world.entityLimit });
  }

  measure(): Measures {
    return measureWorld(this.run.world);
  }

  /** How many of each species are alive. Unlike `measure`, it does not go through the entities. */
  counts(): Record<string, number> {
    return Object.fromEntries(this.run.world.species.map(({ name, count }) => [name, count]));
  }

  /** One species, or all of them, in birth order. Corpses are among them. */
  agents(species?: string, options: AgentOptions = {}): Agent[] {
    const { world } = this.run;
    const one = species === undefined ? undefined : world.speciesNamed(requireKnown('species', species, world.species));
    return listAgents(world, one ? [one] : world.species, options);
  }

  /** A scent's strength on every tile, from 0 to 255, as a list of rows. */
  scent(name: string): number[][] {
    const { world } = this.run;
    return world.scentNamed(requireKnown('scent', name, world.plan.scents)).rows();
  }

  ledger(): LedgerReport {
    return reportLedger(this.run.world);
  }

  /** Sixteen hexadecimal digits, from all the state that decides the future. */
  hash(): string {
    return this.run.hash();
  }

  /** Hands over what has come up since the last call, such as founders that found no free spot. */
  takeNotices(): Notice[] {
    return this.run.world.notices.splice(0);
  }

  /** The run so far as a save, for `Sandbox.create` or `writeScenario`. */
  toScenario(): Scenario {
    const { blueprint, world } = this.run;
    const { source, registry } = blueprint.scenario;
    const { document, added } = withDefaults(blueprint);
    const state = packState(capture(world));
    const run = { ...this.start, log: this.log, tick: world.tick, settings: blueprint.settings, added, state };
    return { document, source, run, registry, origins: new Map() };
  }

  /** The bytes of a .msgpack save. */
  save(): Uint8Array {
    return packScenario(this.toScenario());
  }

  frame(request?: FrameRequest): Frame {
    return drawFrame(this.run.world, this.run.blueprint.regions, request);
  }

  legend(): LegendEntry[] {
    return legendOf(this.run.world);
  }

  /** The scents and overlays that a frame can be asked to leave out. */
  toggles(): Toggle[] {
    return togglesOf(this.run.world);
  }

  /** One line a row, with | at each end. */
  text(): string {
    return drawText(this.run.world);
  }

  /** The bitECS world. From the first call on, its queries are kept true after every step, which costs some speed. */
  ecs(): Ecs {
    this.ecsShown = true;
    releaseDormant(this.run.world);
    return ecsOf(this.run.world);
  }
}
