/** Changes one value in YAML text, and leaves every other character, comments included, as it was. */
import {
  Document,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import type { Json } from '../../../engine/base/json.ts';

export const OPTIONS = { schema: 'core', uniqueKeys: false } as const;

export function inFlow(value: Json): string {
  // Double quotes keep text of several lines on one.
  const layout = {
    collectionStyle: 'flow',
    lineWidth: 0,
    flowCollectionPadding: false,
    doubleQuotedAsJSON: true,
  } as const;
  const document = new Document([value], { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_key, scalar) {
      if (String(scalar.value).includes('\n')) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString(layout).trim().slice(1, -1);
}

/** A mapping's entries or a list's items as lines, with short collections of plain values on one line each. */
function inBlock(value: Json, indent: number): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_key, collection, ancestors) {
      const text = JSON.stringify(collection);
      // A section has a line for each entry, so that one can be deleted.
      const isSection = indent === 0 && ancestors.length === 3 && collection.items.some(isMap);
      collection.flow = collection !== document.contents && !isSection && text.length < 90 && !text.includes('\\n');
    },
  });
  return document
    .toString({ lineWidth: 0 })
    .trimEnd()
    .replace(/^(?=.)/gm, ' '.repeat(indent));
}

export function rangeOf(node: unknown): [start: number, end: number] {
  const [start, end] = (node as Node).range as [number, number, number];
  return [start, end];
}

export const columnOf = (text: string, offset: number): number => offset - (text.lastIndexOf('\n', offset - 1) + 1);

/** Puts lines under the last line of a block. */
export function withLinesAfter(text: string, block: YAMLMap | YAMLSeq, lines: string): string {
  const lineEnd = text.indexOf('\n', text.slice(0, rangeOf(block)[1]).trimEnd().length);
  const at = lineEnd < 0 ? text.length : lineEnd;
  return `${text.slice(0, at)}\n${lines}${text.slice(at)}`;
}

/** `addition` is a mapping of one entry, or a list of items. */
function extended(text: string, collection: YAMLMap | YAMLSeq, addition: Json): string {
  const [start] = rangeOf(collection);
  if (collection.flow) {
    const last = collection.items.at(-1);
    const lastNode = isNode(last) ? last : ((last as { value?: unknown })?.value ?? (last as { key?: unknown })?.key);
    const at = lastNode ? rangeOf(lastNode)[1] : start + 1;
    return `${text.slice(0, at)}${lastNode ? ', ' : ''}${inFlow(addition).slice(1, -1)}${text.slice(at)}`;
  }
  return withLinesAfter(text, collection, inBlock(addition, columnOf(text, start)));
}

const nested = (path: readonly string[], value: Json): Json =>
  path.reduceRight((inner, key) => ({ [key]: inner }), value);

/** Sets the value at a path of keys, making the mappings that lead to it if need be. */
export function spliceValue(text: string, path: readonly string[], value: Json): string {
  let map = parseDocument(text, OPTIONS).contents as YAMLMap;
  for (let depth = 0; ; depth++) {
    const pair = map.items.find(({ key }) => isScalar(key) && String(key.value) === path[depth]);
    if (!pair) return extended(text, map, nested(path.slice(depth), value));
    if (depth < path.length - 1 && isMap(pair.value)) {
      map = pair.value;
      continue;
    }
    const rest = nested(path.slice(depth + 1), value);
    const [[keyStart], [start, valueEnd]] = [rangeOf(pair.key), rangeOf(pair.value ?? pair.key)];
    const end = text.slice(0, valueEnd).trimEnd().length;
    const oneLine = !text.slice(keyStart, end).includes('\n') && !JSON.stringify(rest).includes('\\n');
    if (start < end && pair.value && (map.flow || oneLine))
      return text.slice(0, start) + inFlow(rest) + text.slice(end);
    const entry = { [path[depth]]: rest };
    const written = map.flow ? inFlow(entry).slice(1, -1) : inBlock(entry, columnOf(text, keyStart)).trimStart();
    return text.slice(0, keyStart) + written + text.slice(end);
  }
}

/** Adds items to the end of a section that is a list. */
export function spliceItems(text: string, section: string, items: readonly Json[]): string {
  if (items.length === 0) return text;
  const list = parseDocument(text, OPTIONS).get(section, true);
  return isSeq(list) ? extended(text, list, items) : spliceValue(text, [section], items);
}

/** Takes out the entry or the item at a path. Its mapping or list is left empty if it held nothing else. */
export function spliceOut(text: string, path: readonly (string | number)[]): string {
  const [outer, last] = [path.slice(0, -1), path.at(-1)];
  const holder = parseDocument(text, OPTIONS).getIn(outer, true);
  if (!isMap(holder) && !isSeq(holder)) return text;
  const index = isMap(holder) ? holder.items.findIndex(({ key }) => String(key) === last) : Number(last);
  if (index < 0) return text;
  if (holder.items.length === 1) return spliceValue(text, outer.map(String), isMap(holder) ? {} : []);
  const spans = holder.items.map((item) =>
    isPair(item) ? [rangeOf(item.key)[0], rangeOf(item.value ?? item.key)[1]] : rangeOf(item),
  );
  const [start, end] = spans[index];
  if (holder.flow)
    return index > 0
      ? text.slice(0, spans[index - 1][1]) + text.slice(end)
      : text.slice(0, start) + text.slice(spans[1][0]);
  const lineEnd = text.indexOf('\n', text.slice(0, end).trimEnd().length);
  return text.slice(0, start - columnOf(text, start)) + (lineEnd < 0 ? '' : text.slice(lineEnd + 1));
}
