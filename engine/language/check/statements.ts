import type {
  AnyNode,
  AssignmentExpression,
  ForOfStatement,
  ReturnStatement,
  UpdateExpression,
  VariableDeclarator,
} from 'acorn';
import { factsOf } from '../facts.ts';
import { isNumeric, isPlace, isSelf, NOTHING, type Node, NUMBER, type Type } from '../program.ts';
import { checkCall, listOf } from './calls.ts';
import { type Checker, constant, describe, joined, type Local, node } from './checker.ts';
import { leftOut, requireOperator } from './expressions.ts';
import { Mistake } from './mistake.ts';
import { variableNames } from './names.ts';

const CHANGED_BY: Readonly<Record<string, string>> = {
  energy: 'gain, pay, give or take',
  x: 'forward or moveTo',
  y: 'forward or moveTo',
  radius: 'a formula for size.radius',
};

export function block(at: number, statements: readonly Node[]): Node {
  return node('block', at, NOTHING, statements);
}

/** A `let` may come to hold any number, or null. Its choices and species grow with each assignment. */
function widened(type: Type): Type {
  return isNumeric(type) ? NUMBER : isPlace(type) ? { ...type, maybe: true } : type;
}

function declaration(checker: Checker, { id, init, start }: VariableDeclarator, isConstant: boolean): Node {
  if (!init) throw new Mistake(start, 'give it a first value, such as 0 or null');
  const name = id.type === 'Identifier' ? id.name : '';
  const isDeclared = checker.vocabulary.meanings(name).some(({ what }) => what === 'field' || what === 'variable');
  if (isDeclared || variableNames(checker, checker.setting.kinds).includes(name))
    throw new Mistake(
      start,
      `there is already a value called ${name}. To assign it, leave out the ${isConstant ? 'const' : 'let'}`,
    );
  const value = checker.expression(init);
  if (value.type.is === 'nothing') throw new Mistake(value.at, `this is ${describe(value.type)}`);
  const slot = checker.declare(id, isConstant ? value.type : widened(value.type), isConstant);
  return node('declare', start, NOTHING, [value], { slot });
}

function setLocal(checker: Checker, local: Local, value: Node, at: number): Node {
  if (local.constant) throw new Mistake(at, 'this cannot be assigned. Declare it with let');
  if (local.depth < checker.arrows.length) checker.requireActing(at, 'assign what is outside it');
  const type = joined(local.type, widened(value.type));
  if (!type) throw new Mistake(value.at, `expected ${describe(local.type)}, but this is ${describe(value.type)}`);
  local.type = type;
  return node('setLocal', at, NOTHING, [value], { slot: local.slot });
}

function requireAssignable(checker: Checker, target: Node, syntax: AnyNode): void {
  const { op, name = '', args } = target;
  const { together, subject } = checker.setting;
  checker.requireActing(syntax.start, 'assign');
  if (op !== 'variable' && op !== 'field' && op !== 'worldVariable' && !(op === 'own' && name === 'heading')) {
    const cure = op === 'scent' ? 'mark' : op === 'own' && CHANGED_BY[name];
    throw new Mistake(
      syntax.start,
      `only variables, fields and heading can be assigned${cure ? `. Change ${name} with ${cure}` : ''}`,
    );
  }
  if (checker.isGene(target))
    throw new Mistake(
      syntax.start,
      `${name} is a gene, which only inheritance sets. Declare it under vars to assign it`,
    );
  if (together && !(op === 'worldVariable' ? subject === 'world' : isSelf(args[0])))
    throw new Mistake(
      syntax.start,
      `with order: together, a ${subject} may assign only its own values. Use order: random`,
    );
}

function assignment(checker: Checker, syntax: AssignmentExpression | UpdateExpression): Node {
  const { start: at } = syntax;
  const [left, right] = syntax.type === 'UpdateExpression' ? [syntax.argument] : [syntax.left, syntax.right];
  const op = syntax.operator.slice(0, -1);
  const isLogical = op === '&&' || op === '||';
  if (op && !isLogical) requireOperator(checker, op, left.end);
  const local = left.type === 'Identifier' ? checker.local(left.name) : undefined;
  let target = checker.expression(left);
  if (!local) requireAssignable(checker, target, left);
  // Whose value it is must be worked out only once, since that may draw a random number.
  const first: Node[] = [];
  if (op && target.args.length > 0 && factsOf(target.args[0]).size > 2) {
    const [[owner], slot] = [target.args, checker.slots++];
    first.push(node('declare', at, NOTHING, [owner], { slot }));
    target = { ...target, args: [node('local', at, owner.type, [], { slot })] };
  }
  let value: Node;
  if (op || !right)
    value = node(op, at, NUMBER, [checker.asNumber(target), right ? checker.number(right) : constant(at, 1)]);
  else value = local ? checker.expression(right) : checker.stored(right, target.type);
  if (local) return setLocal(checker, local, value, at);
  // A body has to be told of a new heading, so that is an action.
  const assign =
    target.op === 'own'
      ? node('do', at, NOTHING, [node('face', at, NOTHING, [target.args[0], value])])
      : node('assign', at, NOTHING, [target, value]);
  return first.length > 0 ? block(at, [...first, assign]) : assign;
}

function branch(checker: Checker, test: AnyNode, yes: () => Node, no?: () => Node): Node {
  const condition = checker.tolerating(() => checker.asCondition(checker.expression(test)));
  return node('if', test.start, NOTHING, [condition, checker.inBlock(yes), ...(no ? [checker.inBlock(no)] : [])]);
}

/** An expression that stands as a statement. */
function action(checker: Checker, syntax: AnyNode): Node {
  const act = (part: AnyNode) => (): Node =>
    checker.statement({ ...part, type: 'ExpressionStatement', expression: part } as AnyNode);
  if (syntax.type === 'AssignmentExpression' || syntax.type === 'UpdateExpression') return assignment(checker, syntax);
  if (syntax.type === 'ConditionalExpression')
    return branch(checker, syntax.test, act(syntax.consequent), act(syntax.alternate));
  if (syntax.type === 'LogicalExpression' && syntax.operator === '&&')
    return branch(checker, syntax.left, act(syntax.right));
  const value = syntax.type === 'CallExpression' ? checkCall(checker, syntax, true) : checker.expression(syntax);
  if (factsOf(value).acts) return node('do', syntax.start, NOTHING, [value]);
  const cure =
    syntax.type === 'BinaryExpression' && syntax.operator === '==' ? 'Write = to assign' : 'Assign it to something';
  throw new Mistake(syntax.start, `this only works out a value, and so does nothing. ${cure}`);
}

function loop(checker: Checker, { left, right, body, start }: ForOfStatement): Node {
  if (left.type !== 'VariableDeclaration') throw new Mistake(left.start, 'write for (const o of list)');
  const list = listOf(checker, right);
  return checker.inLoop(() => {
    const slot = checker.declare(left.declarations[0].id, list.type.item as Type);
    return node('for', start, NOTHING, [list, checker.statement(body)], { slot });
  });
}

function returning(checker: Checker, { argument, start }: ReturnStatement): Node {
  const returned = checker.arrows.at(-1);
  if (!returned && argument)
    throw new Mistake(argument.start, 'a rule returns nothing; return only ends it for this one');
  if (returned && !argument) throw new Mistake(start, 'an arrow function must return a value');
  const values = argument ? [checker.expression(argument)] : [];
  returned?.push(...values);
  return node('return', start, NOTHING, values);
}

/** Declarations stand directly in their block, which is how long they last. */
export function statementsOf(checker: Checker, statements: readonly AnyNode[]): Node[] {
  return statements.flatMap((syntax) => {
    if (syntax.type !== 'VariableDeclaration' || syntax.kind === 'var') return checker.statement(syntax);
    return syntax.declarations.map((one) =>
      checker.tolerating(() => declaration(checker, one, syntax.kind === 'const')),
    );
  });
}

export function checkStatement(checker: Checker, syntax: AnyNode): Node {
  switch (syntax.type) {
    case 'ExpressionStatement':
      return action(checker, syntax.expression);
    case 'BlockStatement':
      return checker.inBlock(() => block(syntax.start, statementsOf(checker, syntax.body)));
    case 'EmptyStatement':
      return block(syntax.start, []);
    case 'IfStatement': {
      const { consequent, alternate } = syntax;
      return branch(
        checker,
        syntax.test,
        () => checker.statement(consequent),
        alternate ? () => checker.statement(alternate) : undefined,
      );
    }
    case 'ForOfStatement':
      return loop(checker, syntax);
    case 'ReturnStatement':
      return returning(checker, syntax);
    case 'VariableDeclaration':
      throw new Mistake(syntax.start, 'write const or let');
    default:
      throw leftOut(syntax);
  }
}
