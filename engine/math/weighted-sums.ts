/** A row of inputs times a table of weights, which has a row for each input and a column for each sum. */
import { type Code, compileKernel, doWhile, f64x2, I32, i32, type Kernel, local, V128, v128 } from './wasm.ts';

/** Two to a vector, so eight vectors, which leaves a processor registers to spare. */
const SUMS_AT_ONCE = 16;
/** Numbers in the kernel's memory: the sums, then the inputs, then the weights. */
const ROOM = 1 << 17;

/** What the kernel must equal, to the bit. */
export function plainWeightedSums(inputs: Float64Array, weights: Float64Array): Float64Array {
  const sums = new Float64Array(weights.length / inputs.length);
  for (let input = 0; input < inputs.length; input++)
    for (let n = 0; n < sums.length; n++) sums[n] += inputs[input] * weights[input * sums.length + n];
  return sums;
}

/** All its values are addresses or lengths in bytes. The last pass runs off the end of each row, into sums that nobody
 * reads. */
export function compileWeightedSums(): Kernel | undefined {
  const [rowBytes, inputs, weights, column, input, weight, value, firstSum] = [0, 1, 2, 3, 4, 5, 6, 7];
  const sums = Array.from({ length: SUMS_AT_ONCE / 2 }, (_, i) => firstSum + i);
  const { get, set } = local;
  const advance = (index: number, by: Code): Code => set(index, i32.add(get(index), by));
  const addEachInput = doWhile(
    [
      set(value, v128.load64_splat(get(input))),
      ...sums.map((sum, i) => set(sum, f64x2.add(get(sum), f64x2.mul(get(value), v128.load(get(weight), 16 * i))))),
      advance(weight, get(rowBytes)),
      advance(input, i32.const(8)),
    ],
    i32.lt_u(get(input), get(weights)),
  );
  const body = doWhile(
    [
      ...sums.map((sum) => set(sum, v128.zero)),
      set(input, get(inputs)),
      set(weight, i32.add(get(weights), get(column))),
      addEachInput,
      ...sums.map((sum, i) => v128.store(get(column), 16 * i, get(sum))),
      advance(column, i32.const(8 * SUMS_AT_ONCE)),
    ],
    i32.lt_u(get(column), get(rowBytes)),
  );
  return compileKernel(3, [I32, I32, I32, V128, ...sums.map(() => V128)], body, 8 * (ROOM + SUMS_AT_ONCE));
}

/** Made at first use and shared by all worlds, since each memory reserves gigabytes of addresses. */
let shared: { readonly kernel: Kernel | undefined } | undefined;

/** The sums are at the start of the array returned, and last until the next call. There must be at least one input. */
export function weightedSums(inputs: Float64Array, weights: Float64Array): Float64Array {
  shared ??= { kernel: compileWeightedSums() };
  const { kernel } = shared;
  const count = (weights.length / inputs.length) | 0;
  // Copying is quicker to a multiple of 16 bytes.
  const weightsAt = (count + SUMS_AT_ONCE + inputs.length + 1) & ~1;
  const inputsAt = weightsAt - inputs.length;
  if (!kernel || weightsAt + weights.length > ROOM) return plainWeightedSums(inputs, weights);
  kernel.numbers.set(inputs, inputsAt);
  kernel.numbers.set(weights, weightsAt);
  kernel.run(8 * count, 8 * inputsAt, 8 * weightsAt);
  return kernel.numbers;
}
