import { isRecord, type Json } from '../../../../engine/base/json.ts';
import { csvLine } from '../../../sandbox/csv.ts';
import type { Agent } from '../../../sandbox/queries/agents.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';

export const OF_THE_RUN = ['seed', 'tick'];
export const DECLARED = ['vars', 'genes'];

export function variablesOf(agent: Agent): [string, Json][] {
  return DECLARED.flatMap((key) => (isRecord(agent[key]) ? (Object.entries(agent[key]) as [string, Json][]) : []));
}

/** A line an entity. Fields that are lists or mappings, such as a genome, are written as JSON. Each variable or gene has a
 * column, which is "vars.name" if its name is taken. */
export function* agentLines(sandbox: Sandbox): Generator<string> {
  const fields = new Set(['uid', 'species', 'x', 'y', 'heading', 'energy', 'age']);
  const variables = new Set<string>();
  for (const agent of sandbox.eachAgent()) {
    for (const field of Object.keys(agent)) if (!DECLARED.includes(field) || !isRecord(agent[field])) fields.add(field);
    for (const [name] of variablesOf(agent)) variables.add(name);
  }
  const [names, variableNames] = [[...fields], [...variables]];
  const isTaken = (name: string): boolean => fields.has(name) || OF_THE_RUN.includes(name);
  const lineOf = (agent: Agent): string => {
    const own = new Map(variablesOf(agent));
    const values = [...names.map((name) => agent[name]), ...variableNames.map((name) => own.get(name))];
    return csvLine([...values, sandbox.seed, sandbox.tick]);
  };
  yield csvLine([...names, ...variableNames.map((name) => (isTaken(name) ? `vars.${name}` : name)), ...OF_THE_RUN]);
  const lines: string[] = [];
  for (const agent of sandbox.eachAgent()) if (lines.push(lineOf(agent)) === 1000) yield lines.splice(0).join('');
  yield lines.join('');
}
