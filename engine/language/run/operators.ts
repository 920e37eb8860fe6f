/** Operators, maths and chance. The commonest have closures of their own, which the compiler can then inline. */

import type { Random } from '../../math/random.ts';
import { ARITHMETIC, type Arithmetic } from '../arithmetic.ts';
import { type Node, NULL } from '../program.ts';
import { type Builders, type Evaluate, type Frame, isReference } from './frame.ts';

const OF_TWO: Readonly<Record<string, (a: Evaluate, b: Evaluate) => Evaluate>> = {
  '+': (a, b) => () => a() + b(),
  '-': (a, b) => () => a() - b(),
  '*': (a, b) => () => a() * b(),
  '/': (a, b) => () => a() / b(),
  '==': (a, b) => () => +(a() === b()),
  '!=': (a, b) => () => +(a() !== b()),
  '<': (a, b) => () => +(a() < b()),
  '<=': (a, b) => () => +(a() <= b()),
  '>': (a, b) => () => +(a() > b()),
  '>=': (a, b) => () => +(a() >= b()),
};

const WITH_NUMBER: Readonly<Record<string, (a: Evaluate, b: number) => Evaluate>> = {
  '+': (a, b) => () => a() + b,
  '-': (a, b) => () => a() - b,
  '*': (a, b) => () => a() * b,
  '==': (a, b) => () => +(a() === b),
  '!=': (a, b) => () => +(a() !== b),
  '<': (a, b) => () => +(a() < b),
  '>': (a, b) => () => +(a() > b),
};

function arithmetic(frame: Frame, { op, args }: Node): Evaluate {
  const [a, b, c] = args.map((arg) => frame.value(arg));
  const apply = ARITHMETIC.get(op) as Arithmetic;
  if (!b) return op === '!' ? () => +!a() : () => apply(a(), 0, 0);
  if (args[1].op === 'number' && WITH_NUMBER[op]) return WITH_NUMBER[op](a, args[1].value as number);
  if (OF_TWO[op]) return OF_TWO[op](a, b);
  return c ? () => apply(a(), b(), c()) : () => apply(a(), b(), 0);
}

export const DRAWS: Readonly<Record<string, (random: Random, a: number, b: number) => number>> = {
  random: (random) => random.fraction(),
  uniform: (random, a, b) => random.between(a, b),
  whole: (random, a, b) => random.whole(Math.ceil(Math.min(a, b)), Math.floor(Math.max(a, b))),
  normal: (random, mean, sd) => mean + sd * random.normal(),
  chance: (random, p) => +random.chance(p),
};

function draw(frame: Frame, { op, args }: Node): Evaluate {
  const [a, b] = args.map((arg) => frame.value(arg));
  const [random, apply] = [frame.random as Random, DRAWS[op]];
  if (op === 'chance') return () => +random.chance(a());
  return b ? () => apply(random, a(), b()) : () => random.fraction();
}

function logical(frame: Frame, { op, type, args }: Node): Evaluate {
  const [a, b] = args.map((arg) => frame.value(arg));
  if (!isReference(type)) return op === '&&' ? () => a() && b() : () => a() || b();
  return () => {
    const first = a();
    return (first === NULL) === (op === '&&') ? first : b();
  };
}

export const OPERATORS: Builders['values'] = {
  ...Object.fromEntries([...ARITHMETIC.keys()].map((op) => [op, arithmetic])),
  ...Object.fromEntries(Object.keys(DRAWS).map((op) => [op, draw])),
  '&&': logical,
  '||': logical,
  '?'(frame, { args }) {
    const [test, yes, no] = args.map((arg) => frame.value(arg));
    return () => (test() ? yes() : no());
  },
};
