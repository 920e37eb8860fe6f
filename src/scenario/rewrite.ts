/** Writes the changes made in a run back into the scenario's own text. */

import { InputError } from '../../engine/base/errors.ts';
import { isRecord, type Json, type JsonRecord } from '../../engine/base/json.ts';
import { describePlan } from '../../engine/state/hash.ts';
import { compile, withAdded } from './compile.ts';
import { Field } from './field.ts';
import { spliceItems, spliceValue } from './formats/splice.ts';
import { parseYaml, writeYaml } from './formats/yaml.ts';
import { type FileFinder, noIncludes, readScenario, type ScenarioFile } from './load.ts';
import type { Scenario, Settings } from './scenario.ts';
import { embeddedScripts } from './script-fields.ts';
import { SPECIES } from './sections/makeup-reader.ts';

export interface Changes {
  readonly settings: Settings;
  readonly added: readonly JsonRecord[];
  /** Entries for the ends of those sections. */
  readonly terrain: readonly Json[];
  readonly populate: readonly Json[];
  readonly name?: string;
}

function gatherEmbedded(written: Field, whole: Field, found: Map<string, ScenarioFile['content']>): void {
  for (const { file, source } of embeddedScripts(written, whole)) found.set(file, new TextEncoder().encode(source));
  written
    .get('include')
    .items()
    .forEach((entry, i) => {
      const reference = typeof entry.value === 'string' ? entry : entry.get('scenario');
      const embedded = whole.get('include').items()[i]?.get('scenario');
      if (!embedded || !isRecord(embedded.value)) return;
      if (typeof reference.value === 'string') found.set(reference.value, embedded.value);
      else gatherEmbedded(reference, embedded, found);
    });
}

/** Finds what a scenario's text refers to in the scenario itself, where it was embedded, before it asks `otherwise`. */
export function embeddedFinder({ source, document }: Scenario, otherwise: FileFinder = noIncludes): FileFinder {
  const found = new Map<string, ScenarioFile['content']>();
  try {
    gatherEmbedded(Field.root(parseYaml(source ?? '').value), Field.root(document), found);
  } catch (error) {
    // A packed file's source is only a courtesy.
    if (!(error instanceof InputError || error instanceof RangeError)) throw error;
  }
  return async (reference, from) => {
    const content = found.get(reference);
    return content ? { name: reference, content } : otherwise(reference, from);
  };
}

/** Where a setting is written: in place if this file has the place, and otherwise under `set`. */
function placeOf(root: Field, name: string, value: Json): string[] {
  const path = name.split('.');
  const [section, owner] = path;
  if (!root.get('set').get(name).isAbsent) return ['set', name];
  if (path.length === 1 && !root.get('knobs').get(name).isAbsent)
    return isRecord(root.get('knobs').get(name).value) ? ['knobs', name, 'value'] : ['knobs', name];
  // The switch of a species' rule is one key with a dot in it.
  if (section === 'systems') return [section, path.slice(1).join('.')];
  if (section === 'world' && path.length === 2 && !root.get('world').isAbsent) return path;
  // A field that is written as its start alone has no place for more.
  if (section === 'fields' && isRecord(root.get(section).get(owner).value)) return path;
  const own =
    (section === 'species' || section === 'scents') && !owner.includes('/') && !root.get(section).get(owner).isAbsent;
  // A setting changes one species, where its declaration would also change those that extend it.
  const isParent = root
    .get('species')
    .entries()
    .some(([, species]) => species.get('extend').value === owner);
  const wholeTrait = section === 'species' && path.length === 3 && (value === null || !Object.hasOwn(SPECIES, path[2]));
  const isNew = root.get(section).get(owner).get(path[2]).isAbsent && isRecord(value);
  return own && !isParent && (!wholeTrait || isNew) ? path : ['set', name];
}

function spliceAll(source: string, { settings, added, terrain, populate, name }: Changes, inPlace: boolean): string {
  const root = Field.root(parseYaml(source).value);
  let text = name === undefined ? source : spliceValue(source, ['name'], name);
  for (const [section, items] of Object.entries({ include: added, terrain, populate }))
    text = spliceItems(text, section, items);
  for (const [path, value] of Object.entries(settings))
    text = spliceValue(text, inPlace ? placeOf(root, path, value) : ['set', path], value);
  return text;
}

/** The scenario with the changes in it. Its `source` keeps the comments and the order of the one that it came from. */
export async function rewritten(scenario: Scenario, changes: Changes): Promise<Scenario & { source: string }> {
  const { settings, added, terrain, populate, name } = changes;
  const { source, registry } = scenario;
  const document = { ...withAdded(scenario.document, added) };
  for (const [section, items] of Object.entries({ terrain, populate }))
    if (items.length > 0) document[section] = [...((document[section] ?? []) as Json[]), ...items];
  if (name !== undefined) document.name = name;
  const wanted = describePlan(compile({ ...scenario, document }, { settings }).plan);
  const find = embeddedFinder(scenario);
  // Anchors and unusual layouts can make a change in place mean something else, so each attempt is checked.
  for (const inPlace of source === undefined || source.trimStart().startsWith('{') ? [] : [true, false]) {
    try {
      const text = spliceAll(source as string, changes, inPlace);
      const result = await readScenario({ name: 'scenario', content: new TextEncoder().encode(text) }, registry, find);
      if (!result.run && describePlan(compile(result).plan) === wanted) return { ...result, source: text };
    } catch (error) {
      if (!(error instanceof InputError || error instanceof TypeError)) throw error;
    }
  }
  if (Object.keys(settings).length > 0) document.set = { ...(document.set as JsonRecord), ...settings };
  return { document, source: writeYaml(document, undefined), registry, origins: new Map() };
}
