/** From a recipe to commented YAML. */

import { type Json, type JsonRecord, sameJson, withEachText } from '../../../../engine/base/json.ts';
import type { Blueprint } from '../../../scenario/compile.ts';
import { type Additions, commentLines, indented, inLine } from '../../../scenario/formats/append.ts';
import { OWN_KIND } from '../protocol.ts';
import { inheritedFrom, type Original } from './copying.ts';
import type { Recipe, TraitValues } from './types.ts';

const GENES_COMMENT =
  'What evolves. Each child inherits these with a small random change, and a value "= name" reads one.';

/** What a species' entry says: `false` takes an inherited trait away. */
export interface Declaration {
  readonly own: JsonRecord;
  readonly traits: Readonly<Record<string, JsonRecord | false>>;
}

function differences(values: JsonRecord, inherited: JsonRecord = {}): JsonRecord {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => !sameJson(value, inherited[key])));
}

/** Of a copy, only what differs from that which it inherits. */
export function declarationOf(blueprint: Blueprint, { name, traits, original }: Recipe): Declaration {
  const inherited: Omit<Original, 'species'> = original
    ? inheritedFrom(blueprint, original.species)
    : { own: {}, traits: {} };
  const written = Object.entries(traits).flatMap(([trait, given]) => {
    const named = withEachText(given, (text) => (text === OWN_KIND ? name : text)) as JsonRecord;
    const values = differences({ ...original?.traits[trait], ...named }, inherited.traits[trait]);
    return trait in inherited.traits && Object.keys(values).length === 0 ? [] : [[trait, values]];
  });
  const removed = Object.keys(inherited.traits).flatMap((trait) => (trait in traits ? [] : [[trait, false]]));
  return {
    own: original ? { extend: original.species, ...differences(original.own, inherited.own) } : {},
    traits: Object.fromEntries([...written, ...removed]),
  };
}

/** `more` adds to the traits' values. */
export function withValues({ own, traits }: Declaration, more: TraitValues): Declaration {
  const merged = Object.entries(more).map(([trait, values]) => [trait, { ...traits[trait], ...values }]);
  return { own, traits: { ...traits, ...Object.fromEntries(merged) } };
}

/** Those that it names and the world does not have yet. */
function newScents({ plan, scenario }: Blueprint, { traits }: Declaration): string[] {
  const named = scenario.registry.traits.flatMap(({ name, params }) =>
    Object.entries(traits[name] || {}).flatMap(([key, value]) => (params[key]?.refers === 'scents' ? value : [])),
  );
  return [...new Set(named.map(String))].filter((scent) => !plan.scents.some(({ name }) => name === scent));
}

const entry = (key: string, value: Json): string => `${inLine(key)}: ${inLine(value)}`;

export function speciesLines(
  blueprint: Blueprint,
  { name, count, region }: Recipe,
  declaration: Declaration,
): Additions {
  const own = Object.entries(declaration.own).flatMap(([key, value]) => [
    ...(key === 'extend' ? commentLines(`It is a copy of ${value}, but for what follows.`) : []),
    entry(key, value),
  ]);
  const traits = blueprint.scenario.registry.traits.flatMap(({ name: trait, about }) => {
    const values = declaration.traits[trait];
    if (values === undefined) return [];
    if (values === false) return [`${entry(trait, false)} # taken away`];
    if (trait !== 'genes') return [...commentLines(about), entry(trait, values)];
    const genes = Object.entries(values).map(([gene, declared]) => entry(gene, declared));
    return [...commentLines(GENES_COMMENT), 'genes:', ...indented(genes)];
  });
  const body = [...own, ...traits];
  return {
    scents: newScents(blueprint, declaration).flatMap((scent) => [
      ...commentLines('A scent spreads from where it is laid, and fades.'),
      entry(scent, {}),
    ]),
    species: body.length > 0 ? [`${inLine(name)}:`, ...indented(body)] : [entry(name, {})],
    populate: [
      ...commentLines(`The founders of ${name}.`),
      `- ${inLine({ species: name, count, ...(region && { in: region }) })}`,
    ],
  };
}
