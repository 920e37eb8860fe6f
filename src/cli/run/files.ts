import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../../engine/base/errors.ts';
import { writeWhole } from '../../host/node/files.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { isScriptName } from '../../scenario/script-files.ts';
import { formOfName, writeScenario } from '../../scenario/write.ts';
import { openScenario } from '../options.ts';
import { agentLines } from '../output/agents.ts';

import type { RunOptions } from './request.ts';

/** A run too large for a text form is kept all the same, packed, under a longer name. */
export async function writeSave(sandbox: Sandbox, path: string): Promise<void> {
  const form = formOfName(path) ?? 'msgpack';
  try {
    await writeWhole(path, await writeScenario(sandbox.toScenario(), form));
  } catch (error) {
    if (!(error instanceof InputError) || form === 'msgpack') throw error;
    await writeWhole(`${path}.msgpack`, sandbox.save());
    process.stderr.write(`${path}: ${error.message}. The run is saved in ${path}.msgpack instead.\n`);
    process.exitCode = 1;
  }
}

export async function writeFiles(sandbox: Sandbox, { save, agents, png }: RunOptions): Promise<void> {
  if (save) await writeSave(sandbox, save);
  if (agents) await writeWhole(agents, agentLines(sandbox));
  if (png) await writeWhole(png, (await import('../../sandbox/render/png.ts')).picture(sandbox));
}

/** A run may not write over what it was read from, but for a save that it goes on with, or write two things to one file. */
export async function refuseOverwriting(read: readonly string[], options: RunOptions): Promise<void> {
  const { save, agents, png } = options;
  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
  const written = [save, agents, png].filter((path) => path !== undefined);
  for (const [i, path] of written.entries()) {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) continue;
    if (written.slice(0, i).some((other) => real(other) === real(path)))
      throw new InputError(`${path} is named for two outputs`);
    if (!read.some((input) => real(input) === real(path))) continue;
    const goesOn = path === save && !isScriptName(path) && (await openScenario(path, options)).run !== undefined;
    if (!goesOn)
      throw new InputError(`${path} is one of the run's own inputs, so it is not written over; name another file`);
  }
}
