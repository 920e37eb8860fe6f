/** Rewrites a format 1 scenario or save as format 2, with the same run. */

import { applyEdits, modify } from 'jsonc-parser';
import { isMap, isScalar, parseDocument } from 'yaml';
import type { JsonRecord } from '../../../engine/base/json.ts';
import type { Convention } from '../../../engine/define/conventions.ts';
import { asNumber } from '../check-value.ts';
import { spliceValue } from '../formats/splice.ts';
import { looksLikeJson } from '../formats/text.ts';
import type { Scenario } from '../scenario.ts';
import { FORMAT } from '../scenario.ts';
import { inFormat2, OLD_RULES, rulesToKeep } from './old-rules.ts';

export { OLD_RULES } from './old-rules.ts';

export interface Upgrade {
  /** Its `source`, if it has one, keeps the comments and the layout. */
  readonly scenario: Scenario;
  /** The conventions that had to be switched off. */
  readonly kept: readonly Convention[];
}

const HEADING =
  'These keep the rules of format 1. Take a line out to have the corrected rule, which may change the run.';

function upgradedJson(text: string, { format, conventions }: JsonRecord): string {
  const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
  const renumbered = applyEdits(text, modify(text, ['format'], format, {}));
  return conventions ? applyEdits(renumbered, modify(renumbered, ['conventions'], conventions, options)) : renumbered;
}

function upgradedYaml(text: string, kept: readonly Convention[]): string {
  const renumbered = spliceValue(text, ['format'], FORMAT);
  const root = parseDocument(renumbered, { schema: 'core', uniqueKeys: false }).contents;
  if (kept.length === 0 || !isMap(root)) return renumbered;
  if (root.flow || root.has('conventions')) {
    const missing = kept.filter((name) => !root.hasIn(['conventions', name]));
    return missing.reduce((changed, name) => spliceValue(changed, ['conventions', name], false), renumbered);
  }
  const format = root.items.find(({ key }) => isScalar(key) && key.value === 'format');
  const [start, end] = [format?.key, format?.value].map((node, side) => (isScalar(node) && node.range?.[side]) || 0);
  const indent = ' '.repeat(start - renumbered.slice(0, start).lastIndexOf('\n') - 1);
  const lines = [`conventions: # ${HEADING}`, ...kept.map((name) => `  ${name}: false # ${OLD_RULES[name]}`)];
  const lineEnd = `${renumbered}\n`.indexOf('\n', end);
  return renumbered.slice(0, lineEnd) + lines.map((line) => `\n${indent}${line}`).join('') + renumbered.slice(lineEnd);
}

/** Nothing, if it is in format 2 already. What it includes keeps its own format. */
export function upgrade(old: Scenario): Upgrade | undefined {
  if (asNumber(old.document.format) === FORMAT) return undefined;
  const kept = rulesToKeep(old);
  const scenario = inFormat2(old, kept);
  const text = old.source;
  const source = text && (looksLikeJson(text) ? upgradedJson(text, scenario.document) : upgradedYaml(text, kept));
  return { scenario: { ...scenario, source }, kept };
}
