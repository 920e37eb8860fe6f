/** Which files of creatures a run is to leave. */
import { extname } from 'node:path';
import { InputError } from '../../../../engine/base/errors.ts';
import { requireKnown } from '../../../sandbox/arguments.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';

export interface RecordOptions {
  readonly agents?: string;
  readonly agentsEvery?: number;
  readonly lives?: string;
  readonly newick?: string;
  readonly newickSpecies?: readonly string[];
}

export function recordPaths({ agents, lives, newick }: RecordOptions): string[] {
  return [agents, lives, newick].filter((path) => path !== undefined);
}

export function checkRecordOptions(options: RecordOptions): void {
  if (recordPaths(options).includes('')) throw new InputError('the name of a file to write is empty');
  if (options.agentsEvery && !options.agents) throw new InputError('--agents-every needs --agents FILE.csv');
  if (options.newickSpecies && !options.newick) throw new InputError('--newick-species needs --newick FILE');
}

export function requireTreeSpecies({ species }: Sandbox, { newickSpecies = [] }: RecordOptions): void {
  for (const name of newickSpecies) requireKnown('species', name, species);
}

/** The files of one run of a sweep: lives.csv gives lives.run-7.csv. */
export function recordsOfRun(options: RecordOptions, run: number): RecordOptions {
  const [agents, lives, newick] = [options.agents, options.lives, options.newick].map(
    (path) => path && `${path.slice(0, path.length - extname(path).length)}.run-${run}${extname(path)}`,
  );
  return { ...options, agents, lives, newick };
}
