/** The places in which a scenario, some settings or a command can give a species a script. */

import { Script } from '../../components/behaviours/script.ts';
import { isRecord } from '../../engine/base/json.ts';
import type { Command } from './command-types.ts';
import { Field } from './field.ts';
import { unescapeKnobs } from './knob-reader.ts';
import type { Path } from './problems.ts';
import type { Scenario, Settings } from './scenario.ts';

function inSettings(settings: Field): Field[] {
  return settings.entries().flatMap(([name, value]) => {
    const [section, , trait, param] = name.split('.');
    return section === 'species' && trait === Script.name && param === undefined ? [value] : [];
  });
}

/** Whether settings give a species a script, or change the one that it has. */
export function setsScript(settings: Settings): boolean {
  return Object.entries(settings).some(([name, value]) => value && name.split('.')[2] === Script.name);
}

/** In one document, without those that it includes. */
function inDocument(root: Field): Field[] {
  const holders = [root, ...root.get('include').items(), ...root.get('schedule').items()];
  const declared = [...root.get('species').entries(), ['', root.get('gives')] as const];
  return [
    ...declared.map(([, species]) => species.get(Script.name)).filter(({ isAbsent }) => !isAbsent),
    ...holders.flatMap((holder) => inSettings(holder.get('set'))),
  ];
}

/** `holder` has a `scenario`, a `set` or both, as an include, an edit and a command do. */
function anyUnder(holder: Field): boolean {
  const root = holder.get('scenario');
  const own = [...inSettings(holder.get('set')), ...inSettings(holder.get('held')), ...inDocument(root)];
  return own.length > 0 || root.get('include').items().some(anyUnder);
}

/** Whether any of some commands gives a species a script, at once or by a schedule that it brings. */
export function givesScript(commands: readonly Command[]): boolean {
  return Field.root(commands)
    .items()
    .some((command) => [command, command.get('add'), command.get('edit')].some(anyUnder));
}

/** Whether a run of a scenario or a save, or a rewind of it, can come to have a script. */
export function usesScript({ document, run }: Scenario, set: Settings = {}): boolean {
  return givesScript([{ edit: { scenario: document, set } }, { set: run?.set ?? {} }, ...(run?.log ?? [])]);
}

/** The parameters of each script in one document that names a file. */
export function scriptsWithFiles(root: Field): Field[] {
  return inDocument(root).filter((script) => !script.get('file').isAbsent);
}

/** The texts of the scripts that are written in one document. */
export function inlineSources(root: Field): Field[] {
  const set = root.get('set').entries();
  return [
    ...inDocument(root).flatMap((script) => (script.get('name').isAbsent ? [script.get('source')] : [])),
    ...set.flatMap(([name, value]) => (name.endsWith(`.${Script.name}.source`) ? [value] : [])),
  ].filter(({ value }) => typeof value === 'string');
}

interface EmbeddedScript {
  readonly path: Path;
  readonly file: string;
  readonly source: string;
  /** Its parameters as loading left them. */
  readonly embedded: unknown;
}

/** Pairs the files that a document names as it was `written` with their texts in the `whole` one that loading made. */
export function embeddedScripts(written: Field, whole: Field): EmbeddedScript[] {
  return scriptsWithFiles(written).flatMap((script) => {
    const path = script.path.slice(written.path.length);
    const step = (field: Field | undefined, key: Path[0]): Field | undefined =>
      typeof key === 'number' ? field?.items()[key] : field?.get(key);
    const [file, embedded] = [script.get('file').value, path.reduce(step, whole)?.value];
    if (typeof file !== 'string' || !isRecord(embedded) || typeof embedded.source !== 'string') return [];
    return [{ path, file, source: unescapeKnobs(embedded.source), embedded }];
  });
}
