/** From a scenario or a save to the bytes of a file. */

import { InputError } from '../../engine/base/errors.ts';
import { isRecord, type Json, type JsonRecord } from '../../engine/base/json.ts';
import { LIMITS } from '../../engine/base/limits.ts';
import { type Blueprint, withAdded } from './compile.ts';
import { pack } from './formats/packed.ts';
import { toPlain } from './formats/plain.ts';
import { megabytes } from './formats/text.ts';
import { runRecordAsText } from './run-record.ts';
import type { Scenario } from './scenario.ts';

export type FileForm = 'msgpack' | 'yaml' | 'json';

export function formOfName(name: string): FileForm | undefined {
  const extension = /\.(msgpack|ya?ml|json)$/i.exec(name)?.[1].toLowerCase();
  return extension === 'yml' ? 'yaml' : (extension as FileForm | undefined);
}

/** The document and any added worlds, with every default that they rely on written out, so that a later change of default cannot alter them. */
export function withDefaults({ scenario, added, defaults }: Blueprint): { document: JsonRecord; added: JsonRecord[] } {
  const document = toPlain(withAdded(scenario.document, added)) as JsonRecord;
  for (const { path, value } of defaults) {
    let holder = document as Record<string | number, Json>;
    for (const key of path.slice(0, -1)) {
      if (!isRecord(holder[key]) && !Array.isArray(holder[key])) holder[key] = {};
      holder = holder[key] as Record<string | number, Json>;
    }
    holder[path[path.length - 1]] ??= value;
  }
  return { document, added: added.length === 0 ? [] : (document.include as JsonRecord[]).splice(-added.length) };
}

export function packScenario({ document, source, run }: Pick<Scenario, 'document' | 'source' | 'run'>): Uint8Array {
  return pack({ ...document, ...(source === undefined ? {} : { source }), ...(run && { run }) });
}

export async function writeScenario(scenario: Scenario, form: FileForm): Promise<Uint8Array> {
  if (form === 'msgpack') return packScenario(scenario);
  const { document, source, run } = scenario;
  const tooLong = (bytes: number): InputError =>
    new InputError(
      `as text it would take over ${megabytes(bytes)}, and the limit is ${megabytes(LIMITS.textBytes)}; use .msgpack`,
    );
  if (run && run.state.bytes.length > LIMITS.textBytes) throw tooLong(run.state.bytes.length);
  const content = run ? { ...document, run: runRecordAsText(run, source) } : document;
  const text =
    form === 'json'
      ? `${JSON.stringify(content, null, 2)}\n`
      : (await import('./formats/yaml.ts')).writeYaml(content, source);
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > LIMITS.textBytes) throw tooLong(bytes.length);
  return bytes;
}
