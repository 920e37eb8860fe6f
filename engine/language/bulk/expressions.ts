/** A rule's expressions as terms. Both sides of every choice are worked out for every tile. */

import { variableComponent } from '../../define/variable.ts';
import type { Random } from '../../math/random.ts';
import { ARITHMETIC, type Arithmetic } from '../arithmetic.ts';
import { factsOf } from '../facts.ts';
import { isNumeric, isSelf, type Node, nodesIn, SELF } from '../program.ts';
import type { Frame } from '../run/frame.ts';
import { DRAWS } from '../run/operators.ts';
import { isAlwaysDeclared, tileCoordinate } from '../run/values.ts';
import { NotInBulk, type Steps } from './steps.ts';
import { type NearSum, type NearSums, sumNear } from './sum-near.ts';
import { constant, isCalculation, ONE, read, select, shared, type Term, term, ZERO } from './terms.ts';

/** The widest neighbourhood that is summed in bulk. */
const WIDEST = 4;
/** What a creature can read of itself or of its tile, and no rule in bulk can change. */
const OF_ITS_PLACE = ['own', 'field', 'scent', 'ofTile', 'is', 'inside'];

export class Expressions {
  readonly locals = new Map<number, Term>();
  /** By name: the variables that a creature has assigned so far, where it sees that. */
  readonly variables = new Map<string, Term>();
  private readonly frame: Frame;
  private readonly steps: Steps;
  /** 1 for the tiles that the rule is for. */
  private readonly open: Term;
  /** The slot of the tile or the creature that a term is about. */
  private readonly subject: number;
  /** If that is a creature's neighbour: gives the term for what does not depend on it. */
  private readonly ofAsker: ((node: Node) => Term) | undefined;
  private draws = 0;

  constructor(frame: Frame, steps: Steps, open: Term, subject = SELF, ofAsker?: (node: Node) => Term) {
    this.frame = frame;
    this.steps = steps;
    this.open = open;
    this.subject = subject;
    this.ofAsker = ofAsker;
  }

  /** `reached` is 1 for the tiles that get as far as this expression. Only those draw random numbers. */
  value(node: Node, reached: Term): Term {
    const { op, args, type } = node;
    if (!isNumeric(type) && type.is !== 'choice') throw new NotInBulk();
    if (this.frame.isShared(factsOf(node))) return this.shared(node);
    if (this.ofAsker && !factsOf(node).slots.has(this.subject)) return this.ofAsker(node);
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
    if (op === 'variable' || (op === 'own' && (node.name === 'energy' || node.name === 'heading')))
      return this.ofCreature(node);
    if (OF_ITS_PLACE.includes(op)) return this.creatureByCreature(node);
    if (op === 'distance' && this.ofAsker && args.some(isSelf) && args.some((arg) => this.isSubject(arg)))
      return term('/', term('sqrt', term('squared')), constant(this.frame.program.scope.scale));
    if (ARITHMETIC.has(op))
      return this.arithmetic(
        op,
        args.map((arg) => this.value(arg, reached)),
      );
    if (Object.hasOwn(DRAWS, op)) return this.draw(node, reached);
    if (op === 'count' || op === 'any' || op === 'sum' || op === 'mean') return this.summary(node, reached);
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
    if (this.ofAsker) throw new NotInBulk();
    return this.steps.oneByOne(args, ARITHMETIC.get(op) as Arithmetic);
  }

  private isSubject({ op, slot }: Node): boolean {
    return op === 'local' && slot === this.subject;
  }

  private ofCreature(node: Node): Term {
    const { op, name = '', args } = node;
    const { world } = this.frame;
    if (!this.isSubject(args[0])) throw new NotInBulk();
    if (this.ofAsker) this.requireUnchanged(node);
    if (op === 'own') return read(() => world.body[name as 'energy' | 'heading']);
    if (!isAlwaysDeclared(world, node)) throw new NotInBulk();
    const store = world.columns(variableComponent(name));
    return this.variables.get(name) ?? read(() => store.value);
  }

  private creatureByCreature(node: Node): Term {
    const { frame } = this;
    const [place] = node.args;
    if (frame.program.subject !== 'creature' || !isSelf(place.op === 'tileOf' ? place.args[0] : place))
      throw new NotInBulk();
    const evaluate = frame.value(node);
    return this.steps.oneByOne([this.open], (isOpen, _b, _c, entity) => {
      frame.references[SELF] = entity;
      return isOpen === 0 ? 0 : evaluate();
    });
  }

  private shared(node: Node): Term {
    if (node.op === 'number') return constant(node.value as number);
    this.requireUnchanged(node);
    return shared(this.frame.value(node));
  }

  /** One at a time, each would see what those before it had done. */
  private requireUnchanged(node: Node): void {
    const { together, root } = this.frame.program;
    if (!together && [...factsOf(node).reads].some((key) => factsOf(root).changes.has(key))) throw new NotInBulk();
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

  private summary(node: Node, reached: Term): Term {
    const { op } = node;
    const counts = op === 'count' || op === 'any';
    const { args, slot = Number.NaN } = node.args[0].op === 'where' && !node.args[1] && counts ? node.args[0] : node;
    const [list, body] = args;
    const ofAsker = list.op === 'near' ? (part: Node): Term => this.forNeighbours(part, reached) : undefined;
    const value = body ? new Expressions(this.frame, this.steps, this.open, slot, ofAsker).value(body, ONE) : ONE;
    const each = counts && body?.type.is !== 'flag' ? select(value, ONE, ZERO) : value;
    const near = ofAsker && this.nearSums({ summary: node, near: list, reached, each, inOrder: !counts });
    const total = near?.total ?? this.neighbourSums(list, each);
    if (op === 'any') return term('<=', ONE, total);
    return op === 'mean' ? term('/', total, near?.count ?? this.neighbourSums(list, ONE)) : total;
  }

  /** One of a creature's values, as the terms for its neighbours read it. */
  private forNeighbours(node: Node, reached: Term): Term {
    return { operation: 'own', args: [], grid: this.steps.gridOf(this.value(node, reached)) };
  }

  /** It must be the `near` of the creature that runs the rule, with no other inside its arrow. */
  private nearSums(sum: NearSum): NearSums {
    const [centre, radius] = sum.near.args;
    const isNested = nodesIn(sum.summary).filter(({ op }) => op === 'near').length > 1;
    if (this.frame.program.subject !== 'creature' || !isSelf(centre) || isNested) throw new NotInBulk();
    return sumNear(this.frame, this.steps, this.value(radius, sum.reached), sum);
  }

  private neighbourSums({ op, args: [centre, radius] }: Node, each: Term): Term {
    const { columns, rows } = this.frame.world.space;
    if (op !== 'around' && op !== 'square' && op !== 'cross') throw new NotInBulk();
    const n = this.isSubject(centre) && radius.op === 'number' ? Math.floor(radius.value as number) : 0;
    if (!(n >= 1 && n <= WIDEST && 2 * n < Math.min(columns, rows))) throw new NotInBulk();
    return { operation: op, args: [], grid: this.steps.gridOf(select(this.open, each, ZERO)), number: () => n };
  }
}
