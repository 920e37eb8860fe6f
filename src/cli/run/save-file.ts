/** The `--save` file: writing it, and going on from it. */
import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { InputError } from '../../../engine/base/errors.ts';
import { realTarget } from '../../host/node/files.ts';
import { loadPlugins } from '../../host/node/plugins.ts';
import { loadScenario } from '../../host/node/scenarios.ts';
import { Sandbox } from '../../sandbox/sandbox.ts';
import { printable } from '../../scenario/problems.ts';
import { formOfName, writeScenario } from '../../scenario/write.ts';
import { reportFailure } from '../output/failures.ts';
import { type OldFile, OutputFile } from '../output/output-file.ts';
import type { RunOptions } from './request.ts';
import { leadsTo, runsOnTo } from './same-run.ts';

/** Where a run that is too large for a text form is kept all the same. */
const packedName = (path: string): string => `${path}.msgpack`;

/** The run in a file, or nothing if the file is a scenario. */
async function openSave(path: string, { plugin }: RunOptions): Promise<Sandbox | undefined> {
  // A path that reads like a built-in's name must still mean the file.
  const scenario = await loadScenario(/[./]/.test(path) ? path : realTarget(path), {
    registry: await loadPlugins(plugin),
  });
  return scenario.run && Sandbox.create(scenario);
}

/** The save that `--resume` goes on from, if there is one yet. Throws an InputError if it is of another run. */
export async function findResumed(
  start: Sandbox,
  save: string,
  options: RunOptions,
): Promise<{ path: string; sandbox: Sandbox } | undefined> {
  const hasContent = (path: string): boolean => Boolean(statSync(path, { throwIfNoEntry: false })?.size);
  let found: { path: string; sandbox: Sandbox } | undefined;
  if (hasContent(save)) {
    const sandbox = await openSave(save, options);
    // A command that goes on with its own save has begun from it already.
    if (sandbox?.tick === start.tick && leadsTo(sandbox, start)) found = { path: save, sandbox: start };
    else if (sandbox && runsOnTo(start, sandbox)) found = { path: save, sandbox };
    else
      throw new InputError(
        `${save} is not a save of this run: its scenario, seed, settings or scripts differ. ` +
          'Name another file, or leave out --resume to start again.',
      );
  }
  const path = packedName(save);
  const packed = hasContent(path) ? await openSave(path, options).catch(() => undefined) : undefined;
  if (packed && runsOnTo(found?.sandbox ?? start, packed)) found = { path, sandbox: packed };
  if (found) process.stderr.write(`Going on from tick ${found.sandbox.tick} in ${printable(found.path)}.\n`);
  return found;
}

export class SaveFile {
  private readonly sandbox: Sandbox;
  private readonly options: RunOptions;
  private readonly file: OutputFile;
  private readonly packed: OutputFile;

  /** `startedFrom` holds the files that the run was read from, which it may replace. */
  constructor(sandbox: Sandbox, path: string, options: RunOptions, startedFrom: readonly string[]) {
    this.sandbox = sandbox;
    this.options = options;
    [this.file, this.packed] = [path, packedName(path)].map((name) => new OutputFile(name, (old) => this.judge(old)));
    if (startedFrom.some((input) => realTarget(input) === realTarget(path))) this.file.markAsOwn();
  }

  async write(): Promise<void> {
    const { sandbox, file, packed } = this;
    const form = formOfName(file.path) ?? 'msgpack';
    const bytes = (async (): Promise<Uint8Array> => writeScenario(sandbox.toScenario(), form))();
    const error: unknown = await bytes.then(() => undefined).catch((thrown: unknown) => thrown);
    if (!(error instanceof InputError) || form === 'msgpack') await file.write(() => bytes);
    else if (await packed.write(() => sandbox.save()))
      reportFailure(`${file.path}: ${error.message}. The run is saved in ${packed.path} instead.`);
  }

  private async judge(path: string): Promise<OldFile> {
    const { sandbox, options } = this;
    const old = await openSave(path, options);
    if (old && old.tick > sandbox.tick && runsOnTo(sandbox, old)) {
      const advice = `It has this run at tick ${old.tick}. Add --resume to go on from a save in place of starting again.`;
      return { superseded: false, advice };
    }
    // A save does not say which version of a plugin made it.
    if (!old || options.plugin || !leadsTo(old, sandbox)) return { superseded: false };
    const isSameState = old.tick < sandbox.tick || old.hash() === sandbox.hash();
    return { superseded: isSameState && !(await this.isAnnotated(old, path)) };
  }

  /** Whether a YAML save differs from what this command would have written then, as by a comment of the user's. */
  private async isAnnotated(old: Sandbox, path: string): Promise<boolean> {
    if (formOfName(path) !== 'yaml') return false;
    const written = await writeScenario({ ...this.sandbox.replay().scenario, run: old.toScenario().run }, 'yaml');
    return !(await readFile(path)).equals(written);
  }
}
