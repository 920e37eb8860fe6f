/** Checks a call against its function's declaration. */

import type { AnyNode, CallExpression } from 'acorn';
import { ANY_MOTION, type ArgumentKind, FUNCTIONS, type FunctionDeclaration, signatureOf } from '../functions.ts';
import { FLAG, isPlace, NOTHING, type Node, NUMBER, TILE, type Type } from '../program.ts';
import { type Checker, describe, joined, node } from './checker.ts';
import { Mistake, unknownName } from './mistake.ts';
import { quotedOrNot } from './names.ts';

/** A call as far as it has been read. */
interface Call {
  readonly checker: Checker;
  readonly declaration: FunctionDeclaration;
  readonly receiver: Node | undefined;
  readonly args: Node[];
  readonly more: { -readonly [K in keyof Node]?: Node[K] };
  /** Of the list that it was given. */
  item?: Type;
}

export function listOf(checker: Checker, syntax: AnyNode): Node {
  const list = quotedOrNot(checker, syntax);
  if (list.type.is !== 'list') throw new Mistake(list.at, `expected a list, but this is ${describe(list.type)}`);
  return list;
}

function wordOf(syntax: AnyNode, what: string): string {
  if (syntax.type === 'Identifier') return syntax.name;
  if (syntax.type === 'Literal' && typeof syntax.value === 'string') return syntax.value;
  throw new Mistake(syntax.start, `expected the name of a ${what} here`);
}

function arrow({ checker, more, item }: Call, syntax: AnyNode, wanted: 'test' | 'value'): Node {
  if (syntax.type !== 'ArrowFunctionExpression' || syntax.params.length !== 1 || syntax.async)
    throw new Mistake(
      syntax.start,
      `expected an arrow function of one item, such as o => o.energy${wanted === 'test' ? ' > 5' : ''}`,
    );
  const returned: Node[] = [];
  checker.arrows.push(returned);
  const body = checker.inBlock(() => {
    more.slot = checker.declare(syntax.params[0], item as Type);
    if (syntax.body.type !== 'BlockStatement') return checker.expression(syntax.body);
    const statements = checker.statement(syntax.body);
    const type = returned.reduce<Type | undefined>((all, one) => all && joined(all, one.type), returned[0]?.type);
    if (!type) throw new Mistake(syntax.body.start, 'this must return a value, and always of one type');
    return node('result', syntax.body.start, type, [statements]);
  });
  checker.arrows.pop();
  return wanted === 'test' ? checker.asCondition(body) : checker.asNumber(body);
}

function kindsOf({ checker }: Call, syntax: AnyNode, one: boolean): readonly string[] {
  const name = wordOf(syntax, one ? 'species' : 'species or a tag');
  const meaning = checker.vocabulary.meanings(name).find(({ what }) => what === 'kind');
  if (meaning?.what !== 'kind')
    throw unknownName(syntax.start, one ? 'species' : 'species or tag', name, checker.vocabulary.names('kind'));
  if (one && meaning.kinds.length !== 1) throw new Mistake(syntax.start, `expected one species, but ${name} is a tag`);
  checker.mention('kind', syntax, meaning.kinds);
  return meaning.kinds;
}

function readName(call: Call, syntax: AnyNode, what: 'region' | 'scent' | 'trait'): void {
  const { checker, receiver, more } = call;
  const { vocabulary } = checker;
  const name = wordOf(syntax, what);
  if (what === 'trait') {
    const traits = (receiver?.type.kinds ?? []).flatMap((kind) => vocabulary.species.get(kind)?.traits ?? []);
    if (call.declaration.changes) traits.push(ANY_MOTION);
    if (!traits.includes(name))
      throw unknownName(syntax.start, `trait of ${receiver?.type.kinds?.join(' or ')}`, name, traits);
    more.name = name;
    return;
  }
  if (what === 'region') more.area = vocabulary.region(name);
  else more.name = vocabulary.meanings(name).flatMap((one) => (one.what === 'scent' ? one.name : []))[0];
  if (!more.area && !more.name) throw unknownName(syntax.start, what, name, vocabulary.names(what));
  checker.mention(what, syntax, [more.name ?? name]);
}

function geneOf(checker: Checker, syntax: AnyNode): Node {
  const gene = checker.expression(syntax);
  if (!gene.type.words || !checker.isGene(gene))
    throw new Mistake(gene.at, "expected a gene that has alleles, as in copies(coat, 'dark')");
  return gene;
}

function readArgument(call: Call, syntax: AnyNode, kind: ArgumentKind): void {
  const { checker, args, more } = call;
  if (kind === 'number') args.push(checker.number(syntax));
  else if (kind === 'place' || kind === 'creature') args.push(checker.asPlace(checker.expression(syntax), kind));
  else if (kind === 'gene') args.push(geneOf(checker, syntax));
  else if (kind === 'allele') args.push(checker.stored(syntax, args[0].type));
  else if (kind === 'test' || kind === 'value') args.push(arrow(call, syntax, kind));
  else if (kind === 'kind' || kind === 'species') more.kinds = kindsOf(call, syntax, kind === 'species');
  else if (kind === 'list' || kind === 'tiles') {
    const list = listOf(checker, syntax);
    call.item = list.type.item;
    if (kind === 'tiles' && call.item?.is !== 'tile')
      throw new Mistake(list.at, `expected a list of tiles, but this is ${describe(list.type)}`);
    args.push(list);
  } else if (kind !== 'text') readName(call, syntax, kind);
  else if (syntax.type === 'Literal' && typeof syntax.value === 'string') more.name = syntax.value.slice(0, 200);
  else throw new Mistake(syntax.start, "expected a few words in quotes, such as 'eaten'");
}

function resultOf({ declaration, receiver, more, item = NUMBER }: Call): Type {
  const kinds = more.kinds ?? receiver?.type.kinds;
  const types: Record<FunctionDeclaration['gives'], Type> = {
    number: NUMBER,
    flag: FLAG,
    nothing: NOTHING,
    tile: { ...TILE, maybe: true },
    tiles: { is: 'list', item: TILE },
    creature: { is: 'creature', kinds, maybe: true },
    creatures: { is: 'list', item: { is: 'creature', kinds } },
    numbers: { is: 'list', item: NUMBER },
    item: isPlace(item) ? { ...item, maybe: true } : item,
    items: { is: 'list', item },
  };
  return types[declaration.gives];
}

function declarationOf(checker: Checker, { callee }: CallExpression): FunctionDeclaration {
  const named = callee.type === 'MemberExpression' && !callee.computed ? callee.property : callee;
  if (named.type !== 'Identifier') throw new Mistake(callee.start, "expected a function's name before the bracket");
  const declaration = FUNCTIONS.get(named.name);
  if (callee.type === 'MemberExpression' && callee.object.type === 'Identifier' && callee.object.name === 'Math')
    throw new Mistake(
      callee.start,
      declaration
        ? `write ${named.name}, without Math.`
        : 'there is no Math here. Write ** for a power, and sin, sqrt and the like on their own',
    );
  if (named.name === 'pow') throw new Mistake(named.start, 'write ** for a power');
  if (named.name === 'not') throw new Mistake(named.start, 'write ! for "not"');
  if (!declaration) throw unknownName(named.start, 'function', named.name, FUNCTIONS.keys());
  if (callee !== named && !declaration.of)
    throw new Mistake(named.start, `${named.name} is not said of anything. Write ${signatureOf(declaration)}`);
  if (declaration.changes) checker.requireActing(named.start, `call ${named.name}`);
  if (declaration.draws === 'always' && checker.setting.use === 'measure')
    throw new Mistake(
      named.start,
      `a measure cannot call ${named.name}, since looking at a run must not draw random numbers`,
    );
  return declaration;
}

const TRAIT_NEEDED = new Map([
  ['proposeChild', 'spawning'],
  ['proposeShot', 'gun'],
]);

/** What only some functions require. */
function checkParticulars({ checker, declaration: { name }, receiver, args, more, item }: Call, at: number): void {
  const { species } = checker.vocabulary;
  const kinds = receiver?.type.kinds ?? [];
  if (FUNCTIONS.get(name)?.takes['f?'] === 'value' && args.length === 1 && item?.is !== 'number')
    throw new Mistake(at, `say what to take the ${name} of, as in ${name}(..., o => o.energy)`);
  if (name === 'nearest' && item?.is === 'number') throw new Mistake(at, 'expected a list of creatures or tiles');
  if (name === 'steer' && !kinds.some((kind) => species.get(kind)?.hasMotion))
    throw new Mistake(at, 'steer needs a way of moving, such as the trait fly. Without one, use turn and forward');
  if (name === 'reading' && !kinds.some((kind) => species.get(kind)?.senses.includes(more.name as string)))
    throw new Mistake(at, `${more.name} has no readings. Senses that do are such as feelers, antennae and spotting`);
  const needed = TRAIT_NEEDED.get(name);
  if (needed && !kinds.some((kind) => species.get(kind)?.traits.includes(needed)))
    throw new Mistake(at, `${name} needs the trait ${needed}`);
  if (name === 'breed' && args[1] && !args[1].type.kinds?.some((kind) => kinds.includes(kind)))
    throw new Mistake(args[1].at, 'a partner must be of the same species');
  if (name === 'become' && !checker.setting.together) checker.widen(receiver as Node, more.kinds ?? []);
  const asksForItself = name === 'on' || ((name === 'here' || name === 'near') && receiver?.type.is === 'tile');
  if (asksForItself && checker.setting.subject === 'creature') more.name = 'butSelf';
}

export function checkCall(checker: Checker, syntax: CallExpression, isStatement = false): Node {
  const declaration = declarationOf(checker, syntax);
  const { name, of, takes } = declaration;
  const { callee, start: at } = syntax;
  if (declaration.changes && checker.setting.together && !isStatement)
    throw new Mistake(
      at,
      `with order: together, ${name} happens only once all have run, so it gives nothing. Use order: random`,
    );
  const receiver =
    of &&
    (callee.type === 'MemberExpression'
      ? checker.asPlace(checker.expression(callee.object), of)
      : checker.self(at, `${name}(...)`, of));
  const params = Object.entries(takes);
  const most = params.at(-1)?.[0].startsWith('...') ? Number.POSITIVE_INFINITY : params.length;
  if (syntax.arguments.length > most || syntax.arguments.length < params.filter(([key]) => !key.endsWith('?')).length) {
    const cure =
      (name === 'min' || name === 'max') && `. For a list, use ${name === 'min' ? 'lowest' : 'highest'}(list, f)`;
    throw new Mistake(at, `expected ${signatureOf(declaration)}${cure || ''}`);
  }
  const call: Call = { checker, declaration, receiver, args: receiver ? [receiver] : [], more: {} };
  for (const [i, argument] of syntax.arguments.entries()) readArgument(call, argument, (params[i] ?? params.at(-1))[1]);
  checkParticulars(call, at);
  if (most > params.length) return call.args.reduce((all, one) => node(name, at, NUMBER, [all, one]));
  if (declaration.group === 'tiles' && of === 'place') call.args[0] = checker.tileOf(call.args[0]);
  return node(name, at, resultOf(call), call.args, call.more);
}
