/** A copy is written with `extend`, so that it keeps its original's knobs, rules and genes. */

import { InputError } from '../../../../engine/base/errors.ts';
import { isRecord, type Json, type JsonRecord, withEachText } from '../../../../engine/base/json.ts';
import type { Makeup } from '../../../../engine/define/makeup.ts';
import { type Blueprint, compile } from '../../../scenario/compile.ts';
import { escapeKnobs } from '../../../scenario/knob-reader.ts';
import { freeName } from '../../../scenario/names.ts';
import type { Recipe } from './types.ts';

export type Original = NonNullable<Recipe['original']>;

function makeupOf({ plan }: Blueprint, species: string): Makeup {
  const makeup = plan.species.find(({ name }) => name === species);
  if (!makeup) throw new InputError(`It is a copy of ${species}, which this world no longer has.`);
  return makeup;
}

/** As a file would write them, with species and scents by their full names. */
function valuesOf(blueprint: Blueprint, species: string, unlisted?: string): Omit<Original, 'species'> {
  const makeup = makeupOf(blueprint, species);
  const written = new Map(blueprint.parameters.map(({ name, value }) => [name, value]));
  const record = (entries: [string, unknown][]): JsonRecord =>
    withEachText(Object.fromEntries(entries.filter(([, value]) => value != null)) as Json, escapeKnobs) as JsonRecord;
  const traits = makeup.traits
    .filter((trait) => blueprint.scenario.registry.traits.includes(trait))
    .map((trait) => {
      const values = Object.entries(trait.params).map(([key, { refers }]): [string, unknown] => {
        if (refers !== 'species' && refers !== 'oneSpecies' && refers !== 'scents')
          return [key, written.get(`species.${species}.${trait.name}.${key}`)];
        const names = makeup.params(trait)[key];
        return [key, Array.isArray(names) ? names.filter((name) => name !== unlisted) : names];
      });
      return [trait.name, record(values)];
    });
  return {
    own: record(['pace', 'worth'].map((key) => [key, written.get(`species.${species}.${key}`)])),
    traits: Object.fromEntries(traits),
  };
}

/** The scenario with one more species, which only extends this one. */
function withBareCopy(blueprint: Blueprint, species: string): [Blueprint, name: string] {
  const { scenario, settings, plan } = blueprint;
  const { document } = scenario;
  const name = freeName(
    'copy',
    plan.species.flatMap((one) => [one.name, ...one.tags]),
  );
  const copy = { [name]: { extend: makeupOf(blueprint, species).name } };
  const longer = { ...document, species: { ...(document.species as JsonRecord), ...copy } };
  return [compile({ ...scenario, document: longer }, { settings }), name];
}

/** What `extend` alone would give. That leaves out whatever settings and parts have done to the original. */
export function inheritedFrom(blueprint: Blueprint, species: string): Omit<Original, 'species'> {
  const [withCopy, name] = withBareCopy(blueprint, species);
  return valuesOf(withCopy, name, name);
}

function genesFromSettings({ scenario, settings }: Blueprint, species: string): JsonRecord {
  const stem = `species.${species}.genes.`;
  const all = Object.entries({ ...(scenario.document.set as JsonRecord), ...settings });
  return Object.fromEntries(
    all.flatMap(([path, gene]) => (path.startsWith(stem) && isRecord(gene) ? [[path.slice(stem.length), gene]] : [])),
  );
}

/** The species as it is now. The variables and rules that a part gives to it alone stay behind, with what reads them. */
export function originalOf(blueprint: Blueprint, species: string): Original {
  const { own, traits } = valuesOf(blueprint, species);
  const [copy, genes] = [makeupOf(...withBareCopy(blueprint, species)), genesFromSettings(blueprint, species)];
  const has = (things: readonly { name: string }[], name: string): boolean => things.some((one) => one.name === name);
  const lost = makeupOf(blueprint, species).vars.filter(
    ({ name }) => !has(copy.vars, name) && !Object.hasOwn(genes, name),
  );
  const readsLost = (value: Json): boolean =>
    typeof value === 'string' && value.split(/[^\p{L}\p{M}\p{N}_]+/u).some((word) => has(lost, word));
  const passed = Object.entries(traits)
    .filter(([name]) => has(copy.traits, name) || !['vars', 'genes', 'rules'].includes(name))
    .map(([name, values]) => [name, Object.fromEntries(Object.entries(values).filter(([, one]) => !readsLost(one)))]);
  return { species, own, traits: { ...Object.fromEntries(passed), ...(Object.keys(genes).length > 0 && { genes }) } };
}
