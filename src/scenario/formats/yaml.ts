import {
  type Alias,
  Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import { canonicalJson, isRecord, type JsonRecord } from '../../../engine/base/json.ts';
import { Field } from '../field.ts';
import { embeddedScripts } from '../script-fields.ts';
import { Budget, type Parsed } from './plain.ts';
import { type Contents, fromTree, positionFinder } from './tree.ts';

/** Keys are checked in `fromTree`, as the library's check is quadratic. The core schema keeps "no" a word. */
const OPTIONS = { schema: 'core', uniqueKeys: false, prettyErrors: false } as const;

const WORDINGS: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'a second colon follows here. Put text that has a colon in quotes, or check the indentation',
  MULTIPLE_DOCS: 'a second document begins here; a file holds one scenario',
};

function explain(error: YAMLError, line: string): string {
  const wording = WORDINGS[error.code] ?? `not valid YAML: ${error.message}`;
  return /[‘’“”]/.test(line) ? `${wording}. Use straight quotes in place of curly ones.` : wording;
}

/** Slips that set off a flood of errors, none of which names the cause. A group is what comes before the slip. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/[[{].*[:,]\s*#(?:[0-9a-f]{3}){1,2}\b/i, "a # begins a comment in YAML, so quote the colour: '#ff0000'"],
  [
    /^([^"'#]*?\w:\s+)[^"'|>\s[{][^#"]*\?.*\s:\s|^([^"#]*?\w:\s+)=[^"#]*\?.*:\s/,
    'YAML takes the colon of ? : for its own, so put the whole formula in double quotes',
  ],
  [/^```/, 'remove this Markdown fence'],
  [/^ *\t\s*[^\s#]/, 'this line is indented with a tab; YAML needs spaces'],
  [/(?:^ *|:|-)\u00a0/, 'this line has a no-break space where YAML needs a plain one'],
];

function slipsIn(lines: readonly string[]): Parsed['problems'] {
  return SLIPS.flatMap(([pattern, message]) => {
    const index = lines.findIndex((line) => pattern.test(line));
    if (index < 0) return [];
    const before = pattern.exec(lines[index])?.slice(1).join('') ?? '';
    return [{ line: index + 1, column: before.length + 1, message }];
  });
}

function offsetOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

/** Counts what the aliases would expand to, without expanding them. */
function refuseAliasBomb(root: unknown, targets: ReadonlyMap<Alias, unknown>): void {
  const sizes = new Map<unknown, number>();
  const sizeOf = (written: unknown, depth: number): number => {
    const node = isAlias(written) ? targets.get(written) : written;
    const children = isMap(node) ? node.items.map(({ value }) => value) : isSeq(node) ? node.items : [];
    new Budget().spend(depth);
    const size = sizes.get(node) ?? children.reduce((sum: number, child) => sum + sizeOf(child, depth + 1), 1);
    sizes.set(node, size);
    return size;
  };
  new Budget().spend(0, sizeOf(root, 0));
}

export function parseYaml(text: string): Parsed {
  const document = parseDocument(text, OPTIONS);
  const positionOf = positionFinder(text);
  const lines = text.split('\n');
  const faults = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
  const slips = faults.length > 0 ? slipsIn(lines) : [];
  if (slips.length > 0) return { value: undefined, problems: slips };
  // One slip sets off several errors, of which the first on its line is the telling one.
  const lineOf = (error?: YAMLError): number | undefined => error && positionOf(error.pos[0]).line;
  const problems = faults
    .filter((error, i) => lineOf(error) !== lineOf(faults[i - 1]))
    .map((error) => {
      const position = positionOf(error.pos[0]);
      const near = lines.slice(Math.max(0, position.line - 2), position.line).join('\n');
      return { ...position, message: explain(error, near) };
    });

  const anchors = new Map<string, unknown>();
  const targets = new Map<Alias, unknown>();
  visit(document, (_key, node) => {
    if (isAlias(node)) {
      targets.set(node, anchors.get(node.source));
      const message = `there is no anchor called "${node.source}"; if the * is meant as text, quote it`;
      if (!anchors.has(node.source)) problems.push({ ...positionOf(offsetOf(node)), message });
    } else if (isNode(node) && node.anchor) anchors.set(node.anchor, node);
  });
  if (problems.length > 0) return { value: undefined, problems };
  if (targets.size > 0) refuseAliasBomb(document.contents, targets);

  const open = (written: unknown): Contents<unknown> => {
    const node = isAlias(written) ? targets.get(written) : written;
    if (isSeq(node)) return { items: node.items.map((item) => ({ node: item, offset: offsetOf(item) })) };
    if (!isMap(node)) return { scalar: isScalar(node) ? node.value : null, start: offsetOf(node) };
    const keyOf = (key: unknown): string => (isScalar(key) ? (key.source ?? String(key.value)) : '?');
    return { members: node.items.map(({ key, value }) => ({ key: keyOf(key), offset: offsetOf(key), node: value })) };
  };
  return fromTree<unknown>(text, document.contents, open);
}

const LAYOUT = { lineWidth: 120 };

function freshYaml(content: JsonRecord): string {
  const document = new Document(content, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ ...LAYOUT, flowCollectionPadding: false });
}

function withFilesEmbedded(source: string, content: JsonRecord): string {
  const scripts = embeddedScripts(Field.root(parseYaml(source).value), Field.root(content));
  if (!Array.isArray(content.include) && scripts.length === 0) return source;
  const document = parseDocument(source, OPTIONS);
  for (const { path, embedded } of scripts) document.setIn(path, embedded);
  (Array.isArray(content.include) ? content.include : []).forEach((entry, i) => {
    if (isMap(document.getIn(['include', i])) && isRecord(entry))
      document.setIn(['include', i, 'scenario'], entry.scenario);
    else document.setIn(['include', i], entry);
    const written = document.getIn(['include', i]);
    if (isMap(written)) written.flow = false;
  });
  const list = document.get('include');
  if (isSeq(list)) list.flow = false;
  return document.toString(LAYOUT);
}

/** Gives back the source, comments and all, as long as it still says what the content does. */
export function writeYaml(content: JsonRecord, source: string | undefined): string {
  if (source === undefined || source.trimStart().startsWith('{')) return freshYaml(content);
  try {
    const kept = withFilesEmbedded(source, content);
    if (canonicalJson(parseYaml(kept).value) === canonicalJson(content)) return kept;
  } catch {
    // A packed file's source is only a courtesy, and may not even be YAML.
  }
  return freshYaml(content);
}
