import { CORE } from './core.ts';
import { PHASES, type System } from './system.ts';
import type { Component, Override, Trait } from './trait.ts';

/** Everything that a scenario can be made of. */
export interface Registry {
  readonly traits: readonly Trait[];
  /** In tick order. */
  readonly systems: readonly System[];
}

function refuseRepeats(things: readonly { name: string }[], kind: string): void {
  const names = things.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`Two ${kind}s are called ${repeated}`);
}

/** A new registry in which each added system runs last in its phase. */
export function extendRegistry(base: Registry, added: Partial<Registry>): Registry {
  const traits = [...base.traits, ...(added.traits ?? [])];
  const systems = [...base.systems, ...(added.systems ?? [])];
  refuseRepeats(traits, 'trait');
  refuseRepeats(systems, 'system');
  return { traits, systems: PHASES.flatMap((phase) => systems.filter((system) => system.phase === phase)) };
}

/** The fields that components add to the placement record, with the component that each belongs to. */
export function overridesOf({ traits }: Registry): Map<string, { override: Override; owner: Component }> {
  const components: Component[] = [...CORE, ...traits.flatMap((trait) => [...(trait.uses ?? []), trait])];
  return new Map(
    components.flatMap((owner) =>
      Object.entries(owner.overrides ?? {}).map(([field, override]) => [field, { override, owner }] as const),
    ),
  );
}
