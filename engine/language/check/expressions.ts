import type {
  AnyNode,
  BinaryExpression,
  ConditionalExpression,
  Literal,
  LogicalExpression,
  UnaryExpression,
} from 'acorn';
import { ARITHMETIC } from '../arithmetic.ts';
import { FLAG, isNumeric, isPlace, type Node, NULL, NUMBER } from '../program.ts';
import { checkCall } from './calls.ts';
import { type Checker, constant, describe, joined, node } from './checker.ts';
import { Mistake } from './mistake.ts';
import { memberNamed, quotedOrNot, valueNamed } from './names.ts';

const LEFT_OUT: Readonly<Partial<Record<AnyNode['type'], string>>> = {
  ArrayExpression: 'there are no arrays. A list is a species, tiles, or what a function such as near or range gives',
  ObjectExpression: 'there are no objects. Declare what is to be kept under vars',
  ArrowFunctionExpression: 'an arrow function goes only as an argument of a list function, such as count',
  TemplateLiteral: 'write a choice or a name in plain quotes',
  AssignmentExpression: 'write == to compare; = assigns, and only as a statement of a rule',
  UpdateExpression: '++ and -- go only as statements of their own',
  SequenceExpression:
    'a comma was not expected here. Write numbers with a decimal point, and statements on lines of their own',
  ChainExpression: 'there is no ?. here. Test for null first, as in if (o) ...',
  WhileStatement: 'there is no while. Write for (const i of range(n))',
  DoWhileStatement: 'there is no while. Write for (const i of range(n))',
  ForStatement: 'write for (const i of range(n))',
  ForInStatement: 'write for (const o of list)',
  FunctionDeclaration: 'there are no functions of your own. Keep a value with const',
  SwitchStatement: 'there is no switch. Write if and else if',
};

export function leftOut({ type, start }: AnyNode): Mistake {
  const what = type.replace(/Statement|Expression|Declaration/, '').toLowerCase();
  return new Mistake(start, LEFT_OUT[type] ?? `rules have no ${what}; see docs/rules.md for what they can say`);
}

function literal({ value, start, raw }: Literal): Node {
  if (raw === 'null') return node('number', start, { is: 'null' }, [], { value: NULL });
  if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))
    return constant(start, value as string | boolean | number);
  throw new Mistake(start, 'expected a finite number, a quoted choice, true, false or null');
}

/** A number, which may be a value whose name is quoted. */
function operand(checker: Checker, syntax: AnyNode): Node {
  const isName = syntax.type === 'Literal' && checker.vocabulary.meanings(String(syntax.value)).length > 0;
  return checker.asNumber(isName ? quotedOrNot(checker, syntax) : checker.expression(syntax));
}

function equality(checker: Checker, op: string, syntax: BinaryExpression): Node {
  const left = checker.expression(syntax.left);
  checker.wantedWords = left.type.words ?? [];
  const right = checker.expression(syntax.right);
  const [known, quoted] = left.op === 'number' && left.name !== undefined ? [right, left] : [left, right];
  if (known.type.words && quoted.type.is === 'choice') checker.requireChoice(quoted, known.type.words);
  else if (!joined(left.type, right.type) || left.type.is === 'list')
    throw new Mistake(syntax.start, `${describe(left.type)} cannot be compared with ${describe(right.type)}`);
  return node(op, syntax.start, FLAG, [left, right]);
}

/** `end` is where the left side ends, after which the operator stands. */
export function requireOperator(checker: Checker, op: string, end: number): void {
  if (ARITHMETIC.has(op)) return;
  const cures: Record<string, string> = {
    '^': 'write ** for a power',
    '&': 'write && for "and"',
    '|': 'write || for "or"',
  };
  const at = Math.max(end, checker.setting.source.indexOf(op, end));
  throw new Mistake(at, cures[op] ?? `rules have no ${op} operator`);
}

function binary(checker: Checker, syntax: BinaryExpression): Node {
  const op = syntax.operator === '===' || syntax.operator === '!==' ? syntax.operator.slice(0, 2) : syntax.operator;
  requireOperator(checker, op, syntax.left.end);
  if (op === '==' || op === '!=') return equality(checker, op, syntax);
  const type = op[0] === '<' || op[0] === '>' ? FLAG : NUMBER;
  return node(op, syntax.start, type, [operand(checker, syntax.left), operand(checker, syntax.right)]);
}

/** As in JavaScript it gives one of its sides, where they are of one type. */
function logical(checker: Checker, { operator, left, right, start }: LogicalExpression): Node {
  if (operator === '??') throw new Mistake(start, 'write || for the first that is not null');
  const sides = [checker.expression(left), checker.expression(right)];
  const type = joined(sides[0].type, sides[1].type);
  if (type && isPlace(type)) return node(operator, start, type, sides);
  const [a, b] = sides.map((side) => checker.asCondition(side));
  return node(operator, start, joined(a.type, b.type) ?? NUMBER, [a, b]);
}

function conditional(checker: Checker, syntax: ConditionalExpression): Node {
  const words = checker.wantedWords;
  const test = checker.asCondition(checker.expression(syntax.test));
  checker.wantedWords = words;
  const [yes, no] = [checker.expression(syntax.consequent), checker.expression(syntax.alternate)];
  const type = joined(yes.type, no.type);
  if (!type)
    throw new Mistake(no.at, `one side of the : is ${describe(yes.type)}, and the other is ${describe(no.type)}`);
  if (test.op === 'number' && isNumeric(type) && yes.op === 'number' && no.op === 'number')
    return { ...(test.value ? yes : no), type };
  return node('?', syntax.start, type, [test, yes, no]);
}

function unary(checker: Checker, { operator, argument, start }: UnaryExpression): Node {
  if (operator === '!') return node('!', start, FLAG, [checker.asCondition(checker.expression(argument))]);
  if (operator === '-') return node('negate', start, NUMBER, [operand(checker, argument)]);
  if (operator === '+') return { ...operand(checker, argument), type: NUMBER };
  throw new Mistake(start, `rules have no ${operator} operator`);
}

export function checkExpression(checker: Checker, syntax: AnyNode): Node {
  switch (syntax.type) {
    case 'Literal':
      return literal(syntax);
    case 'Identifier':
      return valueNamed(checker, syntax, syntax.name);
    case 'ThisExpression':
      return valueNamed(checker, syntax, 'this');
    case 'MemberExpression': {
      const { object, property } = syntax;
      if (syntax.computed || property.type !== 'Identifier')
        throw new Mistake(
          property.start,
          'there is no [...] here. Write a name after a dot, or take one of a list with pick',
        );
      if (object.type === 'Identifier' && object.name === 'Math')
        throw new Mistake(
          object.start,
          property.name === 'E' ? 'write exp(1)' : `write ${property.name.toLowerCase()}, without Math.`,
        );
      return memberNamed(checker, quotedOrNot(checker, object), property, property.name);
    }
    case 'CallExpression':
      return checkCall(checker, syntax);
    case 'BinaryExpression':
      return binary(checker, syntax);
    case 'LogicalExpression':
      return logical(checker, syntax);
    case 'ConditionalExpression':
      return conditional(checker, syntax);
    case 'UnaryExpression':
      return unary(checker, syntax);
    default:
      throw leftOut(syntax);
  }
}
