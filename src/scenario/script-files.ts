/** Scripts that a scenario keeps in files beside it. Loading puts `source` and `name` in the place of `file`. */

import { InputError } from '../../engine/base/errors.ts';
import { LIMITS } from '../../engine/base/limits.ts';
import type { Field } from './field.ts';
import { decodeText } from './formats/text.ts';
import { escapeKnobs } from './knob-reader.ts';
import type { ScenarioFile } from './load.ts';
import { type Problem, show } from './problems.ts';
import { scriptsWithFiles } from './script-fields.ts';

export function isScriptName(name: string): boolean {
  return /\.m?js$/i.test(name);
}

export async function decodeScript({ name, content }: ScenarioFile): Promise<string> {
  try {
    if (!(content instanceof Uint8Array)) throw new InputError('it is not text');
    const source = await decodeText(content, 'text');
    if (new TextEncoder().encode(source).length <= LIMITS.scriptBytes) return source;
    throw new InputError(`it is over the limit of ${LIMITS.scriptBytes / 1000} kB for a script`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${name}: ${error.message}`);
  }
}

/** What is read here goes into saves and links, so a stranger's scenario must not be able to reach other files. */
async function readScript(reference: unknown, find: (reference: string) => Promise<ScenarioFile>): Promise<string> {
  if (typeof reference !== 'string' || !isScriptName(reference))
    throw new InputError(`expected the path of a .js file, but found ${show(reference)}`);
  if (/^[/\\]|:|(^|[/\\])\.\.[/\\]/.test(reference))
    throw new InputError(`${show(reference)} must be in the scenario's folder, or in one below it`);
  const file = await find(reference);
  if (!isScriptName(file.id ?? file.name))
    throw new InputError(`${file.name} is a link to something other than a script`);
  const source = await decodeScript(file);
  if (!/\bpropose\b/.test(source)) throw new InputError(`${file.name} has no function called propose`);
  return source;
}

/** Changes the document in place, and returns its problems. */
export async function embedScripts(
  root: Field,
  find: (reference: string) => Promise<ScenarioFile>,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const script of scriptsWithFiles(root)) {
    const params = script.value as Record<string, unknown>;
    try {
      if (params.source !== undefined) throw new InputError('expected either file or source, but found both');
      params.source = escapeKnobs(await readScript(params.file, find));
      params.name ??= escapeKnobs(String(params.file));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(script.get('file').problem(error.message));
    }
    delete params.file;
  }
  return problems;
}
