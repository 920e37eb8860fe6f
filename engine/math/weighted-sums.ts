let room = new Float64Array(0);

/** A row of inputs times a table of weights, which has a row for each input and a column for each sum. The sums are at
 * the start of the array returned, and last until the next call. There must be at least one input. */
export function weightedSums(inputs: Float64Array, weights: Float64Array): Float64Array {
  const count = (weights.length / inputs.length) | 0;
  if (room.length < count) room = new Float64Array(count);
  const sums = room.fill(0, 0, count);
  for (let input = 0; input < inputs.length; input++)
    for (let n = 0; n < count; n++) sums[n] += inputs[input] * weights[input * count + n];
  return sums;
}
