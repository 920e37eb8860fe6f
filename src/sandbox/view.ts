import { RuleMind } from '../../components/authored/rules.ts';
import { breeds } from '../../components/seams/breeding.ts';
import { Food } from '../../components/seams/diet.ts';
import { isMobile } from '../../components/seams/steering.ts';
import { Vision } from '../../components/senses/vision.ts';
import { InputError } from '../../engine/base/errors.ts';
import type { Json } from '../../engine/base/json.ts';
import { Footing, NOBODY } from '../../engine/define/core.ts';
import type { Measure, Quantity } from '../../engine/define/trait.ts';
import type { ShownValue, ValueKind } from '../../engine/define/variable.ts';
import { showing } from '../../engine/define/variable.ts';
import { type LedgerReport, reportLedger } from '../../engine/ecs/ledger.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { Stop, World } from '../../engine/ecs/world.ts';
import type { Program } from '../../engine/language/program.ts';
import { byUid } from '../../engine/space/lookup.ts';
import { NamedValues } from '../../engine/state/named-values.ts';
import { capture } from '../../engine/state/snapshot.ts';
import type { Blueprint } from '../scenario/compile.ts';
import { compile } from '../scenario/compile.ts';
import type { Control } from '../scenario/controls.ts';
import { show } from '../scenario/problems.ts';
import type { Scenario, Settings } from '../scenario/scenario.ts';
import { isTraitPath } from '../scenario/sections/switches.ts';
import type { Presentation } from '../scenario/sections/view.ts';
import { requireKnown } from './arguments.ts';
import { keptCreature } from './commands/creature-export.ts';
import { requireEntity } from './commands/world-commands.ts';
import { type Agent, type AgentOptions, eachAgent, sightingsOf } from './queries/agents.ts';
import { type Diets, dietsOf, introductions } from './queries/diets.ts';
import type { Value } from './queries/expressions.ts';
import { evaluated, namedValue } from './queries/expressions.ts';
import { formulaRanges, type Range } from './queries/formulas.ts';
import { type Inspection, inspect, pick } from './queries/inspection.ts';
import { measureWorld } from './queries/measure-world.ts';
import type { Measures } from './queries/measures.ts';
import { type PointedAt, pointedAt } from './queries/pointing.ts';
import { type Histogram, histogramOf, quantityNames } from './queries/quantities.ts';
import { type TickStep, tickOrder } from './queries/tick-order.ts';
import { type TileValues, tileValuesAt } from './queries/tile-values.ts';
import { marksKey } from './render/field-text.ts';
import { drawnFields } from './render/fields.ts';
import { drawFrame, type Frame, type FrameRequest } from './render/frame.ts';
import { type LegendEntry, legendOf, type Toggle, togglesOf } from './render/looks.ts';
import { drawText } from './render/text.ts';
import { Run } from './run.ts';

export interface SpeciesSummary {
  readonly name: string;
  readonly tags: readonly string[];
  /** As its includes leave them. */
  readonly pace: number;
  readonly worth: number;
  readonly traits: readonly string[];
  readonly mobile: boolean;
  readonly edible: boolean;
  readonly onTiles: boolean;
  /** A trait or a rule gives its members children. */
  readonly breeds: boolean;
}

export interface FieldSummary extends Omit<ValueKind, 'whole'> {
  readonly name: string;
  readonly unit?: string;
  readonly about?: string;
}

const MOST_KEPT_EXPRESSIONS = 64;

/** All the ways of looking at a run. None of them changes it. */
export class SandboxView {
  protected run: Run;
  private framed: World | undefined;
  /** Those that have been checked already, since a stop rule is asked after every tick. */
  private expressions: { blueprint: Blueprint; programs: Map<string, Program> } | undefined;

  protected constructor(run: Run) {
    this.run = run;
  }

  get tick(): number {
    return this.run.world.tick;
  }

  /** @internal Only for looking, and only until the next rewind. */
  get world(): World {
    return this.run.world;
  }

  /** The latest seed, if the run has been reseeded. */
  get seed(): number {
    return this.run.world.seed;
  }

  get presentation(): Presentation {
    const { name, about, view } = this.run.blueprint;
    return { name, about, view };
  }

  /** The values that differ from the file's, as `set` takes them. */
  get settings(): Settings {
    return structuredClone(this.run.blueprint.settings);
  }

  /** What the file itself gives each knob and parameter, whatever has been set since. */
  get written(): Record<string, Json | undefined> {
    const { scenario, added } = this.run.blueprint;
    const { knobs, parameters } = compile(scenario, { added });
    return Object.fromEntries([...knobs, ...parameters].map(({ name, value }) => [name, value]));
  }

  get knobs(): readonly Control[] {
    return this.run.blueprint.knobs;
  }

  get parameters(): readonly Control[] {
    return this.run.blueprint.parameters;
  }

  /** In name order. */
  get species(): SpeciesSummary[] {
    return this.run.world.plan.species.map((makeup) => {
      const { name, tags, pace, worth } = makeup;
      const [mobile, edible, onTiles] = [isMobile(makeup), makeup.has(Food), makeup.has(Footing)];
      const traits = makeup.traits.filter((trait) => trait !== RuleMind).map((trait) => trait.name);
      return { name, tags, pace, worth, traits, mobile, edible, onTiles, breeds: breeds(makeup) };
    });
  }

  get tiles(): { columns: number; rows: number; tileSize: number } {
    const { columns, rows, tileSize } = this.run.world.space;
    return { columns, rows, tileSize };
  }

  /** The systems that this world uses, in tick order. */
  get systems(): readonly string[] {
    return this.run.systemsInUse.map(({ name }) => name);
  }

  /** @internal The same, with their phases and what they read. */
  tickOrder(): TickStep[] {
    return tickOrder(this.run.systemsInUse, this.run.blueprint);
  }

  get scents(): string[] {
    return this.run.world.plan.scents.map(({ name }) => name);
  }

  /** The fields, in name order. */
  get fields(): FieldSummary[] {
    return this.run.world.fields.map(({ spec: { name, kind, choices, min, max, look } }) => ({
      name,
      kind,
      choices,
      min,
      max,
      unit: look.unit,
      about: look.about,
    }));
  }

  /** The world's variables, by name. */
  get vars(): Record<string, ShownValue> {
    return Object.fromEntries(
      this.run.world.variables.map(({ spec, store }) => [spec.name, showing(spec)(store.value)]),
    );
  }

  /** Says why, if a rule has called `stop` in the latest tick. The run can still go on. */
  get stopped(): Stop | undefined {
    const { stop, tick } = this.run.world;
    return stop?.tick === tick ? stop : undefined;
  }

  diets(): Diets {
    return dietsOf(this.run.blueprint.plan);
  }

  measure(): Measures {
    return measureWorld(this.run.world);
  }

  /** One measure by its name, such as `animal.count`, for less than all of them cost. Undefined if there is none. */
  value(name: string): Measure | undefined {
    return namedValue(this.run.world, name);
  }

  /** The measures, with any that a scheduled setting will bring by giving a species a trait. Their values mean nothing. */
  foreseenMeasures(): Measures {
    const { blueprint, world } = this.run;
    const measures = this.measure();
    const isTraitChange = (name: string): boolean => isTraitPath(blueprint.scenario.registry, name);
    let copy: Run | undefined;
    for (const { at, action } of blueprint.schedule) {
      if (at <= world.tick || action.verb !== 'set' || !Object.keys(action.settings).some(isTraitChange)) continue;
      copy ??= new Run(blueprint, capture(world));
      try {
        copy.perform(action);
      } catch (error) {
        // The run will skip it too.
        if (!(error instanceof InputError)) throw error;
      }
      Object.assign(measures, measureWorld(copy.world));
    }
    return measures;
  }

  /** How many of each species are alive. Unlike `measure`, it does not go through the entities. */
  counts(): Record<string, number> {
    return Object.fromEntries(this.run.world.species.map(({ name, count }) => [name, count]));
  }

  /** One species, or all of them, in birth order. Corpses are among them. */
  agents(species?: string, options: AgentOptions = {}): Agent[] {
    const { world } = this.run;
    return [...eachAgent(world, species === undefined ? world.species : [this.speciesNamed(species)], options)];
  }

  /** @internal The same for every species, without holding them all at once. */
  eachAgent(): Iterable<Agent> {
    return eachAgent(this.run.world, this.run.world.species, {});
  }

  /** A scent's strength on every tile, from 0 to 255, as a list of rows. */
  scent(name: string): number[][] {
    const { world } = this.run;
    return world.scentNamed(requireKnown('scent', name, world.plan.scents)).rows();
  }

  /** A field's value on every tile, as a list of rows. */
  field(name: string): ShownValue[][] {
    const { world } = this.run;
    return world.fieldNamed(requireKnown('field', name, world.plan.fields ?? [])).rows();
  }

  /** Works out an expression for the world, or for the creature with a uid. Like a measure, it can only look. */
  evaluate(expression: string, uid?: number): Value {
    const { world, blueprint } = this.run;
    const { species, entity } = uid === undefined ? { species: undefined, entity: NOBODY } : this.creature(uid);
    if (typeof expression !== 'string')
      throw new InputError(`expected the text of an expression, but found ${show(expression)}`);
    const key = `${species?.name ?? ''} ${expression}`;
    if (this.expressions?.blueprint !== blueprint || this.expressions.programs.size > MOST_KEPT_EXPRESSIONS)
      this.expressions = { blueprint, programs: new Map() };
    const program = this.expressions.programs.get(key) ?? blueprint.readExpression(expression, species?.name);
    this.expressions.programs.set(key, program);
    return evaluated(world, program, entity);
  }

  ledger(): LedgerReport {
    return reportLedger(this.run.world);
  }

  /** Sixteen hexadecimal digits, from all the state that decides the future. */
  hash(): string {
    return this.run.hash();
  }

  /** One entity in full, or nothing if it has left the world. */
  inspect(uid: number): Inspection | undefined {
    const { world } = this.run;
    const entity = byUid(world, uid);
    if (entity === NOBODY) return undefined;
    const [inspection, species] = [inspect(world, entity), world.speciesOf(entity)];
    const seen = species.makeup.has(Vision) && sightingsOf(world, species)(entity);
    return { ...inspection, agent: { ...inspection.agent, ...seen } };
  }

  /** The living of a species, in birth order. */
  uids(species: string): number[] {
    return this.speciesNamed(species)
      .living()
      .map((entity) => this.run.world.identity.uid[entity]);
  }

  /** A creature, genome and all, as a small scenario that `releaseCreature` can drop into any world. */
  keep(agent: Agent): Scenario {
    const { blueprint } = this.run;
    this.speciesNamed(agent?.species);
    return { document: keptCreature(blueprint, agent), registry: blueprint.scenario.registry, origins: new Map() };
  }

  /** The settings that would have the species under a prefix and all the others eat each other's food. */
  introductions(prefix: string): Settings {
    return introductions(this.run.blueprint.plan, prefix);
  }

  /** The uid of what a click at a point would choose, which on a shared tile is the strongest. */
  pick(x: number, y: number, slack = 0): number | undefined {
    const entity = pick(this.run.world, x, y, slack);
    return entity === NOBODY ? undefined : this.run.world.identity.uid[entity];
  }

  /** The names of the numbers that a species' members differ in, for `histogram` and a frame's `colourBy`. */
  quantities(species: string): string[] {
    return quantityNames(this.run.world, this.speciesNamed(species));
  }

  histogram(species: string, quantity: string): Histogram {
    const one = this.speciesNamed(species);
    const quantities = new NamedValues(this.run.world, one).quantities();
    requireKnown(
      'quantity',
      quantity,
      [...quantities.keys()].map((name) => ({ name })),
    );
    return histogramOf(one.living(), quantities.get(quantity) as Quantity);
  }

  frame(request: FrameRequest = {}): Frame {
    const { world, blueprint } = this.run;
    // After a rewind the world counts its layers' versions afresh.
    const known = world === this.framed ? request.known : {};
    if (request.known) this.framed = world;
    return drawFrame(world, blueprint.regions, { ...request, known });
  }

  legend(): LegendEntry[] {
    return legendOf(this.run.world);
  }

  /** @internal */
  pointedAt(x: number, y: number, slack: number): PointedAt {
    return pointedAt(this.run.world, this.run.blueprint.regions, x, y, slack);
  }

  /** @internal */
  tileValuesAt(x: number, y: number): TileValues | undefined {
    return tileValuesAt(this.run.world, x, y);
  }

  /** @internal */
  formulaRanges(): Record<string, Range> {
    const knobs = Object.entries(this.run.blueprint.varying?.values ?? {}).map(([name, now]) => [name, [+now, +now]]);
    return { ...formulaRanges(this.run.world), ...Object.fromEntries(knobs) };
  }

  /** The fields, scents and overlays that a frame can be asked to leave out. */
  toggles(): Toggle[] {
    return togglesOf(this.run.world);
  }

  /** @internal A line for each field in the text picture. */
  textKey(): string[] {
    const { world, blueprint } = this.run;
    return drawnFields(world, blueprint.view.hide).map((field) => marksKey(world, field));
  }

  /** One line a row, with | at each end. It leaves out the fields that the scenario's `view` hides. */
  text(): string {
    return drawText(this.run.world, this.run.blueprint.view.hide);
  }

  /** @internal */
  protected creature(uid: number): { entity: number; species: Species } {
    const entity = requireEntity(this.run.world, uid);
    return { entity, species: this.run.world.speciesOf(entity) };
  }

  protected speciesNamed(name: string): Species {
    return this.run.world.speciesNamed(requireKnown('species', name, this.run.world.species));
  }
}
