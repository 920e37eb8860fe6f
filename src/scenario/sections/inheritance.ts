/** Gathers each species' fields from those that it extends. */

import { compareText } from '../../../engine/base/json.ts';
import { SPECIES_CONVENTIONS } from '../../../engine/define/makeup.ts';
import { names, text } from '../../../engine/define/params.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import type { Fields } from '../field-reader.ts';
import { rulesByName } from '../language/rules.ts';
import type { Part } from './includes.ts';

/** A species as written, before its values are checked. */
export interface Draft {
  readonly name: string;
  readonly field: Field;
  /** Its own settings, such as pace. */
  readonly own: Fields;
  readonly traits: ReadonlyMap<string, Fields>;
  /** Those of its traits that only an include gives it, and whose text other species may therefore share. */
  readonly shared?: ReadonlySet<string>;
  /** Its own, and those of every species that it extends. */
  readonly tags: readonly Field[];
  /** False for one that an include offers but did not ask for. */
  readonly wanted: boolean;
}

export const OWN_FIELDS = ['extend', 'about', 'tags', 'pace', 'worth', ...SPECIES_CONVENTIONS];
export const EXTEND = text({ about: 'The species that it starts as a copy of' });
export const TAGS = names({ default: [], about: 'Words by which other species can refer to it' });
const DEEPEST = 64;

export function tagsOf(context: CompileContext, { tags }: Draft): string[] {
  return [...new Set(tags.flatMap((field) => context.literal(field, TAGS) ?? []))].sort(compareText);
}

/** A name such as west/animal changes a named include's species, and declares none. */
const isAmendment = (name: string): boolean => name.includes('/');

function declaredSpecies(
  context: CompileContext,
  parts: readonly Part[],
): Map<string, { field: Field; wanted: boolean }> {
  const declared = new Map<string, { field: Field; wanted: boolean }>();
  for (const { root, only } of parts) {
    for (const [local, field] of context.declarations(root.get('species'), isAmendment)) {
      const name = root.prefix + local;
      const wanted = only?.names.includes(name) ?? true;
      const earlier = declared.get(name);
      if (earlier?.wanted && wanted) {
        context.complain(
          earlier.field,
          `"${name}" is also the name of an included species; rename it, or name the include with as:`,
        );
      } else {
        if (earlier) context.shadow('species', name, wanted ? earlier.field : field);
        if (!earlier || wanted) declared.set(name, { field, wanted });
      }
    }
  }
  for (const { only } of parts) {
    for (const name of only?.names ?? [])
      if (only && !declared.has(name)) context.unknown(only.field, 'species', name, declared.keys());
  }
  return declared;
}

export function overlay(base: Fields | undefined, home: Field, entries: Iterable<[string, Field]>): Fields {
  return { home: base?.home ?? home, entries: new Map([...(base?.entries ?? []), ...entries]) };
}

/** What is written under a trait, by name. Rules are a list, but each has a name by which another can replace it. */
export function entriesOfTrait(context: CompileContext, name: string, trait: Field): [string, Field][] {
  return name === context.rulesKey ? rulesByName(context, trait) : trait.entries();
}

export function draftSpecies(context: CompileContext, registry: Registry, parts: readonly Part[]): Map<string, Draft> {
  const declared = declaredSpecies(context, parts);
  const drafts = new Map<string, Draft>();
  const amendments = new Map<string, Field[]>();
  for (const { root } of parts.toReversed()) {
    for (const [local, field] of root
      .get('species')
      .entries()
      .filter(([key]) => isAmendment(key))) {
      const name = root.prefix + local;
      if (!declared.has(name)) context.unknown(field, 'species', local, declared.keys());
      if (!field.get('extend').isAbsent)
        context.complain(field.get('extend'), "an included species' parent cannot be changed");
      amendments.set(name, [...(amendments.get(name) ?? []), field]);
    }
  }

  const parentOf = (field: Field, descendants: readonly string[]): Draft | undefined => {
    const local = field.isAbsent ? undefined : context.literal(field, EXTEND);
    if (local === undefined) return undefined;
    const name = field.prefix + local;
    const parent = declared.get(name);
    if (!parent) return context.unknown(field, 'species', local, declared.keys());
    if (declared.get(descendants[0])?.wanted) context.refuseShadowed(field, 'species', name);
    if (descendants.includes(name))
      return context.complain(field, `a species cannot extend itself: ${[...descendants, name].join(' -> ')}`);
    if (descendants.length > DEEPEST)
      return context.complain(field, `over the limit of ${DEEPEST} species extending one another`);
    return drafts.get(name) ?? draft(name, parent, descendants);
  };

  const draft = (
    name: string,
    { field, wanted }: { field: Field; wanted: boolean },
    descendants: readonly string[],
  ): Draft => {
    const parent = parentOf(field.get('extend'), [...descendants, name]);
    const layers = [field, ...(amendments.get(name) ?? [])];
    const written = layers.flatMap((layer) => [
      ...(context.fields(layer, 'its traits, each written as name: { ... }')?.entries ?? []),
    ]);
    const traits = new Map(parent?.traits);
    for (const [key, trait] of written.filter(([key]) => !OWN_FIELDS.includes(key))) {
      if (trait.value === false && traits.delete(key)) continue;
      // An unknown one is reported as that, whatever its value.
      if (!registry.traits.some((known) => known.name === key)) traits.set(key, overlay(undefined, trait, []));
      else if (trait.value === false)
        context.complain(trait, 'false takes away an inherited trait, but this one is not inherited');
      else if (
        trait.value === true ||
        key === context.rulesKey ||
        context.fields(trait, 'its parameters, such as { }')
      ) {
        traits.set(key, overlay(traits.get(key), trait, entriesOfTrait(context, key, trait)));
      }
    }
    const own = overlay(
      parent?.own,
      field,
      written.filter(([key]) => OWN_FIELDS.includes(key)),
    );
    const made = {
      name,
      field,
      own,
      traits,
      tags: [...(parent?.tags ?? []), ...layers.map((layer) => layer.get('tags'))],
      wanted,
    };
    drafts.set(name, made);
    return made;
  };

  for (const [name, species] of declared) if (!drafts.has(name)) draft(name, species, []);
  return drafts;
}
