/** What is wrong with a set of shards that does not add up. */

import { runsOfShard } from '../../experiment/plan.ts';
import { runsNamed } from '../../experiment/wording.ts';
import { runsIn, type Span, type SweepFile, textOf } from '../../host/node/sweep-file.ts';

function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** The number of shards that a file is one of, which is the least step between its runs. One run does not tell. */
function strideOf({ runs }: SweepFile): number[] {
  const sorted = [...runs.keys()].sort((a, b) => a - b);
  const steps = sorted.slice(1).map((run, i) => run - sorted[i]);
  return steps.length === 0 ? [] : [steps.reduce((a, b) => Math.min(a, b))];
}

function gaps(missing: readonly number[], owners: ReadonlyMap<number, SweepFile>, count: number | undefined): string[] {
  if (count === undefined) return [`shard ${missing[0]} is missing or unfinished: no file has ${runsNamed(missing)}`];
  const byShard = new Map<number, number[]>();
  for (const run of missing) {
    const index = ((run - 1) % count) + 1;
    if (!byShard.has(index)) byShard.set(index, []);
    byShard.get(index)?.push(run);
  }
  const files = new Map([...owners].map(([run, file]) => [((run - 1) % count) + 1, file]));
  return [...byShard].map(([index, runs]) => {
    const file = files.get(index);
    if (file) return `${file.path} (shard ${index}/${count}) is unfinished: it lacks ${runsNamed(runs)}`;
    return `shard ${index}/${count} is missing: no file has ${runsNamed(runs)}`;
  });
}

export function sameRows(span: Span, other: Span | undefined): boolean {
  return other !== undefined && textOf(span) === textOf(other);
}

/** Every reason why these files are not exactly one experiment's runs. One that has no run counts for nothing. A run
 * that two files hold alike is named only beside other problems, which it may explain. */
export function shardProblems(given: readonly SweepFile[]): string[] {
  const files = given.filter(({ runs }) => runs.size > 0);
  const kindOf = ({ experiment, format, heading }: SweepFile): string => `${experiment} ${format} ${heading}`;
  const kind = commonest(files.map(kindOf));
  const ours = files.filter((file) => kindOf(file) === kind);
  if (ours.length === 0) return ['none of these files holds a finished run'];
  const [{ path, experiment = '' }] = ours;
  const problems = files
    .filter((file) => kindOf(file) !== kind)
    .map(({ path: other, experiment: its }) =>
      its === experiment
        ? `${other} is not in the same form as ${path}`
        : `${other} is from another experiment than ${path}`,
    );

  const owners = new Map<number, SweepFile>();
  const copies: string[] = [];
  for (const file of ours) {
    const repeated = [...file.runs].filter(([run]) => owners.has(run));
    const differing = repeated.filter(([run, span]) => !sameRows(span, owners.get(run)?.runs.get(run)));
    const named = (differing.length > 0 ? differing : repeated).map(([run]) => run);
    const repeats = `${file.path} repeats ${runsNamed(named)} of ${owners.get(named[0])?.path}`;
    if (differing.length > 0) problems.push(`${repeats} with other values, as if one copy had been rounded or edited`);
    else if (repeated.length > 0) copies.push(repeats);
    for (const run of file.runs.keys()) if (!owners.has(run)) owners.set(run, file);
  }
  const missing = runsOfShard(runsIn(experiment), { index: 1, count: 1 }).filter((run) => !owners.has(run));
  if (missing.length === 0) return problems;
  return [...problems, ...copies, ...gaps(missing, owners, commonest(ours.flatMap(strideOf)))];
}
