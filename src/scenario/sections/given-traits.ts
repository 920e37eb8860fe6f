/** Gives what an included file `gives` to the species that its include is `for`. */

import { Rules } from '../../../components/authored/rules.ts';
import { DeclaredGenes, Vars } from '../../../components/authored/vars.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import { type Part, TAKERS } from './includes.ts';
import { type Draft, entriesOfTrait, overlay, tagsOf } from './inheritance.ts';
import { SpeciesTable } from './species-table.ts';

/** Traits whose entries are declarations, which must not take the place of the species' own as parameters do. */
const DECLARES: Readonly<Record<string, string>> = {
  [Vars.name]: 'variable',
  [DeclaredGenes.name]: 'gene',
  [Rules.name]: 'rule',
};

function readGiven(context: CompileContext, registry: Registry, gives: Field): [string, Field][] {
  const known = registry.traits.map(({ name }) => name);
  const fields = context.fields(gives, 'traits, each written as name: { ... }');
  if (fields) context.refuseOthers(fields, [...known, 'tags'], 'trait');
  return [...(fields?.entries ?? [])].filter(
    ([name, trait]) =>
      known.includes(name) &&
      (trait.value === true || name === context.rulesKey || context.fields(trait, 'its parameters, such as { }')),
  );
}

function withTraits(context: CompileContext, draft: Draft, given: readonly [string, Field][], asked: Field): Draft {
  const [traits, shared] = [new Map(draft.traits), new Set(draft.shared)];
  for (const [name, trait] of given) {
    const [own, entries] = [traits.get(name), entriesOfTrait(context, name, trait)];
    const [taken] = entries.find(([key]) => Object.hasOwn(DECLARES, name) && own?.entries.has(key)) ?? [];
    if (taken) context.complain(asked, `${draft.name} already has a ${DECLARES[name]} called ${taken}`);
    else traits.set(name, overlay(own, trait, entries));
    if (!own) shared.add(name);
  }
  return { ...draft, traits, shared };
}

/** A guest's tags reach only its own species, or adding it to a world would change the host's. */
function takersOf(table: SpeciesTable, asked: Field, words: readonly string[]): string[] {
  const named = words.map((word) => table.fullName(asked, word));
  return table.select(asked, words).filter((name) => name.startsWith(asked.prefix) || named.includes(name));
}

/** An inner include gives before an outer one. Those that extend a species are not affected, unless `for` has them too. */
export function withGivenTraits(
  context: CompileContext,
  registry: Registry,
  parts: readonly Part[],
  written: ReadonlyMap<string, Draft>,
): ReadonlyMap<string, Draft> {
  const givers = parts.filter(({ root, entry }) => !root.get('gives').isAbsent || entry?.get('for').isAbsent === false);
  if (givers.length === 0) return written;
  const drafts = new Map(written);
  const table = new SpeciesTable(context, {
    makeups: new Map([...written.keys()].map((name) => [name, undefined])),
    tags: new Map([...written].map(([name, draft]) => [name, tagsOf(context, draft)])),
  });
  for (const { root, entry } of givers.toSorted((a, b) => b.root.path.length - a.root.path.length)) {
    const [gives, asked] = [root.get('gives'), entry?.get('for')];
    const given = readGiven(context, registry, gives);
    if (!asked || asked.isAbsent) {
      if (entry && root.get('rules').isAbsent)
        context.warn(entry, 'this has no effect on any species. Say which are to take it, with for:');
    } else if (gives.isAbsent) context.complain(asked, 'that scenario has no gives: section for species to take');
    else {
      for (const name of takersOf(table, asked, context.literal(asked, TAKERS) ?? [])) {
        const draft = withTraits(context, drafts.get(name) as Draft, given, asked);
        drafts.set(name, { ...draft, tags: [...draft.tags, gives.get('tags')] });
      }
    }
  }
  return drafts;
}
