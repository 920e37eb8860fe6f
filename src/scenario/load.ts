/** From bytes, text or a plain object to a checked scenario. */

import { InputError } from '../../engine/base/errors.ts';
import { isRecord, type Json, type JsonRecord } from '../../engine/base/json.ts';
import { LIMITS } from '../../engine/base/limits.ts';
import type { Registry } from '../../engine/define/registry.ts';
import { asNumber } from './check-value.ts';
import { compile } from './compile.ts';
import { Field } from './field.ts';
import { isPacked, newerFormat, unpack } from './formats/packed.ts';
import { toPlain } from './formats/plain.ts';
import { decodeText, parseText } from './formats/text.ts';
import { type Problem, ScenarioError, show } from './problems.ts';
import { readRunRecord } from './run-record.ts';
import { FORMAT, FORMATS, type Origin, type Scenario } from './scenario.ts';
import { embedScripts } from './script-files.ts';
import { checkSchedule, lastEdited } from './settings.ts';

export interface ScenarioFile {
  /** How messages name it. */
  readonly name: string;
  /** The same for two references to one file, if the host can tell. */
  readonly id?: string;
  readonly content: Uint8Array | object;
}

/** Finds what a file includes, and its scripts' files, whose references end in .js. It throws an InputError that says why it cannot. */
export type FileFinder = (reference: string, from: ScenarioFile | undefined) => Promise<ScenarioFile>;

type Opened = Pick<Scenario, 'source' | 'run'> & { document: Record<string, Json> };

class Loader {
  readonly problems: Problem[] = [];
  readonly origins = new Map<unknown, Origin>();
  private readonly find: FileFinder;
  private includes = 0;
  private scripts = 0;

  constructor(find: FileFinder) {
    this.find = find;
  }

  /** `chain` holds the files that led to this one. */
  async open(file: ScenarioFile, chain: readonly ScenarioFile[]): Promise<Opened | undefined> {
    try {
      const opened = await this.decode(file);
      if (opened) await this.embed(Field.root(opened.document, this.origins), [...chain, file], chain.length);
      return opened;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems.push({ file: file.name, message: error.message });
      return undefined;
    }
  }

  private async decode({ name, content: given }: ScenarioFile): Promise<Opened | undefined> {
    const content = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
    const text = content instanceof Uint8Array && !isPacked(content) ? await decodeText(content) : undefined;
    const parsed = text === undefined ? undefined : await parseText(text);
    for (const problem of parsed?.problems ?? []) this.problems.push({ file: name, ...problem });
    if (parsed && parsed.value === undefined) return undefined;
    const whole = parsed ? parsed.value : content instanceof Uint8Array ? unpack(content) : content;
    if (whole === null) throw new InputError('it is empty; a scenario begins with format: 2');
    if (!isRecord(whole))
      throw new InputError(`it is not a scenario: expected fields such as format: 2, but found ${show(whole)}`);

    const { run, ...rest } = whole;
    const written = text === undefined ? rest.source : run === undefined ? text : isRecord(run) && run.source;
    const source = typeof written === 'string' ? written : undefined;
    if (text === undefined) delete rest.source;
    const document = toPlain(rest) as Record<string, Json>;
    this.origins.set(document, { file: name, locate: parsed?.locate });
    const format = Field.root(document, this.origins).get('format');
    const newer = newerFormat(asNumber(format.value));
    if (newer) throw new InputError(newer);
    if (!FORMATS.includes(asNumber(format.value) as number))
      this.problems.push(format.problem(`expected ${FORMAT}, but found ${show(format.value)}`));
    return { document, source, run: run === undefined ? undefined : readRunRecord(run) };
  }

  private async embed(root: Field, chain: readonly ScenarioFile[], depth: number): Promise<void> {
    this.problems.push(...(await embedScripts(root, (reference) => this.findScript(reference, chain.at(-1)))));
    const list = root.get('include').value;
    if (!Array.isArray(list)) return;
    for (const [i, entry] of list.entries()) if (typeof entry === 'string') list[i] = { scenario: entry };
    for (const entry of root.get('include').items()) {
      // Past either limit the rest is left unread, and compiling reports it.
      if (depth >= LIMITS.includeDepth || ++this.includes > LIMITS.includes) return;
      const reference = entry.get('scenario');
      if (isRecord(reference.value)) await this.embed(reference, chain, depth + 1);
      if (typeof reference.value !== 'string') continue;
      const included = await this.include(reference, reference.value, chain);
      if (included) (entry.value as Record<string, Json>).scenario = included;
    }
  }

  private findScript(reference: string, from: ScenarioFile | undefined): Promise<ScenarioFile> {
    if (++this.scripts > LIMITS.includes) throw new InputError(`over the limit of ${LIMITS.includes} script files`);
    return this.find(reference, from);
  }

  private async include(
    field: Field,
    reference: string,
    chain: readonly ScenarioFile[],
  ): Promise<JsonRecord | undefined> {
    try {
      const file = await this.find(reference, chain.at(-1));
      if (chain.some((outer) => (outer.id ?? outer.name) === (file.id ?? file.name))) {
        throw new InputError(
          `a scenario cannot include itself: ${[...chain, file].map(({ name }) => name).join(' -> ')}`,
        );
      }
      const opened = await this.open(file, chain);
      if (opened?.run) throw new InputError(`${file.name} is a save, and only a scenario can be included`);
      return opened?.document;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems.push(field.problem(error.message));
      return undefined;
    }
  }
}

/** Throws a ScenarioError that lists every problem found. */
export async function readScenario(file: ScenarioFile, registry: Registry, find: FileFinder): Promise<Scenario> {
  const loader = new Loader(find);
  const opened = await loader.open(file, []);
  if (!opened) throw new ScenarioError(loader.problems);
  const scenario = { ...opened, registry, origins: loader.origins };
  const blueprint = compile(lastEdited(scenario, opened.run?.log ?? []), opened.run, loader.problems);
  if (!opened.run) checkSchedule(blueprint);
  return scenario;
}

/** For a file that must be complete in itself, as every save is. */
export const noIncludes: FileFinder = (reference) =>
  Promise.reject(new InputError(`"${reference}" cannot be included here; use a file with its includes embedded`));
