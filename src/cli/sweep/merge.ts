import { InputError, messageOf } from '../../../engine/base/errors.ts';
import { writeWhole } from '../../host/node/files.ts';
import { inOrder, readSweepFile, type SweepFile } from '../../host/node/sweep-file.ts';
import { formatOfName } from '../../host/node/sweep-table.ts';
import { printable } from '../../scenario/problems.ts';
import { requireDistinct, tableSoFar, throwIfAnyFailed } from './outputs.ts';
import { shardProblems } from './shards.ts';
import { counted } from './wording.ts';

const MOST_PROBLEMS = 50;

export async function merge(paths: readonly string[], out: string): Promise<void> {
  const [files, unread]: [SweepFile[], string[]] = [[], []];
  for (const path of paths) {
    requireDistinct([path, out]);
    try {
      files.push(await readSweepFile(path));
    } catch (error) {
      unread.push(messageOf(error));
    }
  }
  const problems = [...unread, ...shardProblems(files)].map(printable);
  const model = files.find(({ runs }) => runs.size > 0);
  if (problems.length > 0 || !model) {
    const more = problems.length > MOST_PROBLEMS ? [`... and ${problems.length - MOST_PROBLEMS} more problems`] : [];
    throw new InputError([...problems.slice(0, MOST_PROBLEMS), ...more].join('\n'));
  }
  if ((formatOfName(out) ?? model.format) !== model.format)
    throw new InputError(`the shards are ${model.format}, so end the name of ${out} in .${model.format}`);
  await tableSoFar(out, model);

  const runs = new Map(files.flatMap((file) => [...file.runs]));
  await writeWhole(out, inOrder(model.heading, runs));
  process.stderr.write(`Merged ${counted(runs.size, 'run')} from ${counted(files.length, 'shard')}.\n`);
  throwIfAnyFailed(out, runs);
}
