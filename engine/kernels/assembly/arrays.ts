/** Reading and writing what a job hands over. */

/** The address of a Float64Array. */
export type Numbers = usize;
/** The address of an Int32Array. */
export type Wholes = usize;
/** The address of a Uint8Array or an Int8Array. */
export type Bytes = usize;
/** The address of a list of numbers, which has its length in the eight bytes in front. */
export type List = usize;
/** The same for whole numbers of four bytes, such as entities or addresses. */
export type WholeList = usize;
/** Laid out as a list, but without its length: a random fraction for each item of the job, drawn in order beforehand. */
export type Draws = usize;

export function get(numbers: Numbers, index: i32): f64 {
  return load<f64>(numbers + 8 * index);
}

export function put(numbers: Numbers, index: i32, value: f64): void {
  store<f64>(numbers + 8 * index, value);
}

/** That number and the next. */
export function getTwo(numbers: Numbers, index: i32): v128 {
  return v128.load(numbers + 8 * index);
}

export function putTwo(numbers: Numbers, index: i32, values: v128): void {
  v128.store(numbers + 8 * index, values);
}

export function wholeAt(wholes: Wholes, index: i32): i32 {
  return load<i32>(wholes + 4 * index);
}

export function bitAt(bits: Wholes, index: i32): i32 {
  return (wholeAt(bits, index >> 5) >> index) & 1;
}

/** For a number that is known to fit. It leaves out the checks of a conversion. */
export function whole(value: f64): i32 {
  return <i32>reinterpret<i64>(value + 6755399441055744.0);
}

/** Of either kind of list. */
export function lengthOf(list: List): i32 {
  return load<i32>(list);
}

export function item(list: List, index: i32): f64 {
  return load<f64>(list + 8 * index, 8);
}

export function wholeItem(list: WholeList, index: i32): i32 {
  return load<i32>(list + 4 * index, 4);
}

/** From a list that has a value for each item of the job, or one for them all. */
export function own(list: List, index: i32): f64 {
  return item(list, lengthOf(list) === 1 ? 0 : index);
}

/** Two numbers from anywhere. */
export function gather(one: Numbers, other: Numbers): v128 {
  return v128.load64_lane(other, v128.load64_zero(one), 1);
}

/** The same place in two arrays, such as an entity's x and y. */
export function getBoth(xs: Numbers, ys: Numbers, index: i32): v128 {
  return gather(xs + 8 * index, ys + 8 * index);
}

export function putBoth(xs: Numbers, ys: Numbers, index: i32, pair: v128): void {
  v128.store64_lane(xs + 8 * index, pair, 0);
  v128.store64_lane(ys + 8 * index, pair, 1);
}

export function first(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0);
}

export function second(pair: v128): f64 {
  return f64x2.extract_lane(pair, 1);
}

export function pairOf(a: f64, b: f64): v128 {
  return f64x2.replace_lane(f64x2.splat(a), 1, b);
}
