import { CORE } from './core.ts';
import type { Param, Params } from './params.ts';
import { choice } from './params.ts';
import type { AddedShape } from './pen.ts';
import { SHAPES } from './pen.ts';
import { PHASES, type System } from './system.ts';
import type { Component, Override, Trait } from './trait.ts';

/** Everything that a scenario can be made of. */
export interface Registry {
  readonly traits: readonly Trait[];
  /** In tick order. */
  readonly systems: readonly System[];
  /** @internal The names of those that give way to an added one of the same name. */
  readonly replaceable?: Readonly<Record<'traits' | 'systems', readonly string[]>>;
}

/** The old and the added together, and which of the old can still be replaced. */
function merged<T extends { name: string }>(
  old: readonly T[],
  added: readonly T[] = [],
  replaceable: readonly string[] = [],
): [all: T[], replaceable: string[]] {
  const replaced = replaceable.filter((name) => added.some((one) => one.name === name));
  return [
    [...old.filter(({ name }) => !replaced.includes(name)), ...added],
    replaceable.filter((name) => !replaced.includes(name)),
  ];
}

function refuseRepeats(things: readonly { name: string }[], kind: string): void {
  const names = things.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`Two ${kind}s are called ${repeated}`);
}

/** A new registry in which each added system runs last in its phase. */
export function extendRegistry(base: Registry, added: Partial<Registry>): Registry {
  const [traits, traitNames] = merged(base.traits, added.traits, base.replaceable?.traits);
  const [systems, systemNames] = merged(base.systems, added.systems, base.replaceable?.systems);
  refuseRepeats(traits, 'trait');
  refuseRepeats(systems, 'system');
  refuseRepeats(
    shapeNames({ traits }).map((name) => ({ name })),
    'shape',
  );
  return {
    traits,
    systems: PHASES.flatMap((phase) => systems.filter((system) => system.phase === phase)),
    replaceable: { traits: traitNames, systems: systemNames },
  };
}

type Overrides = ReadonlyMap<string, { override: Override; owner: Component }>;

const knownOverrides = new WeakMap<Registry['traits'], Overrides>();

/** The fields that components add to the placement record, with the component that each belongs to. */
export function overridesOf({ traits }: Registry): Overrides {
  const known = knownOverrides.get(traits);
  if (known) return known;
  const components: Component[] = [...CORE, ...traits.flatMap((trait) => [...(trait.uses ?? []), trait])];
  const overrides = new Map(
    components.flatMap((owner) =>
      Object.entries(owner.overrides ?? {}).map(([field, override]) => [field, { override, owner }] as const),
    ),
  );
  knownOverrides.set(traits, overrides);
  return overrides;
}

/** The shapes that traits add to the stock ones, by name. */
export function addedShapes({ traits }: Pick<Registry, 'traits'>): AddedShape[] {
  return traits.flatMap(({ shapes = {} }) => Object.entries(shapes).map(([name, corners]) => ({ name, corners })));
}

function shapeNames(registry: Pick<Registry, 'traits'>): string[] {
  return [...SHAPES, ...addedShapes(registry).map(({ name }) => name)];
}

const knownShapes = new WeakMap<Registry['traits'], Param>();

function shapeChoice(registry: Registry): Param {
  const param = knownShapes.get(registry.traits) ?? choice(shapeNames(registry), { about: 'A shape' });
  knownShapes.set(registry.traits, param);
  return param;
}

/** A trait's parameters, with each choice of a shape widened to all that the registry has. */
export function paramsOf(registry: Registry, { params }: Trait): Params {
  if (Object.values(params).every(({ refers }) => refers !== 'shapes')) return params;
  const { choices, expects, schema } = shapeChoice(registry);
  const widened = (param: Param): Param => (param.refers === 'shapes' ? { ...param, choices, expects, schema } : param);
  return Object.fromEntries(Object.entries(params).map(([key, param]) => [key, widened(param)]));
}
