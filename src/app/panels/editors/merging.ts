/** Bringing the run's changes into text that the user is changing too. */
import { merge } from 'node-diff3';

/** Comparing lines takes time by the square of their number. */
const MOST_LINES = 3000;

const sectionsOf = (lines: readonly string[]): string[] => lines.flatMap((line) => /^\w+(?=:)/.exec(line)?.[0] ?? []);
const hasRepeats = (names: readonly string[]): boolean => new Set(names).size < names.length;

/** Gives nothing if both have changed the same lines, or have each added the same section. */
export function merged(mine: string, base: string, theirs: string): string | undefined {
  if (mine === base || mine === theirs) return theirs;
  if (theirs === base) return mine;
  const [myLines, baseLines, theirLines] = [mine, base, theirs].map((text) => text.split('\n'));
  if (Math.max(myLines.length, baseLines.length, theirLines.length) > MOST_LINES) return undefined;
  const { conflict, result } = merge(myLines, baseLines, theirLines);
  return conflict || (hasRepeats(sectionsOf(result)) && !hasRepeats(sectionsOf(myLines)))
    ? undefined
    : result.join('\n');
}
