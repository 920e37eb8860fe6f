/** The names that a scenario gives the programs that are written in it. */

import type { Timing } from '../../../engine/define/params.ts';
import type { Setting } from '../../../engine/language/check/checker.ts';
import type { Meaning, SpeciesWords, Vocabulary } from '../../../engine/language/check/vocabulary.ts';
import type { Program, ProgramScope, Type } from '../../../engine/language/program.ts';
import { boundsOf } from '../../../engine/space/area.ts';
import type { Field } from '../field.ts';
import { asWritten, knobLookup } from '../knob-formula.ts';
import { outwards } from '../names.ts';
import { readProgram, usesTiles } from '../read-program.ts';
import type { Declarations } from '../sections/declarations.ts';
import type { Declared } from './declared.ts';

/** What programs can name, beside the knobs, regions, scents and species. */
export interface ValueTable {
  /** By full name. */
  readonly fields: ReadonlyMap<string, Declared>;
  readonly vars: ReadonlyMap<string, Declared>;
  readonly species: ReadonlyMap<string, SpeciesWords>;
}

export type Names = Pick<Declarations, 'context' | 'scopes' | 'regions' | 'scents' | 'speciesTable' | 'values'>;

export interface ProgramOptions
  extends Pick<Setting, 'subject' | 'use'>,
    Partial<Pick<Setting, 'kinds' | 'together' | 'other'>> {
  /** When a change to a knob that it reads can act. */
  readonly timing?: Timing;
  readonly wanted?: Type;
  /** The full names of the measures, if it may read them. */
  measures?(): readonly string[];
}

function programScope({ scopes, regions }: Names, field: Field): ProgramScope {
  const { prefix, pace, scale, from } = scopes.of(field);
  const { width = 1, height = 1 } = regions.world ?? {};
  const area = regions.everywhere(field) ?? [];
  const box = regions.world && area.length > 0 ? boundsOf(area, regions.world) : { x: 0, y: 0, width, height };
  const isWhole =
    area.length <= 1 && area[0]?.kind === 'box' && !area[0].within && box.width >= width && box.height >= height;
  return { prefix, pace, scale, from, box, area: isWhole ? undefined : area };
}

/** All that a full name is declared as. */
export function meaningsOf({ values, scents, speciesTable }: Names, name: string): Meaning[] {
  const [field, variable] = [values.fields.get(name), values.vars.get(name)];
  return [
    ...(field ? [{ what: 'field', name, holds: field.holds } as const] : []),
    ...(variable ? [{ what: 'variable', name, holds: variable.holds } as const] : []),
    ...(scents.has(name) ? [{ what: 'scent', name } as const] : []),
    ...(speciesTable.makeups.has(name) ? [{ what: 'kind', kinds: [name] } as const] : []),
  ];
}

export function vocabularyOf(names: Names, field: Field, { timing, kinds = [], measures }: ProgramOptions): Vocabulary {
  const { context, regions, scents, speciesTable, values } = names;
  // What is written for an included species can also use the names of that species' file.
  const prefixes = [...outwards(field.prefix), ...kinds.map((kind) => kind.slice(0, kind.lastIndexOf('/') + 1))];
  const fullNames = (name: string): string[] =>
    name.startsWith('/') ? [name.slice(1)] : prefixes.map((prefix) => prefix + name);
  const tags = [...speciesTable.tags.values()].flat();
  // A fault in a species or a rule may be why a species lacks a measure, so that is not complained of as well.
  const mayBeMeasure = (full: string): boolean =>
    measures !== undefined && context.faultyPlan && full.includes('.') && speciesTable.makeups.has(full.split('.')[0]);
  return {
    scope: programScope(names, field),
    species: values.species,
    knob: knobLookup(context, field, timing),
    meanings(name) {
      const nearest =
        fullNames(name)
          .map((full) => meaningsOf(names, full))
          .find(({ length }) => length > 0) ?? [];
      if (!tags.includes(name) || nearest.some(({ what }) => what !== 'kind')) return nearest;
      return [{ what: 'kind', kinds: speciesTable.select(field, [name]) }];
    },
    names(what) {
      const all = {
        knob: () => context.knobs.keys(),
        region: () => regions.names,
        field: () => values.fields.keys(),
        variable: () => values.vars.keys(),
        scent: () => scents.keys(),
        kind: () => [...speciesTable.makeups.keys(), ...tags],
        measure: () => measures?.() ?? [],
      };
      return asWritten(all[what](), field.prefix);
    },
    region(name) {
      if (name === 'everywhere') return regions.everywhere(field);
      const full = fullNames(name).find((one) => regions.names.includes(one));
      return full === undefined ? undefined : (regions.called(full, timing ?? 'founders') ?? []);
    },
    measure: (name) => fullNames(name).find((full) => measures?.().includes(full) || mayBeMeasure(full)),
  };
}

/** Checks the text of a field as a program. */
export function programAt(names: Names, field: Field, options: ProgramOptions): Program | undefined {
  const { subject, use, together = false, kinds = [], other, wanted } = options;
  const vocabulary = vocabularyOf(names, field, options);
  const program = readProgram(names.context, field, { subject, use, together, kinds, other, vocabulary }, wanted);
  return program && (!usesTiles(program) || names.regions.needTiles(field)) ? program : undefined;
}
