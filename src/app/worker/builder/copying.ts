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

/** What `extend` alone would give. That leaves out whatever settings have done to the original. */
export function inheritedFrom(blueprint: Blueprint, species: string): Omit<Original, 'species'> {
  const { scenario, settings, plan } = blueprint;
  const { document } = scenario;
  const name = freeName(
    'copy',
    plan.species.flatMap((one) => [one.name, ...one.tags]),
  );
  makeupOf(blueprint, species);
  const withCopy = { ...document, species: { ...(document.species as JsonRecord), [name]: { extend: species } } };
  return valuesOf(compile({ ...scenario, document: withCopy }, { settings }), name, name);
}

/** The species as it is now, with the genes that settings have given it. */
export function originalOf(blueprint: Blueprint, species: string): Original {
  const { own, traits } = valuesOf(blueprint, species);
  const inherited = inheritedFrom(blueprint, species).traits;
  const settings = { ...(blueprint.scenario.document.set as JsonRecord), ...blueprint.settings };
  const stem = `species.${species}.genes.`;
  const genes = Object.entries(settings).flatMap(([path, gene]) =>
    path.startsWith(stem) && isRecord(gene) ? [[path.slice(stem.length), gene]] : [],
  );
  // Variables and rules that an include gives to the original alone do not pass to a copy.
  const passed = Object.entries(traits).filter(([name]) => name in inherited || !['vars', 'rules'].includes(name));
  return {
    species,
    own,
    traits: { ...Object.fromEntries(passed), ...(genes.length > 0 && { genes: Object.fromEntries(genes) }) },
  };
}
