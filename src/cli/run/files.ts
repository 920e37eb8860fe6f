import { InputError } from '../../../engine/errors.ts';
import { writeWhole } from '../../host/node/files.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { formOfName, writeScenario } from '../../scenario/write.ts';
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
  if (png) await writeWhole(png, (await import('../../sandbox/picture/png.ts')).picture(sandbox));
}
