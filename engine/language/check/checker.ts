/** What is known at each point of a program as it is checked, and the conversions between types. */

import type { AnyNode } from 'acorn';
import { LIMITS } from '../../base/limits.ts';
import { codeOf, type ShownValue, type ValueKind } from '../../define/variable.ts';
import { ARITHMETIC } from '../arithmetic.ts';
import type { Mention, Node, Program, Type } from '../program.ts';
import { FLAG, isNumeric, isPlace, NUMBER, OTHER, SELF, TILE } from '../program.ts';
import { Mistake, unknownName } from './mistake.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Setting extends Pick<Program, 'source' | 'subject' | 'use' | 'together'> {
  readonly vocabulary: Vocabulary;
  /** The species that it runs for. */
  readonly kinds: readonly string[];
  /** The name of a second creature of those species, which is given to it in the slot OTHER. */
  readonly other?: string;
}

export interface Local {
  readonly slot: number;
  readonly constant: boolean;
  /** How many arrow functions it is declared inside. */
  readonly depth: number;
  type: Type;
}

interface Grammar {
  expression(checker: Checker, syntax: AnyNode): Node;
  statement(checker: Checker, syntax: AnyNode): Node;
}

export function node(op: string, at: number, type: Type, args: readonly Node[] = [], more: Partial<Node> = {}): Node {
  const arithmetic = ARITHMETIC.get(op);
  if (!arithmetic || args.some((arg) => arg.op !== 'number')) return { op, at, type, args, ...more };
  const [a, b, c] = args.map(({ value }) => value as number);
  return { op: 'number', at, type, args: [], value: arithmetic(a, b, c) };
}

/** A word that was written in quotes keeps its `name`. */
export function constant(at: number, value: ShownValue): Node {
  if (typeof value === 'string')
    return node('number', at, { is: 'choice', words: [value] }, [], { value: codeOf(value), name: value });
  return node('number', at, typeof value === 'boolean' ? FLAG : NUMBER, [], { value: +value });
}

export function typeOf({ kind, choices }: ValueKind): Type {
  return kind === 'choice' ? { is: 'choice', words: choices } : kind === 'switch' ? FLAG : NUMBER;
}

export function describe({ is, item }: Type): string {
  if (item) return `a list of ${item.is}s`;
  return is === 'flag'
    ? 'true or false'
    : is === 'nothing'
      ? 'an action, which gives nothing'
      : is === 'null'
        ? is
        : `a ${is}`;
}

/** The type that takes in both, if there is one. */
export function joined(a: Type, b: Type): Type | undefined {
  if (isNumeric(a) && isNumeric(b)) return a.is === b.is ? a : NUMBER;
  if (a.is === 'null' && isPlace(b)) return { ...b, maybe: true };
  if (b.is === 'null' && isPlace(a)) return { ...a, maybe: true };
  if (a.is !== b.is || a.is === 'nothing') return undefined;
  const both = (part: 'words' | 'kinds'): string[] | undefined =>
    a[part] && [...new Set([...a[part], ...(b[part] ?? [])])];
  const item = a.item && b.item && joined(a.item, b.item);
  return a.item && !item
    ? undefined
    : { is: a.is, words: both('words'), kinds: both('kinds'), maybe: a.maybe || b.maybe, item };
}

/** It grows whenever a type is widened. */
function breadthOf({ is, words = [], kinds = [], item }: Type): number {
  return +(is !== 'null') + words.length + kinds.length + (item ? breadthOf(item) : 0);
}

/** The quoted words that a choice is made of. */
function quotedIn(value: Node): Node[] {
  if (value.op === '?') return value.args.slice(1).flatMap(quotedIn);
  return value.op === 'number' && value.name !== undefined ? [value] : [];
}

export class Checker {
  readonly setting: Setting;
  readonly vocabulary: Vocabulary;
  readonly mentions: Mention[] = [];
  slots = SELF + 1;
  /** For each arrow function that is open: the values that it returns. */
  readonly arrows: Node[][] = [];
  /** The words of the choice that is wanted here, for advice on one that lacks its quotes. */
  wantedWords: readonly string[] = [];
  private readonly grammar: Grammar;
  private readonly blocks: Map<string, Local>[] = [new Map()];
  /** Each `let` by where it is declared, so that one in a loop keeps its type from one rehearsal to the next. */
  private readonly lets = new Map<number, Local>();
  private pass: 'outside' | 'rehearsal' | 'final' = 'outside';
  private depth = 0;
  private selfKinds: readonly string[];

  constructor(setting: Setting, grammar: Grammar) {
    this.setting = setting;
    this.vocabulary = setting.vocabulary;
    this.grammar = grammar;
    this.selfKinds = setting.kinds;
    if (setting.other === undefined) return;
    const type = { is: 'creature', kinds: setting.kinds } as const;
    this.blocks[0].set(setting.other, { slot: OTHER, type, constant: true, depth: 0 });
    this.slots = OTHER + 1;
  }

  expression(syntax: AnyNode): Node {
    return this.deeper(syntax, this.grammar.expression);
  }

  statement(syntax: AnyNode): Node {
    return this.tolerating(() => this.deeper(syntax, this.grammar.statement));
  }

  number(syntax: AnyNode): Node {
    return this.asNumber(this.expression(syntax));
  }

  asNumber(value: Node): Node {
    if (isNumeric(value.type)) return value;
    const cure = value.type.is === 'list' ? '. count(...) says how many there are' : '';
    throw new Mistake(value.at, `expected a number, but this is ${describe(value.type)}${cure}`);
  }

  /** A creature or a tile counts as true, and null as false. */
  asCondition(value: Node): Node {
    if (isNumeric(value.type)) return value;
    if (isPlace(value.type) || value.type.is === 'null') return node('exists', value.at, FLAG, [value]);
    const cure =
      value.type.is === 'list' ? '. Write any(...)' : value.type.is === 'choice' ? '. Compare it with ==' : '';
    throw new Mistake(value.at, `expected a condition, but this is ${describe(value.type)}${cure}`);
  }

  /** With a check that it is not null, if it may be. */
  asPlace(value: Node, wanted: 'place' | 'creature'): Node {
    const { type } = value;
    if (wanted === 'creature' ? type.is !== wanted : !isPlace(type)) {
      const cure = type.is === 'list' ? '. Take one with pick(...), or each with for (const o of ...)' : '';
      const what = wanted === 'place' ? 'a creature or a tile' : 'a creature';
      throw new Mistake(value.at, `expected ${what}, but this is ${describe(type)}${cure}`);
    }
    return type.maybe ? node('present', value.at, { ...type, maybe: false }, [value]) : value;
  }

  tileOf(place: Node): Node {
    return place.type.is === 'tile' ? place : node('tileOf', place.at, TILE, [place]);
  }

  /** Requires a value to be one that a choice of these words can be. */
  requireChoice(value: Node, words: readonly string[]): void {
    if (value.type.is !== 'choice')
      throw new Mistake(
        value.at,
        `expected one of ${words.map((word) => `'${word}'`).join(', ')}, but this is ${describe(value.type)}`,
      );
    for (const { at, name = '' } of quotedIn(value))
      if (!words.includes(name)) throw unknownName(at, 'choice', name, words);
    if (!value.type.words?.some((word) => words.includes(word)))
      throw new Mistake(value.at, `this is never one of ${words.join(', ')}`);
  }

  /** A value that is to be stored as a type. */
  stored(syntax: AnyNode, { words }: Type): Node {
    this.wantedWords = words ?? [];
    const value = this.expression(syntax);
    if (!words) return this.asNumber(value);
    this.requireChoice(value, words);
    return value;
  }

  /** Whoever the program runs for. `what` is the name that needs one. */
  self(at: number, what: string, wanted: 'place' | 'creature'): Node {
    const { subject } = this.setting;
    if (subject === 'world' || (subject === 'tile' && wanted === 'creature')) {
      const whose = wanted === 'creature' ? 'a creature' : 'a creature or a tile';
      throw new Mistake(
        at,
        `${what} is said of ${whose}, and this is for ${subject === 'tile' ? 'a tile' : 'the world'}. Say whose, as in o.${what}`,
      );
    }
    return node('local', at, subject === 'tile' ? TILE : { is: 'creature', kinds: this.selfKinds }, [], { slot: SELF });
  }

  /** From here on, whatever may be this creature may be of another species. */
  widen({ type }: Node, kinds: readonly string[]): void {
    const mayBeIt = (others: readonly string[] = []): boolean => others.some((kind) => type.kinds?.includes(kind));
    if (mayBeIt(this.selfKinds)) this.selfKinds = [...new Set([...this.selfKinds, ...kinds])];
    for (const local of this.locals)
      if (mayBeIt(local.type.kinds)) local.type = joined(local.type, { is: 'creature', kinds }) as Type;
  }

  /**
   * A loop's start can see what its end has assigned. So the outermost is first rehearsed, without regard to mistakes,
   * until no type grows any wider.
   */
  inLoop(check: () => Node): Node {
    if (this.pass !== 'outside') return this.inBlock(check);
    const [{ slots }, mentioned] = [this, this.mentions.length];
    this.pass = 'rehearsal';
    for (let before = -1; this.breadth > before; ) {
      before = this.breadth;
      this.inBlock(check);
      [this.slots, this.mentions.length] = [slots, mentioned];
    }
    this.pass = 'final';
    const loop = this.inBlock(check);
    this.pass = 'outside';
    return loop;
  }

  /** In a rehearsal, it goes on after a mistake. */
  tolerating(check: () => Node): Node {
    if (this.pass !== 'rehearsal') return check();
    const before = [this.depth, this.blocks.length, this.arrows.length];
    try {
      return check();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      [this.depth, this.blocks.length, this.arrows.length] = before;
      return constant(error.offset, 0);
    }
  }

  isGene({ op, name = '', args }: Node): boolean {
    const kinds = op === 'variable' ? (args[0].type.kinds ?? []) : [];
    return kinds.some((kind) => this.vocabulary.species.get(kind)?.vars.get(name)?.isGene);
  }

  requireActing(at: number, what: string): void {
    if (this.setting.use !== 'rule') throw new Mistake(at, `a ${this.setting.use} cannot ${what}; only a rule can act`);
    if (this.arrows.length > 0)
      throw new Mistake(at, `an arrow function cannot ${what}. To act on each, write for (const o of ...)`);
  }

  mention(what: Mention['what'], { start, end }: AnyNode, names: readonly string[]): void {
    this.mentions.push({ what, start, end, names });
  }

  local(name: string): Local | undefined {
    return this.blocks.findLast((block) => block.has(name))?.get(name);
  }

  get localNames(): string[] {
    return this.blocks.flatMap((block) => [...block.keys()]);
  }

  declare(syntax: AnyNode, type: Type, isConstant = true): number {
    if (syntax.type !== 'Identifier' || syntax.name.startsWith('$'))
      throw new Mistake(syntax.start, 'expected a plain name here');
    const slot = this.slots++;
    const earlier = this.lets.get(syntax.start)?.type;
    const local = {
      slot,
      type: (earlier && joined(type, earlier)) ?? type,
      constant: isConstant,
      depth: this.arrows.length,
    };
    this.blocks.at(-1)?.set(syntax.name, local);
    if (!isConstant) this.lets.set(syntax.start, local);
    return slot;
  }

  inBlock<T>(check: () => T): T {
    this.blocks.push(new Map());
    const result = check();
    this.blocks.pop();
    return result;
  }

  private get locals(): Local[] {
    return this.blocks.flatMap((block) => [...block.values()]);
  }

  private get breadth(): number {
    return [...this.locals, ...this.lets.values()].reduce(
      (sum, { type }) => sum + breadthOf(type),
      this.selfKinds.length,
    );
  }

  private deeper(syntax: AnyNode, check: Grammar['expression']): Node {
    if (++this.depth > LIMITS.nesting)
      throw new Mistake(
        syntax.start,
        `this is nested over the limit of ${LIMITS.nesting} deep. Split it up with const`,
      );
    const checked = check(this, syntax);
    this.depth--;
    return checked;
  }
}
