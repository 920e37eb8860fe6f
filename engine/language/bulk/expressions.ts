/** A rule's expressions as terms. Both sides of every choice are worked out for every tile. */

import { variableComponent } from '../../define/variable.ts';
import type { Random } from '../../math/random.ts';
import { ARITHMETIC, type Arithmetic } from '../arithmetic.ts';
import { factsOf } from '../facts.ts';
import { isNumeric, type Node, SELF } from '../program.ts';
import type { Frame } from '../run/frame.ts';
import { DRAWS } from '../run/operators.ts';
import { isAlwaysDeclared, tileCoordinate } from '../run/values.ts';
import { NotInBulk, type Steps } from './steps.ts';
import { constant, isCalculation, ONE, read, select, shared, type Term, term, ZERO } from './terms.ts';

/** The widest neighbourhood that is summed in bulk. */
const WIDEST = 4;

export class Expressions {
  readonly locals = new Map<number, Term>();
  /** By name: the variables that a creature has assigned so far, where it sees that. */
  readonly variables = new Map<string, Term>();
  private readonly frame: Frame;
  private readonly steps: Steps;
  /** 1 for the tiles that the rule is for. */
  private readonly open: Term;
  /** The slot of the tile that a term is about. */
  private readonly subject: number;
  private draws = 0;

  constructor(frame: Frame, steps: Steps, open: Term, subject = SELF) {
    this.frame = frame;
    this.steps = steps;
    this.open = open;
    this.subject = subject;
  }

  /** `reached` is 1 for the tiles that get as far as this expression. Only those draw random numbers. */
  value(node: Node, reached: Term): Term {
    const { op, args, type } = node;
    if (!isNumeric(type) && type.is !== 'choice') throw new NotInBulk();
    if (this.frame.isShared(factsOf(node))) return this.shared(node);
    const local = op === 'local' && this.locals.get(node.slot as number);
    if (local) return local;
    if (op === 'field' && this.isSubject(args[0])) {
      const { store } = this.frame.world.fieldNamed(node.name as string);
      return read(() => store.values);
    }
    if (op === 'ofTile' && this.isSubject(args[0])) {
      const coordinate = tileCoordinate(this.frame, node.name);
      return this.steps.oneByOne([], (_a, _b, _c, tile) => coordinate(tile));
    }
    if (op === '&&' || op === '||' || op === '?') return this.branching(node, reached);
    if (op === 'variable' || op === 'own') return this.ofCreature(node);
    if (ARITHMETIC.has(op))
      return this.arithmetic(
        op,
        args.map((arg) => this.value(arg, reached)),
      );
    if (Object.hasOwn(DRAWS, op)) return this.draw(node, reached);
    if (op === 'count' || op === 'any' || op === 'sum' || op === 'mean') return this.summary(node);
    throw new NotInBulk();
  }

  arithmetic(op: string, args: readonly Term[]): Term {
    const [a, b, c] = args;
    if (isCalculation(op)) return term(op, ...args);
    if (op === '>' || op === '>=') return term(op === '>' ? '<' : '<=', b, a);
    if (op === '!') return select(a, ZERO, ONE);
    if (op === 'round') {
      const up = term('ceil', a);
      return term('-', up, term('<', a, term('-', up, constant(0.5))));
    }
    if (op === 'clamp') return term('max', b, term('min', a, c));
    return this.steps.oneByOne(args, ARITHMETIC.get(op) as Arithmetic);
  }

  private isSubject({ op, slot }: Node): boolean {
    return op === 'local' && slot === this.subject;
  }

  private ofCreature(node: Node): Term {
    const { op, name = '', args } = node;
    const { world } = this.frame;
    if (this.subject !== SELF || !this.isSubject(args[0])) throw new NotInBulk();
    if (op === 'own' && (name === 'energy' || name === 'heading')) return read(() => world.body[name]);
    if (op === 'own' || !isAlwaysDeclared(world, node)) throw new NotInBulk();
    const store = world.columns(variableComponent(name));
    return this.variables.get(name) ?? read(() => store.value);
  }

  private shared(node: Node): Term {
    const { together, root } = this.frame.program;
    if (node.op === 'number') return constant(node.value as number);
    // One at a time, each would see what those before it had done.
    if (!together && [...factsOf(node).reads].some((key) => factsOf(root).changes.has(key))) throw new NotInBulk();
    return shared(this.frame.value(node));
  }

  private branching({ op, args: [first, second, third] }: Node, reached: Term): Term {
    const test = this.value(first, reached);
    const [ifTrue, ifFalse] = [select(test, reached, ZERO), select(test, ZERO, reached)];
    if (op === '||') return select(test, test, this.value(second, ifFalse));
    return select(test, this.value(second, ifTrue), op === '&&' ? test : this.value(third, ifFalse));
  }

  /** With two places that draw, one would draw for every tile before the other did for any. Creatures draw in
   * an order that is not that of their entities. */
  private draw({ op, args }: Node, reached: Term): Term {
    if (this.subject !== SELF || this.frame.program.subject !== 'tile' || this.draws++ > 0) throw new NotInBulk();
    const [random, draw] = [this.frame.random as Random, DRAWS[op]];
    const values = [reached, ...args.map((arg) => this.value(arg, reached))];
    return this.steps.oneByOne(values, (isReached, a, b) => (isReached === 0 ? 0 : draw(random, a, b)));
  }

  private summary(node: Node): Term {
    const { op } = node;
    const counts = op === 'count' || op === 'any';
    const { args, slot = Number.NaN } = node.args[0].op === 'where' && !node.args[1] && counts ? node.args[0] : node;
    const [list, body] = args;
    const each = body ? new Expressions(this.frame, this.steps, this.open, slot).value(body, ONE) : ONE;
    const total = this.neighbourSums(list, counts && body?.type.is !== 'flag' ? select(each, ONE, ZERO) : each);
    if (op === 'any') return term('<=', ONE, total);
    return op === 'mean' ? term('/', total, this.neighbourSums(list, ONE)) : total;
  }

  private neighbourSums({ op, args: [centre, radius] }: Node, each: Term): Term {
    const { columns, rows } = this.frame.world.space;
    if (op !== 'around' && op !== 'square' && op !== 'cross') throw new NotInBulk();
    const n = this.isSubject(centre) && radius.op === 'number' ? Math.floor(radius.value as number) : 0;
    if (!(n >= 1 && n <= WIDEST && 2 * n < Math.min(columns, rows))) throw new NotInBulk();
    return { operation: op, args: [], grid: this.steps.gridOf(select(this.open, each, ZERO)), number: () => n };
  }
}
