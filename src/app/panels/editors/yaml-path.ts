/** Finds where a spot in YAML lies. It goes by indents and brackets alone, since the text is half typed. */

/** Keys, with 0 for any item of a list. */
export type Steps = readonly (string | 0)[];

export interface CursorPath {
  readonly path: Steps;
  /** The value of the path's last step is being written, and not a key inside it. */
  readonly inValue: boolean;
}

const BLOCK_KEY = /^([^\s#{["'][^:#]*?|"[^"]*"|'[^']*'):(?:\s+|$)/;
const FLOW_TOKEN = /"[^"]*"|'[^']*'|\s#.*|([^\s{}[\],:]+)\s*:(?=\s|$)|[{}[\],]/g;

/** Follows brackets. An open mapping stands as its current key, or as null between keys. */
function readFlow(text: string, open: (string | 0 | null)[]): void {
  for (const [token, key] of text.matchAll(FLOW_TOKEN)) {
    const inMapping = open.length > 0 && open.at(-1) !== 0;
    if (token === '{' || token === '[') open.push(token === '[' ? 0 : null);
    else if (token === '}' || token === ']') open.pop();
    else if (inMapping && (key || token === ',')) open[open.length - 1] = key ?? null;
  }
}

/** `before` is all the text up to the start of the word at the cursor. */
export function cursorPath(before: string): CursorPath {
  const lines = before.split('\n');
  const block: { indent: number; step: string | 0 }[] = [];
  const flow: (string | 0 | null)[] = [];
  let inValue = false;
  lines.forEach((line, i) => {
    let indent = line.search(/\S|$/);
    let rest = line.slice(indent);
    if (i < lines.length - 1 && /^(#|$)/.test(rest)) return;
    // An unclosed bracket ends where a line is no longer indented under it.
    if (indent <= (block.at(-1)?.indent ?? 0) && !/^[}\]]/.test(rest)) flow.length = 0;
    if (flow.length === 0) {
      const isItem = /^-(\s|$)/.test(rest);
      const closes = (one?: (typeof block)[0]): boolean =>
        !!one && (one.indent > indent || (one.indent === indent && (!isItem || one.step === 0)));
      while (closes(block.at(-1))) block.pop();
      for (let dash = /^-(\s+|$)/.exec(rest); dash; dash = /^-(\s+|$)/.exec(rest)) {
        block.push({ indent, step: 0 });
        [indent, rest] = [indent + dash[0].length, rest.slice(dash[0].length)];
      }
      const key = BLOCK_KEY.exec(rest);
      if (key) block.push({ indent, step: key[1] });
      [inValue, rest] = [key !== null, rest.slice(key?.[0].length ?? 0)];
    }
    if (flow.length > 0 || /^[{[]/.test(rest)) readFlow(rest, flow);
  });
  const path = [...block.map(({ step }) => step), ...flow.filter((step) => step !== null)];
  return { path, inValue: flow.length > 0 ? flow.at(-1) !== null : inValue };
}
