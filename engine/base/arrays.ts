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
