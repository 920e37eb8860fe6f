/** What a name stands for, alone or after a dot. */

import type { AnyNode } from 'acorn';
import { PI } from '../../math/exact.ts';
import { FUNCTIONS, signatureOf, VALUES } from '../functions.ts';
import { type Node, NUMBER, TILE, type Type } from '../program.ts';
import { type Checker, constant, describe, joined, node, typeOf } from './checker.ts';
import { Mistake, unknownName } from './mistake.ts';
import type { Meaning } from './vocabulary.ts';

function variableOf({ vocabulary }: Checker, owner: Node, name: string, at: number): Node | undefined {
  const declared = (owner.type.kinds ?? []).flatMap((kind) => vocabulary.species.get(kind)?.vars.get(name) ?? []);
  if (declared.length === 0) return undefined;
  const type = declared
    .map(typeOf)
    .reduce<Type | undefined>((all, one) => all && joined(all, one), typeOf(declared[0]));
  if (!type)
    throw new Mistake(at, `${name} is a choice for some of ${owner.type.kinds?.join(', ')} and a number for others`);
  return node('variable', at, type, [owner], { name });
}

export function variableNames({ vocabulary }: Checker, kinds: readonly string[]): string[] {
  return kinds.flatMap((kind) => [...(vocabulary.species.get(kind)?.vars.keys() ?? [])]);
}

function stockValueOf(checker: Checker, owner: Node, name: string, at: number): Node {
  if (name === 'self') return owner;
  if (name === 'tile') return checker.tileOf(owner);
  if (name === 'column' || name === 'row') return node('ofTile', at, NUMBER, [checker.tileOf(owner)], { name });
  if (owner.type.is === 'creature') return node('own', at, NUMBER, [owner], { name });
  if (name === 'x' || name === 'y') return node('ofTile', at, NUMBER, [owner], { name });
  throw new Mistake(at, `a tile has no ${name}; only a creature has`);
}

function worldValue({ vocabulary: { scope, tick } }: Checker, name: string, at: number): Node {
  if (name === 'tick') return tick === undefined ? node('tick', at, NUMBER) : constant(at, tick);
  if (name === 'tiles') return node('tiles', at, { is: 'list', item: TILE });
  return constant(at, name === 'pi' ? PI : scope.box[name as 'width' | 'height'] / scope.scale);
}

/** `owner` is asked for only if the value is a tile's. */
function declaredValue(checker: Checker, meaning: Meaning, syntax: AnyNode, owner: () => Node): Node {
  const at = syntax.start;
  checker.mention(meaning.what, syntax, meaning.what === 'kind' ? meaning.kinds : [meaning.name]);
  if (meaning.what === 'kind') {
    const { kinds } = meaning;
    return node('living', at, { is: 'list', item: { is: 'creature', kinds } }, [], { kinds });
  }
  const { name } = meaning;
  if (meaning.what === 'variable') return node('worldVariable', at, typeOf(meaning.holds), [], { name });
  const type = meaning.what === 'field' ? typeOf(meaning.holds) : NUMBER;
  return node(meaning.what, at, type, [checker.tileOf(owner())], { name });
}

function knobValue(checker: Checker, syntax: AnyNode, name: string): Node {
  const knob = checker.vocabulary.knob(name);
  if (!knob) throw unknownName(syntax.start, 'knob', name, checker.vocabulary.names('knob'));
  checker.mention('knob', syntax, [knob.name]);
  const { type, value } = constant(syntax.start, knob.value);
  return node('number', syntax.start, knob.choices ? { is: 'choice', words: knob.choices } : type, [], { value });
}

function unknownValue(checker: Checker, name: string, at: number): Mistake {
  const { vocabulary, setting } = checker;
  const declaration = FUNCTIONS.get(name);
  const holder = [...vocabulary.species].find(([, { vars }]) => vars.has(name))?.[0];
  if (checker.wantedWords.includes(name)) return new Mistake(at, `a choice goes in quotes: '${name}'`);
  if (vocabulary.names('knob').includes(name)) return new Mistake(at, `a knob is written with its $: $${name}`);
  if (holder) return new Mistake(at, `${name} is a variable of ${holder}. Say whose, as in o.${name}`);
  if (declaration) return new Mistake(at, `${name} is a function. Write ${signatureOf(declaration)}`);
  if (vocabulary.names('region').includes(name)) return new Mistake(at, `${name} is a region. Write inside(${name})`);
  if (name === 'this') return new Mistake(at, 'write self for the one that this runs for');
  const declared = (['field', 'variable', 'scent', 'kind'] as const).flatMap((what) => vocabulary.names(what));
  return unknownName(at, 'value', name, [
    ...checker.localNames,
    ...variableNames(checker, setting.kinds),
    ...declared,
    ...vocabulary.names('knob').map((knob) => `$${knob}`),
    ...VALUES.keys(),
    ...vocabulary.names('measure'),
    'true',
    'false',
  ]);
}

function measureNamed({ vocabulary }: Checker, name: string, at: number): Node | undefined {
  const full = vocabulary.measure?.(name);
  return full === undefined ? undefined : node('measure', at, NUMBER, [], { name: full });
}

/** A name on its own. */
export function valueNamed(checker: Checker, syntax: AnyNode, name: string): Node {
  const at = syntax.start;
  const local = checker.local(name);
  if (local) return node('local', at, local.type, [], { slot: local.slot });
  if (name.startsWith('$')) return knobValue(checker, syntax, name.slice(1));
  const stock = VALUES.get(name);
  if (stock)
    return stock.of === 'world'
      ? worldValue(checker, name, at)
      : stockValueOf(checker, checker.self(at, name, stock.of), name, at);
  const own =
    checker.setting.subject === 'creature' && variableOf(checker, checker.self(at, name, 'creature'), name, at);
  if (own) return own;
  const [meaning, other] = checker.vocabulary.meanings(name);
  if (other) throw new Mistake(at, `${name} is the name of both a ${meaning.what} and a ${other.what}; rename one`);
  if (meaning) return declaredValue(checker, meaning, syntax, () => checker.self(at, name, 'place'));
  const measure = measureNamed(checker, name, at);
  if (measure) return measure;
  throw unknownValue(checker, name, at);
}

/** The same, for where a name that is no identifier may have been quoted. */
export function quotedOrNot(checker: Checker, syntax: AnyNode): Node {
  const isQuoted = syntax.type === 'Literal' && typeof syntax.value === 'string';
  return isQuoted ? valueNamed(checker, syntax, syntax.value as string) : checker.expression(syntax);
}

/** A name after a dot. */
export function memberNamed(checker: Checker, holder: Node, syntax: AnyNode, name: string): Node {
  const { vocabulary } = checker;
  const at = syntax.start;
  if (holder.type.is === 'list') {
    const measure =
      holder.op === 'living' && holder.kinds?.length === 1 && measureNamed(checker, `/${holder.kinds[0]}.${name}`, at);
    if (measure) return measure;
    const cure = name === 'length' || name === 'count' ? 'count(...)' : `such as mean(..., o => o.${name})`;
    throw new Mistake(at, `${describe(holder.type)} has no ${name}. Write ${cure}`);
  }
  const owner = checker.asPlace(holder, 'place');
  if ((VALUES.get(name)?.of ?? 'world') !== 'world') return stockValueOf(checker, owner, name, at);
  const own = variableOf(checker, owner, name, at);
  if (own) return own;
  const meaning = vocabulary.meanings(name).find(({ what }) => what === 'field' || what === 'scent');
  if (meaning) return declaredValue(checker, meaning, syntax, () => owner);
  const stock = [...VALUES.values()].filter(({ of }) => of === 'place' || of === owner.type.is);
  throw unknownName(at, `value of ${owner.type.kinds?.join(' or ') || `a ${owner.type.is}`}`, name, [
    ...variableNames(checker, owner.type.kinds ?? []),
    ...vocabulary.names('field'),
    ...vocabulary.names('scent'),
    ...stock.map((one) => one.name),
  ]);
}
