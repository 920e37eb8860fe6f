/** Reads the text of an element's attributes. */

import { InputError } from '../../../../engine/base/errors.ts';
import { isRecord } from '../../../../engine/base/json.ts';
import { argument, requireKnown } from '../../../sandbox/arguments.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { parseText } from '../../../scenario/formats/text.ts';
import { show } from '../../../scenario/problems.ts';
import type { Settings } from '../../../scenario/scenario.ts';
import { SEED } from '../../../scenario/sections/commands.ts';
import { speedOf, VIEW } from '../../../scenario/sections/view.ts';

function numberIn(text: string): number | string {
  return text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
}

function namesIn(text: string): string[] {
  return [...new Set(text.split(/[\s,]+/).filter(Boolean))];
}

export function readSeed(text: string | null): number | undefined {
  return text === null ? undefined : argument('seed', SEED, numberIn(text));
}

/** The text is a YAML or JSON mapping, with or without its braces. */
export async function readKnobs(text: string | null): Promise<Settings> {
  if (!text?.trim()) return {};
  const { value, problems } = await parseText(text.trimStart().startsWith('{') ? text : `{ ${text} }`);
  // YAML reads "a=1" and "a:1" as names that have no value.
  if (problems.length === 0 && isRecord(value) && !Object.values(value).includes(null)) return value as Settings;
  throw new InputError(`knobs: expected name: value, with commas between them, but found ${show(text)}`);
}

export function readSpeed(text: string | null, { presentation }: Sandbox): number {
  return text === null ? speedOf(presentation) : argument('speed', VIEW.speed, numberIn(text));
}

/** With no names it gives those that the scenario's view lists, or else all its knobs. */
export function readControls(text: string | null, { knobs, parameters, presentation }: Sandbox): readonly string[] {
  if (text === null) return [];
  const names = namesIn(text).map((name) => requireKnown('knob or parameter', name, [...knobs, ...parameters]));
  return names.length > 0 ? names : (presentation.view.controls ?? knobs.map(({ name }) => name));
}

/** The measures to plot. With none the chart is the scenario's own. */
export function readChart(text: string | null, sandbox: Sandbox): readonly string[] | undefined {
  if (text === null) return undefined;
  const known = Object.entries(sandbox.measure()).flatMap(([name, value]) =>
    name === 'tick' || typeof value === 'string' ? [] : [{ name }],
  );
  return namesIn(text).map((name) => requireKnown('measure', name, known));
}
