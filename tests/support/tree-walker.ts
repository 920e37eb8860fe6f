/** The language as plainly as it can be run: over acorn's tree and arrays, with nothing worked out ahead. */

import { parse } from 'acorn';
import { Random } from '../../engine/math/random.ts';

const FAULT = Symbol('fault');
const fail = (): never => {
  throw FAULT;
};
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const upTo = (n) => Array.from({ length: Math.max(0, Math.ceil(n)) }, (_, i) => i);
const plain = (value) => (typeof value === 'boolean' ? +value : value);

// biome-ignore format: a kind a line
const OPERATORS = {
  '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b, '/': (a, b) => a / b, '%': (a, b) => a % b,
  '==': (a, b) => a === b, '!=': (a, b) => a !== b, '<': (a, b) => a < b, '<=': (a, b) => a <= b, '>': (a, b) => a > b, '>=': (a, b) => a >= b,
};

/** `tiles` are the open ones row by row, and `dots` are in birth order. `limits` holds a name to what can be stored. */
export class TreeWalker {
  tick = 0;
  failed = false;
  private readonly streams = new Map<string, Random>();
  private random: Random;
  private self;
  private readonly rows;
  private waiting: (() => void)[] | undefined;
  readonly world;

  constructor(world: { seed; width; height; wraps; tiles; dots; vars; limits }) {
    this.world = world;
    this.rows = upTo(world.height).map(() => []);
    for (const tile of world.tiles) this.rows[tile.row][tile.column] = tile;
  }

  step(rules) {
    this.tick++;
    this.failed = false;
    for (const { name, for: whom, order, do: text } of rules) {
      if (!this.streams.has(name)) this.streams.set(name, new Random(this.world.seed, `the rule ${name}`));
      this.random = this.streams.get(name);
      const tree = parse(text, { ecmaVersion: 2022, allowReturnOutsideFunction: true });
      const subjects = [...(whom === 'tiles' ? this.world.tiles : this.world.dots)];
      for (let last = subjects.length - 1; order === 'random' && last > 0; last--) {
        const drawn = this.random.below(last + 1);
        [subjects[drawn], subjects[last]] = [subjects[last], subjects[drawn]];
      }
      this.waiting = order === 'together' ? [] : undefined;
      for (this.self of subjects) {
        try {
          this.run(tree, {});
        } catch (error) {
          if (error !== FAULT) throw error;
          this.failed = true;
        }
      }
      for (const store of this.waiting ?? []) store();
    }
  }

  /** Gives something if it has returned. */
  private run(node, outer) {
    if (node.type === 'Program' || node.type === 'BlockStatement') {
      const locals = { ...outer };
      return this.until(node.body, (statement) => this.run(statement, locals));
    }
    if (node.type === 'ReturnStatement') return { value: node.argument && this.value(node.argument, outer) };
    if (node.type === 'IfStatement') {
      const branch = this.value(node.test, outer) ? node.consequent : node.alternate;
      return branch && this.run(branch, outer);
    }
    if (node.type === 'ForOfStatement') {
      const { name } = node.left.declarations[0].id;
      return this.until(this.value(node.right, outer), (value) => this.run(node.body, { ...outer, [name]: { value } }));
    }
    if (node.type === 'VariableDeclaration')
      for (const { id, init } of node.declarations) outer[id.name] = { value: this.value(init, outer) };
    else if (node.type === 'ExpressionStatement') this.assign(node.expression, outer);
    return undefined;
  }

  private until(items, run) {
    for (const item of items) {
      const returned = run(item);
      if (returned) return returned;
    }
    return undefined;
  }

  private assign({ left, operator, right }, locals) {
    const [holder, key] = this.locate(left, locals);
    const value =
      operator === '=' ? this.value(right, locals) : OPERATORS[operator[0]](holder[key], this.value(right, locals));
    const store = () => {
      holder[key] = this.world.limits[key]?.(value) ?? (typeof value === 'number' ? value + 0 : value);
    };
    if (key === 'value') holder.value = value;
    else if (typeof value === 'number' && !Number.isFinite(value)) fail();
    else if (this.waiting) this.waiting.push(store);
    else store();
  }

  private locate(node, locals) {
    const name = node.name ?? node.property.name;
    if (node.name && locals[name]) return [locals[name], 'value'];
    const { tiles, dots, vars } = this.world;
    const owner = node.object ? (this.value(node.object, locals) ?? fail()) : this.self;
    const stock = { tiles, dot: dots, tick: this.tick, self: owner, tile: owner.tile ?? owner };
    return [[owner, stock.tile, vars, stock].find((holder) => name in holder), name];
  }

  private value(node, locals) {
    const of = (part) => this.value(part, locals);
    if (node.type === 'Literal') return plain(node.value);
    if (node.type === 'UnaryExpression') return node.operator === '!' ? +!of(node.argument) : -of(node.argument);
    if (node.type === 'BinaryExpression') return plain(OPERATORS[node.operator](of(node.left), of(node.right)));
    if (node.type === 'ConditionalExpression') return of(node.test) ? of(node.consequent) : of(node.alternate);
    if (node.type === 'LogicalExpression')
      return node.operator === '&&' ? of(node.left) && of(node.right) : of(node.left) || of(node.right);
    if (node.type === 'ArrowFunctionExpression')
      return (value) => {
        const inner = { ...locals, [node.params[0].name]: { value } };
        return node.expression ? this.value(node.body, inner) : this.run(node.body, inner).value;
      };
    if (node.type === 'CallExpression') {
      const { object, property = node.callee } = node.callee;
      const from = object ? (of(object) ?? fail()) : this.self;
      return plain(this.functions(from)[property.name](...node.arguments.map(of)));
    }
    const [holder, key] = this.locate(node, locals);
    return holder[key];
  }

  // biome-ignore format: a function a line
  private functions(from) {
    const { random, self, world: { width, height, wraps } } = this;
    const own = from.tile ?? from;
    const wrapped = (at, size) => (wraps ? ((at % size) + size) % size : at);
    const offset = (dx, dy) => this.rows[wrapped(own.row + dy, height)]?.[wrapped(own.column + dx, width)] ?? null;
    const steps = (n, size) => upTo(2 * n + 1).map((i) => i - n).filter((d) => !wraps || (-size < 2 * d && 2 * d <= size));
    const within = (n, keep) => steps(n, height).flatMap((dy) => steps(n, width).map((dx) => keep(dx, dy) && offset(dx, dy))).filter(Boolean);
    const gap = (a, b, size) => (wraps ? Math.min(Math.abs(a - b), size - Math.abs(a - b)) : a - b);
    const squared = (o) => gap(o.x, from.x, width) ** 2 + gap(o.y, from.y, height) ** 2;
    const others = (kind) => kind.filter((o) => o !== (from.tile ? from : self));
    const top = (values) => (values.length === 0 ? Number.NaN : Math.max(...values));
    const best = (list, f) => {
      const scores = list.map(f);
      const most = top(scores.filter((score) => !Number.isNaN(score)));
      const tied = list.filter((_, i) => scores[i] === most);
      return tied[tied.length > 1 ? random.below(tied.length) : 0] ?? null;
    };
    return {
      abs: Math.abs, min: Math.min, max: Math.max, floor: Math.floor, round: Math.round, sign: Math.sign, offset, best, range: upTo,
      random: () => random.fraction(), chance: (p) => random.chance(p), whole: (a, b) => random.whole(a, b), uniform: (a, b) => random.between(a, b),
      around: (n) => within(n, (dx, dy) => dx || dy), square: (n) => within(n, () => true), cross: (n) => within(n, (dx, dy) => !dx !== !dy),
      near: (kind, r) => others(kind).filter((o) => squared(o) <= r * r),
      here: (kind) => others(kind).filter((o) => o.tile === own),
      on: (list, kind) => others(kind).filter((o) => list.includes(o.tile)),
      distance: (o) => Math.sqrt(squared(o ?? fail())),
      nearest: (list) => best(list.filter((o) => !from.tile || o !== from), (o) => -squared(o)),
      where: (list, f) => list.filter(f), count: (list, f = () => 1) => list.filter(f).length, any: (list, f = () => 1) => list.some(f),
      sum: (list, f) => total(list.map(f)), mean: (list, f) => total(list.map(f)) / list.length,
      highest: (list, f) => top(list.map(f)), lowest: (list, f) => -top(list.map((o) => -f(o))),
      pick: (list) => (list.length === 0 ? null : list[random.below(list.length)]),
    };
  }
}
