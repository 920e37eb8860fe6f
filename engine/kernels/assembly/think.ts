/** systems/deciding/think.ts */
import {
  first,
  get,
  getBoth,
  getTwo,
  List,
  lengthOf,
  Numbers,
  own,
  put,
  putBoth,
  putTwo,
  second,
  WholeList,
  Wholes,
  wholeAt,
  wholeItem,
} from './arrays';
import { sigmoids, wrapAngles } from './exact';

/** `senses` has the address of each one's readings, and `lengths` how many a creature has. */
function remember(recall: Numbers, inputs: i32, senses: WholeList, lengths: WholeList, fresh: i32, row: i32): void {
  let older = inputs - fresh;
  for (; older >= 2; older -= 2) putTwo(recall, older - 2 + fresh, getTwo(recall, older - 2));
  if (older === 1) put(recall, fresh, get(recall, 0));
  for (let n = 0, next = 0; n < lengthOf(senses); n++) {
    const readings = <Numbers>wholeItem(senses, n);
    const length = wholeItem(lengths, n);
    for (let i = 0; i < length; i++) put(recall, next++, get(readings, row * length + i));
  }
}

function plusWeighted(sum: v128, input: v128, weights: v128): v128 {
  return f64x2.add(sum, f64x2.mul(input, weights));
}

/** Sixteen neurons' sums at once, which leaves a processor registers to spare. Any beyond `hidden` mean nothing. @called */
function sumSixteen(recall: Numbers, inputs: i32, weights: Numbers, hidden: i32, sums: Numbers): void {
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  for (let at = recall, row = weights; at < recall + 8 * inputs; at += 8, row += 8 * hidden) {
    const input = v128.load64_splat(at);
    a = plusWeighted(a, input, v128.load(row, 0));
    b = plusWeighted(b, input, v128.load(row, 16));
    c = plusWeighted(c, input, v128.load(row, 32));
    d = plusWeighted(d, input, v128.load(row, 48));
    e = plusWeighted(e, input, v128.load(row, 64));
    f = plusWeighted(f, input, v128.load(row, 80));
    g = plusWeighted(g, input, v128.load(row, 96));
    h = plusWeighted(h, input, v128.load(row, 112));
  }
  v128.store(sums, a, 0);
  v128.store(sums, b, 16);
  v128.store(sums, c, 32);
  v128.store(sums, d, 48);
  v128.store(sums, e, 64);
  v128.store(sums, f, 80);
  v128.store(sums, g, 96);
  v128.store(sums, h, 112);
}

export function think(
  from: i32,
  to: i32,
  scratch: usize,
  members: WholeList,
  rows: Wholes,
  senses: WholeList,
  lengths: WholeList,
  fresh: i32,
  inputs: i32,
  hidden: i32,
  recall: Numbers,
  inner: Numbers,
  outer: Numbers,
  exponentials: Numbers,
  heading: Numbers,
  maxThrust: List,
  maxTurn: List,
  target: Numbers,
  thrust: Numbers,
): void {
  for (let i = from; i < to; i++) {
    const entity = wholeItem(members, i);
    const row = wholeAt(rows, entity);
    const remembered = recall + 8 * row * inputs;
    remember(remembered, inputs, senses, lengths, fresh, row);
    for (let neuron = 0; neuron < hidden; neuron += 16)
      sumSixteen(remembered, inputs, inner + 8 * (row * inputs * hidden + neuron), hidden, scratch + 8 * neuron);
    for (let neuron = 0; neuron < hidden; neuron += 2)
      putTwo(scratch, neuron, sigmoids(getTwo(scratch, neuron), exponentials));
    let pushAndTurn = f64x2.splat(0);
    for (let neuron = 0; neuron < hidden; neuron++)
      pushAndTurn = plusWeighted(
        pushAndTurn,
        v128.load64_splat(scratch + 8 * neuron),
        getTwo(outer, 2 * (row * hidden + neuron)),
      );
    putBoth(thrust, target, entity, pushAndTurn);
  }
  // Each creature's last steps wait on one another, so in a loop of their own several can be under way at once.
  for (let i = from; i < to; i++) {
    const entity = wholeItem(members, i);
    const outputs = sigmoids(getBoth(thrust, target, entity), exponentials);
    const turn = (2 * second(outputs) - 1) * own(maxTurn, i);
    put(thrust, entity, (2 * first(outputs) - 1) * own(maxThrust, i));
    put(target, entity, first(wrapAngles(f64x2.splat(get(heading, entity) + turn))));
  }
}
