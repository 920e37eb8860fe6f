/** Adds commented entries to the sections of YAML text, and leaves what is there as it was. */
import { isCollection, isMap, isPair, isScalar, parseDocument, type YAMLMap, type YAMLSeq } from 'yaml';
import { isRecord, type Json } from '../../../engine/base/json.ts';
import { columnOf, inFlow, OPTIONS, rangeOf, withLinesAfter } from './splice.ts';

const LINE_LENGTH = 80;

/** The lines to add to each section, not indented. */
export type Additions = Readonly<Record<string, readonly string[]>>;

export function commentLines(text: string): string[] {
  const lines = text.replace(/\s+/g, ' ').match(new RegExp(`\\S.{0,${LINE_LENGTH}}(?= |$)|\\S+`, 'g')) ?? [];
  return lines.map((line) => `# ${line}`);
}

/** On one line, as the built-in scenarios write it. */
export function inLine(value: Json): string {
  if (!isRecord(value) || Object.keys(value).length === 0) return inFlow(value);
  const entries = Object.entries(value).map(([key, inner]) => `${inFlow(key)}: ${inLine(inner)}`);
  return `{ ${entries.join(', ')} }`;
}

export function indented(lines: readonly string[], columns = 2): string[] {
  return lines.map((line) => ' '.repeat(columns) + line);
}

/** The additions as they would stand in a file by themselves. */
export function additionsText(additions: Additions): string {
  const sections = Object.entries(additions).filter(([, lines]) => lines.length > 0);
  return sections.flatMap(([section, lines]) => [`${section}:`, ...indented(lines)]).join('\n');
}

/** What is between brackets, as a line for each entry and each comment. */
function unfolded(text: string, collection: YAMLMap | YAMLSeq): string[] {
  const comments = (from: number, to: number): string[] => text.slice(from, to).match(/#.*/g) ?? [];
  let [at, last] = rangeOf(collection);
  const lines = collection.items.flatMap((item) => {
    const end = rangeOf(isPair(item) ? (item.value ?? item.key) : item)[1];
    const start = rangeOf(isPair(item) ? item.key : item)[0];
    const before = comments(at, start);
    // An anchor or a tag stands before the range of its node.
    const properties =
      text
        .slice(at, start)
        .replace(/#.*/g, '')
        .match(/[&!]\S+\s+/g) ?? [];
    const [first, ...rest] = (properties.join('') + text.slice(start, end)).split('\n');
    at = end;
    return [...before, (isMap(collection) ? '' : '- ') + first, ...indented(rest)];
  });
  return [...lines, ...comments(at, last)];
}

function appendedTo(text: string, section: string, lines: readonly string[]): string {
  const root = parseDocument(text, OPTIONS).contents as YAMLMap;
  const margin = columnOf(text, rangeOf(root)[0]);
  const pair = root.items.find(({ key }) => isScalar(key) && key.value === section);
  if (!pair)
    return withLinesAfter(text, root, ['', ...indented([`${section}:`, ...indented(lines)], margin)].join('\n'));
  const { key, value } = pair;
  if (isCollection(value) && !value.flow)
    return withLinesAfter(text, value, indented(lines, columnOf(text, rangeOf(value)[0])).join('\n'));
  const all = indented([...(isCollection(value) ? unfolded(text, value) : []), ...lines], margin + 2);
  const [start, end] = rangeOf(value ?? key);
  const lineEnd = end + text.slice(end).search(/\r?\n|$/);
  const heading = text.slice(0, start).replace(/[ \t]+$/, '') + text.slice(end, lineEnd).replace(/^#/, ' #');
  return `${heading}\n${all.join('\n')}${text.slice(lineEnd)}`;
}

/** A section that is written between brackets is first unfolded into lines. */
export function appended(text: string, additions: Additions): string {
  return Object.entries(additions).reduce(
    (longer, [section, lines]) => (lines.length > 0 ? appendedTo(longer, section, lines) : longer),
    text,
  );
}
