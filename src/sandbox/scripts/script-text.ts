/** Reads a script's text, to say where a mistake is and what to do about it. QuickJS knows only where something was
 * thrown, and a bad proposal is found after `propose` has returned. */

import { type AnyNode, type Function as FunctionNode, parse, type Token } from 'acorn';
import { OTHER_PARTS, RETURNED_AT, STEERING } from './guest.ts';

export interface Remark {
  readonly line: number;
  readonly message: string;
}

const OPTIONS = { ecmaVersion: 'latest', locations: true } as const;
const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '${': '}', '(': ')', '[': ']' };
/** Assigning to one of these on `self` looks as if it would act on the world. */
const OF_THE_WORLD: readonly string[] = [...STEERING, ...OTHER_PARTS, 'x', 'y', 'vx', 'vy', 'energy', 'radius'];

const lineOf = (node: AnyNode | Token): number => node.loc?.start.line ?? 1;
const isFunction = (node: AnyNode): node is AnyNode & FunctionNode => node.type.includes('Function');

/** A node and all that is in it, in the order written, but for the insides of those that are not to be entered. */
function nodesIn(root: AnyNode, enter: (node: AnyNode) => boolean = () => true): AnyNode[] {
  const nodes = [root];
  for (const node of nodes)
    if (enter(node)) for (const inner of Object.values(node).flat()) if (inner?.type) nodes.push(inner);
  return nodes.sort((a, b) => a.start - b.start);
}

/** The key that a node gives a value: as in `{ key: 1 }` or `move.key = 1`. */
function keyWritten(node: AnyNode): string | undefined {
  const target = targetOf(node);
  const [key, computed] =
    node.type === 'Property' ? [node.key, node.computed] : target ? [target.property, target.computed] : [];
  if (key?.type === 'Literal') return String(key.value);
  return key?.type === 'Identifier' && !computed ? key.name : undefined;
}

function targetOf(node: AnyNode): (AnyNode & { type: 'MemberExpression' }) | undefined {
  const target = node.type === 'AssignmentExpression' ? node.left : node.type === 'UpdateExpression' && node.argument;
  return target && target.type === 'MemberExpression' ? target : undefined;
}

function proposeIn(program: AnyNode): FunctionNode | undefined {
  return nodesIn(program, (node) => !isFunction(node))
    .map((node) => {
      const value = node.type === 'VariableDeclarator' ? node.init : node;
      const isNamed = 'id' in node && node.id?.type === 'Identifier' && node.id.name === 'propose';
      return isNamed && value && isFunction(value) ? value : undefined;
    })
    .findLast(Boolean);
}

/** From the tokens that came before a syntax error. */
function bracketAdvice(source: string, tokens: readonly Token[], errorAt: number): string | undefined {
  const lines = source.split('\n');
  const indentOf = (token: Token): number => lines[lineOf(token) - 1]?.search(/\S/) ?? 0;
  const open: Token[] = [];
  /** The first whose closer is less indented than it is, and so was meant for another. */
  let suspect: Token | undefined;
  for (const token of tokens.filter(({ start }) => start < errorAt)) {
    if (Object.hasOwn(CLOSERS, token.type.label)) open.push(token);
    else if (Object.values(CLOSERS).includes(token.type.label)) {
      const opener = open.pop();
      if (opener?.type.label === '{' && indentOf(token) < indentOf(opener)) suspect ??= opener;
    }
  }
  const innermost = open.at(-1);
  const count = (bracket: string): number => source.split(bracket).length;
  if (!innermost) return count('}') > count('{') ? 'There is a } too many, or a { is missing above' : undefined;
  const [bracket, closer] = [innermost.type.label.slice(-1), CLOSERS[innermost.type.label]];
  if (count(bracket) <= count(closer) && source.slice(errorAt).trim() !== '') return undefined;
  const line = lineOf(bracket === '{' ? (suspect ?? innermost) : innermost);
  return `A ${closer} is missing: the ${bracket} on line ${line} of the script seems not to be closed`;
}

export class ScriptText {
  /** Why it cannot be parsed, and the bracket that is to blame if there is one. */
  readonly syntaxError: Remark | undefined;
  readonly bracket: string | undefined;
  private readonly source: string;
  private readonly program: AnyNode | undefined;
  private readonly propose: FunctionNode | undefined;

  constructor(source: string) {
    const tokens: Token[] = [];
    this.source = source;
    try {
      this.program = parse(source, { ...OPTIONS, onToken: tokens });
      this.propose = proposeIn(this.program);
    } catch (error) {
      // Anything else is text nested too deep to read here, which QuickJS is left to judge.
      if (!(error instanceof SyntaxError)) return;
      const { pos, loc, message } = error as SyntaxError & { pos: number; loc: { line: number } };
      this.syntaxError = { line: loc.line, message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}` };
      this.bracket = bracketAdvice(source, tokens, pos);
    }
  }

  /** The source with each `return` of `propose` noting which it is, from 1. That takes no step, and moves no line. */
  get marked(): string {
    const { source } = this;
    let [text, done] = ['', 0];
    this.returns().forEach(({ start, end }, i) => {
      text += `${source.slice(done, start)}{${RETURNED_AT}=${i + 1};${source.slice(start, end)}}`;
      done = end;
    });
    return text + source.slice(done);
  }

  /** Each assignment that is to `self` and was meant for the world. */
  get assignmentsToSelf(): Remark[] {
    const self = this.propose?.params[0];
    if (!this.propose || self?.type !== 'Identifier') return [];
    return nodesIn(this.propose.body).flatMap((node) => {
      const [holder, key = ''] = [targetOf(node)?.object, keyWritten(node)];
      if (holder?.type !== 'Identifier' || holder.name !== self.name || !OF_THE_WORLD.includes(key)) return [];
      const example = STEERING.some((part) => part === key) || OTHER_PARTS.some((part) => part === key);
      const advice = `return a proposal such as { ${example ? `${key}: ...` : 'acceleration: 1'} }`;
      return [
        { line: lineOf(node), message: `Assigning to ${self.name}.${key} does not change the creature; ${advice}` },
      ];
    });
  }

  /** The line to blame for a proposal that came from the nth `return`, or with 0 from none: where the key at fault is
   * written, if that can be told. */
  lineOfProposal(returned: number, key?: string): number | undefined {
    const { program, propose } = this;
    if (!program) return undefined;
    const statement = this.returns()[returned - 1] ?? (propose?.expression ? propose.body : undefined);
    const writing = (root: AnyNode): AnyNode[] =>
      key === undefined ? [] : nodesIn(root).filter((node) => keyWritten(node) === key);
    const [own] = statement ? writing(statement) : [];
    const others = this.returns();
    const elsewhere = writing(program).filter(
      ({ start }) => !others.some((one) => one.start < start && start < one.end),
    );
    const blamed = own ?? (elsewhere.length === 1 ? elsewhere[0] : statement);
    return blamed ? lineOf(blamed) : propose?.loc?.end.line;
  }

  private returns(): AnyNode[] {
    const nodes = this.propose ? nodesIn(this.propose.body, (node) => !isFunction(node)) : [];
    return nodes.filter(({ type }) => type === 'ReturnStatement');
  }
}
