/** A creature's values as rows of text. */
import { isRecord, type Json } from '../../../../engine/base/json.ts';
import type { Inspection } from '../../../sandbox/queries/inspection.ts';
import { formatMeasure } from '../../../sandbox/queries/measures.ts';

const LONGEST = 400;
const MOST_GENES_WRITTEN = 64;
const VITALS = ['energy', 'age', 'children', 'generation'];

function describe(value: Json): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return formatMeasure(Number(value.toFixed(6)));
  if (typeof value !== 'object' || value === null) return formatMeasure(value);
  const parts = Array.isArray(value)
    ? value.slice(0, LONGEST).map(inner)
    : Object.entries(value).map(([key, one]) => `${key}: ${inner(one)}`);
  const text = parts.join(', ') || 'nothing';
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

function inner(value: Json): string {
  if (typeof value === 'number') return String(Number(value.toFixed(2)));
  return typeof value === 'object' && value !== null ? `(${describe(value)})` : describe(value);
}

/** Such as "3 stone, 1 vent". */
function tally(sightings: Json): string {
  const types = (sightings as { type: string }[]).map(({ type }) => type);
  return (
    [...new Set(types)].map((type) => `${types.filter((one) => one === type).length} ${type}`).join(', ') || 'nothing'
  );
}

export function factsOf({ agent, program }: Inspection): Record<'vitals' | 'vars' | 'mind' | 'rest', string[][]> {
  const {
    uid: _uid,
    species: _species,
    name: _name,
    traitsOff: _traitsOff,
    vars,
    genes,
    copies,
    genome,
    readings,
    sensed,
    overlaps,
    memory,
    inventory,
    ...rest
  } = agent;
  const rows = (record: unknown): string[][] =>
    Object.entries(isRecord(record) ? record : {}).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, describe(value as Json)]],
    );
  const short = Object.entries(genome ?? {}).filter(([, genes]) => !program && genes.length <= MOST_GENES_WRITTEN);
  return {
    vitals: VITALS.map((name) => [name, describe(agent[name])]),
    vars: [...rows(vars), ...rows(genes), ...rows(copies).map(([name, pair]) => [`copies of ${name}`, pair])],
    mind: rows({
      ...Object.fromEntries(short),
      ...(readings as object),
      sees: sensed && tally(sensed),
      touches: overlaps && tally(overlaps),
      memory,
      inventory,
    }),
    rest: rows({ ...rest, parent: rest.parent || 'none', otherParent: rest.otherParent || undefined }).filter(
      ([name]) => !VITALS.includes(name) && !(program && name === 'program'),
    ),
  };
}
