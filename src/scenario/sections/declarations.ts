/** The first stage of compiling: all that a scenario declares by name, which the rest of it and commands refer to. */

import { Rules } from '../../../components/authored/rules.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import type { ScentSpec } from '../../../engine/run/plan.ts';
import { markChanges } from '../changes.ts';
import { CompileContext } from '../compile-context.ts';
import { Field } from '../field.ts';
import type { Authored } from '../language/authored.ts';
import { readAuthored } from '../language/authored.ts';
import { readSection } from '../language/declared.ts';
import type { ValueTable } from '../language/vocabulary.ts';
import type { Settings } from '../scenario.ts';
import type { KnobValues } from '../varying-knobs.ts';
import type { Part } from './includes.ts';
import { readParts } from './includes.ts';
import { readKnobs } from './knobs.ts';
import { Layouts } from './layouts.ts';
import { sownSpecies } from './populate.ts';
import { Regions } from './regions.ts';
import { readScents } from './scents.ts';
import { Scopes } from './scopes.ts';
import { checkSpecies, readSpecies } from './species.ts';
import { SpeciesTable } from './species-table.ts';
import { readWorld, worldField } from './world.ts';

export interface Declarations {
  readonly context: CompileContext;
  readonly registry: Registry;
  readonly parts: readonly Part[];
  readonly scopes: Scopes;
  readonly regions: Regions;
  /** By full name. One whose description was faulty is there, but undefined. */
  readonly scents: ReadonlyMap<string, ScentSpec | undefined>;
  readonly speciesTable: SpeciesTable;
  readonly layouts: Layouts;
  readonly values: ValueTable;
  readonly authored: Authored;
}

/** The entries of a section that is a list, from each of the parts that are taken whole. */
export function entriesOf(context: CompileContext, parts: readonly Part[], section: string): Field[] {
  return parts.filter(({ whole }) => whole).flatMap((part) => context.list(part.root.get(section)));
}

export function readDeclarations(
  context: CompileContext,
  registry: Registry,
  root: Field,
  { settings, knobValues }: { settings: Settings; knobValues?: KnobValues },
  earlier: CompileContext | undefined,
): Declarations {
  const parts = context.reuse.piece('the parts', () => readParts(context, root));
  if (registry.traits.includes(Rules)) context.rulesKey = Rules.name;
  for (const rule of entriesOf(new CompileContext(), parts, 'rules'))
    context.ruleNames.add(rule.prefix + rule.get('name').value);
  readKnobs(context, parts, Field.root(settings), knobValues);
  if (earlier) markChanges(context, earlier);
  const world = context.reuse.piece('the world', () => readWorld(context, worldField(parts)));
  context.reuse.read('the world');
  const scopes = context.reuse.piece('the scopes', () => new Scopes(context, parts, world));
  context.reuse.read('the scopes');
  const regions = new Regions(context, parts, world, scopes);
  // Other pieces use only their names.
  const scents = regions.piece('the scents', () => readScents(context, parts, regions, scopes));
  const sown = context.reuse.piece('the sown', () => sownSpecies(entriesOf(context, parts, 'populate')));
  const species = readSpecies(context, parts, { registry, scopes, scents: new Set(scents.keys()), sown });
  const { table: speciesTable, words, written } = species;
  const values = {
    fields: readSection(context, parts, 'fields'),
    vars: readSection(context, parts, 'vars'),
    species: words,
  };
  const names = { context, scopes, regions, scents, speciesTable, values };
  const authored = readAuthored(names, parts, written);
  checkSpecies(context, registry, species);
  return { registry, ...names, parts, authored, layouts: new Layouts(context) };
}

/** The same declarations for reading something else, whose problems and defaults are then kept apart. */
export function withFreshContext(declared: Declarations): Declarations {
  const { parts, scopes, regions, speciesTable } = declared;
  const context = new CompileContext(declared.context.knobs);
  return {
    ...declared,
    context,
    regions: new Regions(context, parts, regions.world, scopes),
    speciesTable: new SpeciesTable(context, speciesTable),
    layouts: new Layouts(context),
  };
}
