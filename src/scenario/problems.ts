import { distance } from 'fastest-levenshtein';
import { InputError } from '../../engine/base/errors.ts';

export type Path = readonly (string | number)[];

export interface Position {
  readonly line: number;
  readonly column: number;
}

/** One thing wrong with a scenario. Packed files and plain objects have no lines, and settings have no file. */
export interface Problem extends Partial<Position> {
  readonly file?: string;
  readonly field?: string;
  readonly message: string;
}

export function formatPath(path: Path): string {
  return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i ? `.${key}` : key)).join('');
}

/** Control characters from a file must not reach a terminal as they are. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export function formatProblem({ file, line, column, field, message }: Problem): string {
  const place = line === undefined ? file : `${file}:${line}:${column}`;
  return printable([place, field, message].filter(Boolean).join(': '));
}

const MOST_PROBLEMS_SHOWN = 200;

export class ScenarioError extends InputError {
  override name = 'ScenarioError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const files = [...new Set(problems.map(({ file }) => file))];
    const sorted = [...new Map(problems.map((problem) => [formatProblem(problem), problem])).values()].sort(
      (a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0),
    );
    const lines = sorted.slice(0, MOST_PROBLEMS_SHOWN).map(formatProblem);
    if (sorted.length > lines.length) lines.push(`... and ${sorted.length - lines.length} more problems`);
    super(lines.join('\n'));
    this.problems = sorted;
  }
}

/** A value as a message shows it. */
export function show(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

const MOST_NAMES_LISTED = 14;

/** A sentence that points from a wrong name to the nearest right one, or else lists the right ones. */
export function suggest(wrong: string, valid: Iterable<string>): string {
  const names = [...valid];
  const lower = wrong.slice(0, 200).toLowerCase();
  let nearest: string | undefined;
  let least = Math.max(2, lower.length / 3) + 1e-9;
  for (const name of names) {
    const gap = distance(lower, name.toLowerCase());
    if (gap === 0) return `Did you mean "${name}"? Letter case matters.`;
    if (gap < least && gap < lower.length) [nearest, least] = [name, gap];
  }
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  if (names.length === 0) return 'There are none.';
  const more = names.length > MOST_NAMES_LISTED ? `, and ${names.length - MOST_NAMES_LISTED} more` : '';
  return `Choose from: ${names.slice(0, MOST_NAMES_LISTED).join(', ')}${more}.`;
}
