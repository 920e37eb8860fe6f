/** The files that a run leaves. */

import { statSync } from 'node:fs';
import { InputError } from '../../../engine/base/errors.ts';
import { digestOf, digestOfFile } from '../../host/node/backups.ts';
import { realTarget } from '../../host/node/files.ts';
import { agentLines } from '../../host/node/records/agents.ts';
import type { RunRecords } from '../../host/node/records/run-records.ts';
import { keyInWords } from '../../sandbox/render/colour-key.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { printable } from '../../scenario/problems.ts';
import { isScriptName } from '../../scenario/script-files.ts';
import { openScenario } from '../open-scenario.ts';
import { OutputFile } from '../output/output-file.ts';
import type { GifFile } from './gif-file.ts';
import { gifInterval, USUAL_PIXELS } from './picture-options.ts';
import { outputPaths, type RunOptions } from './request.ts';
import { SaveFile } from './save-file.ts';

export interface RunFiles {
  /** To be called between ticks: often, and at each multiple of `--agents-every` and of the GIF's interval. */
  record(): void;
  /** Writes the save, and the records that a resumed run goes on with. */
  checkpoint(): Promise<void>;
  writeAll(): Promise<void>;
}

async function pictureOf(sandbox: Sandbox, { light }: RunOptions): Promise<Uint8Array> {
  return (await import('../../sandbox/render/png.ts')).picture(sandbox, undefined, { light });
}

/** A file that shows the very state that the run goes on from was left by the run's last stretch. */
async function stateFile(
  path: string,
  sandbox: Sandbox,
  render: () => Promise<Iterable<string | Uint8Array>>,
): Promise<OutputFile> {
  const file = new OutputFile(path);
  if (sandbox.tick === 0 || !statSync(path, { throwIfNoEntry: false })?.isFile()) return file;
  const showsStart = async (): Promise<boolean> => (await digestOfFile(path)) === (await digestOf(await render()));
  if (await showsStart().catch(() => false)) file.markAsOwn();
  return file;
}

async function startRecords(sandbox: Sandbox, options: RunOptions): Promise<RunRecords | undefined> {
  if (!options.lives && !options.newick && !options.agentsEvery) return undefined;
  const { RunRecords } = await import('../../host/node/records/run-records.ts');
  const records = new RunRecords(sandbox, options, { goesOn: true });
  for (const { path, isContinued } of sandbox.tick > 0 ? records.files : []) {
    const news = isContinued ? 'goes on from' : 'begins with those alive at';
    process.stderr.write(`The record in ${printable(path)} ${news} tick ${sandbox.tick}.\n`);
  }
  return records;
}

async function startGif(sandbox: Sandbox, options: RunOptions): Promise<GifFile | undefined> {
  const [{ gif, light, gifSize: pixels = USUAL_PIXELS }, every] = [options, gifInterval(options)];
  return gif && every ? new (await import('./gif-file.ts')).GifFile(gif, sandbox, { every, pixels, light }) : undefined;
}

/** To be called before the first tick. `startedFrom` holds the files that the run was read from. */
export async function prepareFiles(
  sandbox: Sandbox,
  options: RunOptions,
  startedFrom: readonly string[],
): Promise<RunFiles> {
  const save = options.save ? new SaveFile(sandbox, options.save, options, startedFrom) : undefined;
  const png = options.png
    ? await stateFile(options.png, sandbox, async () => [await pictureOf(sandbox, options)])
    : undefined;
  const gif = await startGif(sandbox, options);
  const lastAgents = options.agentsEvery ? undefined : options.agents;
  const agents = lastAgents ? await stateFile(lastAgents, sandbox, async () => agentLines(sandbox)) : undefined;
  const records = await startRecords(sandbox, options);
  const outputs = (records?.files ?? []).map((record) => ({ record, file: new OutputFile(record.path) }));
  for (const { record, file } of outputs) if (record.holdsAllOfOldFile) file.markAsOwn();
  // They go before the save. After a kill between the two, a table that is ahead of its save can still be gone on with.
  const writeRecords = async (): Promise<void> => {
    for (const { record, file } of outputs) await file.write(() => record.content());
  };
  return {
    record() {
      records?.update();
      gif?.update();
    },
    async checkpoint() {
      await writeRecords();
      await save?.write();
    },
    // In order of the memory that they need, since running out of it can end the process.
    async writeAll() {
      const drawn = [await png?.write(() => pictureOf(sandbox, options)), await gif?.write()];
      if (drawn.includes(true)) await sayKeys(sandbox, options);
      await writeRecords();
      await save?.write();
      await agents?.write(() => agentLines(sandbox));
    },
  };
}

async function sayKeys(sandbox: Sandbox, { light }: RunOptions): Promise<void> {
  const { keysOfWhole } = await import('../../sandbox/render/whole.ts');
  for (const key of keysOfWhole(sandbox, { light }))
    process.stderr.write(`In the picture, ${printable(keyInWords(key))}\n`);
}

/** A run may not write over what it was read from, but for a save that it goes on with, or write two things to one file. */
export async function refuseOverwriting(read: readonly string[], options: RunOptions): Promise<void> {
  const written = outputPaths(options);
  for (const [i, path] of written.entries()) {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) continue;
    const isSame = (other: string): boolean => realTarget(other) === realTarget(path);
    if (written.slice(0, i).some(isSame)) throw new InputError(`${path} is named for two outputs`);
    if (!read.some(isSame)) continue;
    const goesOn =
      path === options.save && !isScriptName(path) && (await openScenario(path, options)).run !== undefined;
    if (!goesOn)
      throw new InputError(`${path} is one of the run's own inputs, so it is not written over; name another file`);
  }
}
