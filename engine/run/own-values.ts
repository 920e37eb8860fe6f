/** What each member of a species has of its own: variables, and parameters that are formulas. */

import { canonicalJson } from '../base/json.ts';
import { NOBODY, Reserve } from '../define/core.ts';
import { Copies } from '../define/gene.ts';
import { type Formula, isStored, type Makeup } from '../define/makeup.ts';
import type { Param } from '../define/params.ts';
import { codeOf, formulaComponent, storable, variableComponent } from '../define/variable.ts';
import { isAlive } from '../ecs/births-and-deaths.ts';
import { OwnOffer, OwnParams } from '../ecs/own-params.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import { ARITHMETIC } from '../language/arithmetic.ts';
import { factsOf, keyOf } from '../language/facts.ts';
import { isSelf, type Node, nodesIn, type Program } from '../language/program.ts';
import { Runner } from '../language/run/runner.ts';
import { storing } from '../language/run/statements.ts';
import { startOrder, startsReadingBody } from '../language/starts.ts';
import { clamp } from '../math/exact.ts';
import type { Random } from '../math/random.ts';
import type { Inherit } from './inheritance.ts';
import { inheritanceOf } from './inheritance.ts';
import type { Plan } from './plan.ts';

const LARGEST = 1e12;

/** From a formula's result to a value that its parameter allows, in the whole world's lengths. */
export function allowedBy(
  { kind, min = -LARGEST, max = LARGEST, whole }: Param,
  factor = 1,
): (value: number) => number {
  if (kind === 'flag') return (value) => +(value !== 0);
  return (value) => clamp(whole ? Math.round(value) : value, min, max) * factor + 0;
}

/** Among a placement's values, the name of a diploid gene's second copy. */
export function secondCopy(name: string): string {
  return `${name}.2`;
}

/** A column that a program fills. */
interface Filled {
  readonly name: string;
  readonly runner: Runner;
  readonly store: { readonly value: Float64Array };
  readonly toStored: (value: number) => number;
  /** What is stored after a fault. */
  readonly fallback: number;
  /** For a diploid gene, whose start is worked out for each copy: where they are, and what gives the second. */
  readonly diploid?: { readonly copies: Copies; readonly second: Runner };
}

/** The starts in order, and those of them that are worked out again once the body is complete. */
export interface Starts {
  readonly all: readonly Filled[];
  readonly late: readonly Filled[];
}

/** What a placement, or a change of species, sets for a new creature. */
export interface Beginning {
  readonly starts?: Starts;
  /** Its second parent. */
  readonly partner?: number;
  /** Variables that have their values already. */
  readonly kept?: ReadonlySet<string>;
  /** Is called once it has its variables and formulas. */
  supply?(entity: number): void;
  /** Is called once its traits have set it up. */
  override?(entity: number): void;
}

function fill({ runner, store, toStored, fallback, diploid }: Filled, entity: number): void {
  store.value[entity] = runner.value(entity, toStored) ?? fallback;
  if (!diploid) return;
  const { copies, second } = diploid;
  copies.stores[0].value[entity] = store.value[entity];
  copies.stores[1].value[entity] = (second === runner ? runner : second.begin()).value(entity, toStored) ?? fallback;
  copies.express(entity);
}

function fillOne(columns: readonly Filled[], entity: number, kept?: ReadonlySet<string>): void {
  for (const column of columns) {
    column.runner.begin();
    if (!kept?.has(column.name)) fill(column, entity);
  }
}

function fillAll(columns: readonly Filled[], entities: readonly number[]): void {
  for (const column of columns) {
    column.runner.begin(entities.length);
    for (let i = 0; i < entities.length; i++) fill(column, entities[i]);
  }
}

/** Whether a formula gives a creature the same all its life: it reads only variables of its own that no rule assigns. */
function isLifelong({ root }: Program, { rules = [] }: Plan): boolean {
  const isAssigned = (read: Node): boolean =>
    rules.some(({ program }) => factsOf(program.root).changes.has(keyOf(read) as string));
  return nodesIn(root).every((node) =>
    node.op === 'variable'
      ? !isAssigned(node)
      : ARITHMETIC.has(node.op) || ['number', 'copies', '?', '&&', '||'].includes(node.op) || isSelf(node),
  );
}

/** It is made afresh whenever the world is tuned. */
export class OwnValues {
  readonly reserve: OwnOffer<{ start: number; startUpTo?: number; max: number; endless?: boolean } | undefined>;
  private readonly world: World;
  private readonly species: Species;
  private readonly makeup: Makeup;
  private readonly starts: Starts;
  private readonly formulas: readonly (Filled & { formula: Formula })[];
  /** Those that are not lifelong. */
  private readonly changing: OwnValues['formulas'];
  /** The makeup of whichever creature `params` were last filled in for. */
  private readonly view: Makeup;
  private readonly params: ReadonlyMap<Formula['trait'], OwnParams>;
  private readonly inheritances: readonly Inherit[];
  private readonly genes: ReadonlySet<string>;
  private viewed = NOBODY;

  constructor(world: World, species: Species) {
    const { makeup } = species;
    this.world = world;
    this.species = species;
    this.makeup = makeup;
    this.starts = this.startsWith({});
    const genes = makeup.vars.filter(({ heredity }) => heredity);
    this.inheritances = genes.map((gene) => inheritanceOf(world, species, gene));
    this.genes = new Set(genes.map(({ name }) => name));
    const stored = makeup.formulas.filter(isStored);
    this.formulas = stored.map((formula) => {
      const { trait, key, program, factor } = formula;
      const name = `${trait.name}.${key}`;
      const toStored = allowedBy(trait.params[key], factor);
      const runner = new Runner(world, program, { label: `the formula for ${species.name}.${name}` });
      const store = world.columns(formulaComponent(trait.name, key));
      return {
        name,
        formula,
        runner,
        store,
        toStored,
        fallback: Number(makeup.params(trait)[key] ?? toStored(LARGEST)),
      };
    });
    this.changing = this.formulas.filter(({ formula }) => !isLifelong(formula.program, world.plan));
    this.params = new Map(stored.map(({ trait }) => [trait, new OwnParams(world, species, trait)]));
    this.view = makeup.with({ traits: new Map([...this.params].map(([trait, { values }]) => [trait, values])) });
    this.reserve = new OwnOffer(world, species, Reserve);
  }

  /** The starts with a placement's own in place of some, which draw on its stream. */
  startsWith(placed: Readonly<Record<string, Program>>, random?: Random): Starts {
    const { world, makeup } = this;
    const programs = new Map(
      makeup.vars.map(({ name, start }) => [name, Object.hasOwn(placed, name) ? placed[name] : start]),
    );
    const { order } = startOrder(programs);
    const all = order.flatMap((name) =>
      makeup.vars
        .filter((variable) => variable.name === name)
        .map((variable): Filled => {
          const program = programs.get(name) as Program;
          const label = `the start of ${makeup.name}.${name}`;
          const runnerOf = (one: Program): Runner =>
            new Runner(world, one, { label, random: one === variable.start ? undefined : random });
          const [runner, second] = [runnerOf(program), placed[secondCopy(name)]];
          return {
            name,
            runner,
            diploid: variable.diploid && {
              copies: new Copies(world, variable),
              second: second ? runnerOf(second) : runner,
            },
            store: world.columns(variableComponent(name)),
            toStored: storing(program.root, variable),
            fallback: variable.choices ? codeOf(variable.choices[0]) : storable(variable, 0),
          };
        }),
    );
    const late = startsReadingBody(programs, order);
    return { all, late: all.filter(({ name }) => late.includes(name)) };
  }

  /** Sets up a new creature, in place of calling its components' `born` hooks. */
  born(entity: number, parent: number, beginning: Beginning = {}): void {
    const { world, species } = this;
    const { starts = this.starts, partner = NOBODY, supply, override } = beginning;
    const kept = parent === NOBODY ? beginning.kept : this.genes;
    if (parent !== NOBODY) for (const inherit of this.inheritances) inherit(entity, parent, partner);
    fillOne(starts.all, entity, kept);
    fillOne(this.formulas, entity);
    supply?.(entity);
    this.as(entity, () => {
      for (const component of species.layout.withBornHooks) component.born?.(world, entity, species, parent);
    });
    override?.(entity);
    if (starts.late.length === 0) return;
    fillOne(starts.late, entity, kept);
    fillOne(this.lifelong, entity);
    this.retune([entity]);
  }

  /** Brings the formulas up to date, as each tick begins. */
  update(formulas = this.changing): void {
    if (formulas.length === 0) return;
    const members = this.species.living();
    fillAll(formulas, members);
    this.retune(members);
  }

  /** For when a command may have assigned variables that no rule does. */
  updateLifelong(): void {
    this.update(this.lifelong);
  }

  /** Gives those in the world the variables and formulas that are new since a makeup, and holds the rest to their limits. */
  catchUp(before: Makeup): void {
    const everyone = this.species.everyone();
    for (const start of this.starts.all) {
      const [old, now] = [before, this.makeup].map(({ vars }) => vars.find(({ name }) => name === start.name));
      if (!now || (old && canonicalJson({ ...old, start: 0 }) === canonicalJson({ ...now, start: 0 }))) continue;
      const copies = new Copies(this.world, now);
      const stale = everyone.filter((entity) => !old || !copies.takeOver(this.world, old, entity, entity));
      fillAll([start], stale);
    }
    const known = new Set(before.formulas.map(describeFormula));
    const changed = this.formulas.filter(({ formula }) => !known.has(describeFormula(formula)));
    fillAll(
      changed,
      everyone.filter((entity) => !isAlive(this.world, entity)),
    );
    this.update(changed);
    this.updateLifelong();
  }

  /** Does some work while the species' makeup is that of one creature, for code that knows nothing of formulas. */
  as(entity: number, work: () => void): void {
    const outer = this.viewed;
    this.showAs(entity);
    try {
      work();
    } finally {
      this.showAs(outer);
    }
  }

  private get lifelong(): OwnValues['formulas'] {
    return this.formulas.filter((one) => !this.changing.includes(one));
  }

  private retune(entities: readonly number[]): void {
    for (const [trait, params] of this.params)
      if (trait.retuneOne) for (const entity of entities) trait.retuneOne(this.world, entity, params.of(entity));
  }

  private showAs(entity: number): void {
    if (this.params.size === 0) return;
    this.viewed = entity;
    if (entity !== NOBODY) for (const params of this.params.values()) params.of(entity);
    this.view.forgetOffers();
    this.species.adopt(entity === NOBODY ? this.makeup : this.view);
  }
}

function describeFormula({ trait, key, program }: Formula): string {
  return canonicalJson([trait.name, key, program]);
}
