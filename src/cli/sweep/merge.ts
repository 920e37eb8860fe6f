import { existsSync } from 'node:fs';
import { InputError, messageOf } from '../../../engine/base/errors.ts';
import { formatOfName } from '../../experiment/table.ts';
import { counted } from '../../experiment/wording.ts';
import { inOrder, readSweepFile, type SweepFile } from '../../host/node/sweep-file.ts';
import { printable } from '../../scenario/problems.ts';
import { OutputFile } from '../output/output-file.ts';
import { lacksCauses, narrowed } from './cause-columns.ts';
import {
  checkRounding,
  endsInOtherText,
  requireDistinct,
  tableSoFar,
  tellOfRepeats,
  throwIfAnyFailed,
  withTableLock,
} from './outputs.ts';
import { sameRows, shardProblems } from './shards.ts';

const MOST_PROBLEMS = 50;

export interface MergeOptions {
  readonly out: string;
  readonly allowRounded?: boolean;
}

export async function merge(paths: readonly string[], { out, allowRounded = false }: MergeOptions): Promise<void> {
  const [read, unread]: [SweepFile[], string[]] = [[], []];
  let anyDamaged = false;
  for (const path of paths) {
    requireDistinct([path, out]);
    try {
      const file = await readSweepFile(path);
      checkRounding(file, allowRounded);
      read.push(file);
    } catch (error) {
      unread.push(messageOf(error));
      anyDamaged ||= existsSync(path);
    }
  }
  const without = read.filter(({ path, runs }) => runs.size > 0 && lacksCauses(path));
  const files = read.map((file) => (without.length === 0 || without.includes(file) ? file : narrowed(file)));
  // A damaged shard would otherwise be called missing as well.
  const problems = [...unread, ...(anyDamaged ? [] : shardProblems(files))].map(printable);
  const model = files.find(({ runs }) => runs.size > 0);
  if (problems.length > 0 || !model) {
    const more = problems.length > MOST_PROBLEMS ? [`... and ${problems.length - MOST_PROBLEMS} more problems`] : [];
    throw new InputError([...problems.slice(0, MOST_PROBLEMS), ...more].join('\n'));
  }
  if ((formatOfName(out) ?? model.format) !== model.format)
    throw new InputError(`the shards are ${model.format}, so end the name of ${out} in .${model.format}`);

  const runs = new Map(files.flatMap((file) => [...file.runs]));
  const written = await withTableLock(out, async () => {
    const old = await tableSoFar(out, model);
    const superseded =
      !endsInOtherText(old, model) && [...old.runs].every(([run, span]) => sameRows(span, runs.get(run)));
    return new OutputFile(out, async () => ({ superseded })).write(() => inOrder(model.heading, runs));
  });
  if (!written) return;
  files.forEach(tellOfRepeats);
  if (without.length > 0 && files.some((file) => file.runs.size > 0 && !without.includes(file)))
    process.stderr.write(`The causes of death are left out, as ${printable(without[0].path)} has none.\n`);
  const copies = files.reduce((sum, file) => sum + file.runs.size, 0) - runs.size;
  if (copies > 0) process.stderr.write(`Dropped ${counted(copies, 'repeated run')} that two shards hold alike.\n`);
  process.stderr.write(`Merged ${counted(runs.size, 'run')} from ${counted(files.length, 'shard')}.\n`);
  throwIfAnyFailed(out, runs);
}
