import { csvLine } from '../../sandbox/csv.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';

/** A line an entity. Fields that are lists or mappings, such as a genome, are written as JSON. */
export function* agentLines(sandbox: Sandbox): Generator<string> {
  const agents = sandbox.agents();
  const fields = new Set(['uid', 'species', 'x', 'y', 'heading', 'energy', 'age']);
  for (const agent of agents) for (const field of Object.keys(agent)) fields.add(field);
  const names = [...fields];
  yield csvLine([...names, 'seed', 'tick']);
  for (let start = 0; start < agents.length; start += 1000) {
    const batch = agents.slice(start, start + 1000);
    yield batch.map((agent) => csvLine([...names.map((name) => agent[name]), sandbox.seed, sandbox.tick])).join('');
  }
}
