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
