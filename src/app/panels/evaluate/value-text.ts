import { grouped } from '../../../../engine/base/limits.ts';
import type { Value } from '../../../sandbox/queries/expressions.ts';

const MOST_LISTED = 20;
const DIGITS = 10;

export function valueText(value: Value): string {
  if (typeof value === 'number') return String(Number.isInteger(value) ? value : Number(value.toPrecision(DIGITS)));
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  if ('uid' in value) return `${value.species} ${value.uid}`;
  if ('column' in value) return `tile (${value.column}, ${value.row})`;
  const items = [...value.slice(0, MOST_LISTED).map(valueText), ...(value.length > MOST_LISTED ? ['…'] : [])];
  return value.length === 0 ? 'an empty list' : `a list of ${grouped(value.length)}: ${items.join(', ')}`;
}
