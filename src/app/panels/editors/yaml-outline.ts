/** A scenario's keys and plain values with their places, from the editor's own tree, which copes with half-typed text. */
import { ensureSyntaxTree, syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import type { Steps } from './yaml-path.ts';

export interface Scalar {
  readonly path: Steps;
  /** Without its quotes, or a block's heading. */
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

export interface Outline {
  /** The path of every key. */
  readonly keys: readonly Steps[];
  readonly scalars: readonly Scalar[];
}

const PARSE_MILLISECONDS = 50;
const outlines = new WeakMap<object, Outline>();

export function outlineOf(state: EditorState): Outline {
  const tree = ensureSyntaxTree(state, state.doc.length, PARSE_MILLISECONDS) ?? syntaxTree(state);
  const known = outlines.get(tree);
  if (known) return known;
  const [keys, scalars, path]: [Steps[], Scalar[], (string | 0)[]] = [[], [], []];
  const inside = ({ from, to }: { from: number; to: number }, isBlock = false): Omit<Scalar, 'path'> => {
    const written = state.sliceDoc(from, to);
    const isQuoted = !isBlock && /^["']/.test(written);
    const text = isQuoted
      ? written.slice(1, written.length > 1 && written.endsWith(written[0]) ? -1 : undefined)
      : written;
    return { text, from: from + +isQuoted, to: from + +isQuoted + text.length };
  };
  tree.iterate({
    enter(one): boolean {
      const { name } = one;
      if (name === 'Pair') {
        const key = one.node.getChild('Key');
        path.push(key ? inside(key).text : '');
        keys.push([...path]);
      } else if (name === 'Item') path.push(0);
      else if (['Literal', 'QuotedLiteral', 'BlockLiteralContent'].includes(name))
        scalars.push({ path: [...path], ...inside(one, name === 'BlockLiteralContent') });
      return name !== 'Key';
    },
    leave({ name }): void {
      if (name === 'Pair' || name === 'Item') path.pop();
    },
  });
  outlines.set(tree, { keys, scalars });
  return { keys, scalars };
}

/** A path from the top of the scenario that it is in, which may be written inside an include. */
export function withinScenario(path: Steps): Steps {
  return path[0] === 'include' && path[2] === 'scenario' ? withinScenario(path.slice(3)) : path;
}
