import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Parsed } from './plain.ts';
import { type Contents, fromTree, positionFinder } from './tree.ts';

function open(node: Node): Contents<Node> {
  const children = node.children ?? [];
  if (node.type === 'array') return { items: children.map((item) => ({ node: item, offset: item.offset })) };
  if (node.type !== 'object') return { scalar: node.value, start: node.offset };
  return {
    members: children.map((property) => {
      const [key, value] = property.children as [Node, Node];
      return { key: key.value, offset: key.offset, node: value };
    }),
  };
}

function explain({ error, offset, length }: ParseError, text: string): string {
  if (/[‘’“”]/.test(text.slice(offset, offset + length))) return 'use straight quotes in place of curly ones';
  if (/^-?(NaN|Infinity)/.test(text.slice(offset, offset + 9))) return 'expected a finite number';
  if (/^\d,\d/.test(text.slice(offset - 2, offset + 1))) return 'write numbers with a decimal point and no separators';
  return `not valid JSON: ${printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()}`;
}

/** Comments and trailing commas are allowed. */
export function parseJson(text: string): Parsed {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (root && errors.length === 0) return fromTree(text, root, open);
  const positionOf = positionFinder(text);
  // One slip sets off several errors, of which the first on its line is the telling one.
  const problems = errors.map((error) => ({ ...positionOf(error.offset), message: explain(error, text) }));
  return { value: undefined, problems: problems.filter(({ line }, i) => line !== problems[i - 1]?.line) };
}
