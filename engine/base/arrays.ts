export const ARRAY_TYPES = {
  f64: Float64Array,
  i32: Int32Array,
  u32: Uint32Array,
  u8: Uint8Array,
} as const;

export type NumericType = keyof typeof ARRAY_TYPES;
export type NumericArray = Float64Array | Int32Array | Uint32Array | Uint8Array;

export function enlarged<A extends NumericArray | Int8Array>(array: A, length: number): A {
  const larger = new (array.constructor as new (length: number) => A)(length);
  larger.set(array);
  return larger;
}

/** Those whose entry in a column is at least a number, or their own in another column. A loop that does nothing else
 * passes over the rest several times as quickly as a system's. */
export function atLeast(entities: readonly number[], column: Float64Array, least: number | Float64Array): number[] {
  if (typeof least !== 'number') return entities.filter((entity) => column[entity] >= least[entity]);
  const found: number[] = [];
  for (
    let i = nextAtLeast(entities, column, least, 0);
    i < entities.length;
    i = nextAtLeast(entities, column, least, i + 1)
  )
    found.push(entities[i]);
  return found;
}

function nextAtLeast(entities: readonly number[], column: Float64Array, least: number, from: number): number {
  let i = from;
  while (i < entities.length && column[entities[i]] < least) i++;
  return i;
}
